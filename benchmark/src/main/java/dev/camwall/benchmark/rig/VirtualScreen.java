package dev.camwall.benchmark.rig;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An X server whose screen is mapped into this process, so that reading it costs the player nothing. */
public final class VirtualScreen implements AutoCloseable {
    public static final int WIDTH = 1920;
    public static final int HEIGHT = 1080;

    private static final int PIXEL_BYTES = 4;
    private static final int GREEN = 1;
    /** An XWD file starts with its header's length. The number of colour entries, which follow it, is here. */
    private static final int XWD_COLOURS_AT = 76;

    private static final int XWD_COLOUR_BYTES = 12;

    private final ProcessGroup server = new ProcessGroup(Path.of("/dev/shm"));
    private final String display;
    private final ByteBuffer pixels;

    public VirtualScreen() throws IOException {
        try {
            server.start(
                    new Argv("Xvfb -displayfd 1 -br -nocursor -noreset -nolisten tcp")
                            .split("-screen 0 %dx%dx24 -fbdir", WIDTH, HEIGHT)
                            .whole(server.file(""))
                            .list(),
                    Map.of());
            display = ":" + server.await("^(\\d+)\\n");
            try (FileChannel file = FileChannel.open(server.file("Xvfb_screen0"))) {
                ByteBuffer dump = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
                pixels = dump.slice(
                        dump.getInt(0) + XWD_COLOUR_BYTES * dump.getInt(XWD_COLOURS_AT), WIDTH * HEIGHT * PIXEL_BYTES);
            }
        } catch (IOException failed) {
            server.close();
            throw failed;
        }
    }

    public String display() {
        return display;
    }

    public List<Long> pids() {
        return server.pids();
    }

    public double cpuSeconds() {
        return server.cpuSeconds();
    }

    /** Whether anything has been painted over the black of the empty screen, at its upper left. */
    public boolean isPainted() {
        return green(WIDTH / 64, HEIGHT / 64) != 0;
    }

    /** The number of the frame that shows there, or -1. */
    public int numberAt(TileArea place) {
        return StreetClip.numberOf(
                (x, y) -> green(place.x() + (int) (x * place.width()), place.y() + (int) (y * place.height())));
    }

    /** As 0xRRGGBB. */
    public int rgb(int x, int y) {
        return Integer.reverseBytes(pixels.getInt((y * WIDTH + x) * PIXEL_BYTES)) & 0xffffff;
    }

    private int green(int x, int y) {
        return pixels.get((y * WIDTH + x) * PIXEL_BYTES + GREEN) & 255;
    }

    @Override
    public void close() {
        server.close();
    }
}
