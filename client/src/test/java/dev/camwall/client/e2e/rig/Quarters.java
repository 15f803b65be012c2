package dev.camwall.client.e2e.rig;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The picture that the servers of others show: four coloured quarters. */
public final class Quarters {
    public static final int WIDTH = 256;
    public static final int HEIGHT = 192;

    /** In reading order. */
    private static final int[] COLOURS = {0xDC2828, 0x28C83C, 0x283CDC, 0xE6E6E6};

    private Quarters() {}

    /** A file of RGB bytes. */
    public static Path raw(Rig rig) throws IOException {
        ByteBuffer rgb = ByteBuffer.allocate(WIDTH * HEIGHT * 3);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int colour = COLOURS[2 * y / HEIGHT * 2 + 2 * x / WIDTH];
                rgb.put((byte) (colour >> 16)).put((byte) (colour >> 8)).put((byte) colour);
            }
        }
        return Files.write(rig.file("quarters.rgb"), rgb.array());
    }

    /** Has the system's ffmpeg make a file of the kind that the name tells. */
    public static Path encoded(Rig rig, String name, int frames, String options) throws IOException {
        String command =
                "ffmpeg -nostdin -stream_loop -1 -f rawvideo -pix_fmt rgb24 -r 10 -s %dx%d -i %s -frames:v %d %s %s"
                        .formatted(WIDTH, HEIGHT, raw(rig).getFileName(), frames, options, name);
        rig.run(Map.of(), command.split(" +"));
        return rig.file(name);
    }

    /** Asserts that the tile shows the picture upright, unmirrored, and in its own colours and shape. */
    public static void assertShownOn(Pixels tile) {
        double aspect = (double) WIDTH / HEIGHT;
        for (int quarter = 0; quarter < COLOURS.length; quarter++) {
            tile.picture(aspect)
                    .tile(quarter, COLOURS.length)
                    .part(0.2, 0.2, 0.8, 0.6)
                    .assertColour(COLOURS[quarter]);
        }
        tile.assertPictureShape(aspect);
    }

    /** In reading order. */
    public static int colour(int quarter) {
        return COLOURS[quarter];
    }
}
