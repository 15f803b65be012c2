package dev.camwall.client.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An Xvfb, whose pixels are read from the file that it keeps its screen in. */
public final class Desktop {
    public static final String SIZE = "1024x600";

    // Offsets in the big-endian header of an XWD file, which a colour table and the pixels follow.
    private static final int HEADER_BYTES_AT = 0;
    private static final int WIDTH_AT = 16;
    private static final int HEIGHT_AT = 20;
    private static final int COLOURS_AT = 76;
    private static final int COLOUR_BYTES = 12;

    private final Rig rig;
    private final Path folder;
    private final Child server;
    private final Map<String, String> environment;

    /** With no window manager. */
    public Desktop(Rig rig, String... serverFlags) throws IOException {
        this.rig = rig;
        folder = Files.createDirectory(rig.file("desktop"));
        server = rig.start(
                Map.of(),
                Stream.concat(
                                Stream.of(
                                        "Xvfb",
                                        "-displayfd",
                                        "1",
                                        "-screen",
                                        "0",
                                        SIZE + "x24",
                                        "-fbdir",
                                        folder.toString(),
                                        "-nolisten",
                                        "tcp",
                                        "-noreset",
                                        "-nocursor"),
                                Stream.of(serverFlags))
                        .toList());
        environment = Map.of("DISPLAY", ":" + server.awaitOutput("(?m)^(\\d+)\\n"));
    }

    public static Desktop withOpenbox(Rig rig) throws IOException {
        Desktop desktop = new Desktop(rig);
        Map<String, String> environment = new HashMap<>(desktop.environment);
        environment.put("XDG_CONFIG_HOME", desktop.folder.toString());
        environment.put("XDG_CACHE_HOME", desktop.folder.toString());
        rig.start(environment, List.of("openbox", "--sm-disable", "--startup", "echo managing"))
                .awaitOutput("(?m)^(managing)$");
        return desktop;
    }

    /** What a program needs to open its windows here. */
    public Map<String, String> environment() {
        return environment;
    }

    /** Runs an X tool that must succeed. */
    public String run(String... command) throws IOException {
        return rig.run(environment, command);
    }

    /** Counts for the programs that start later. */
    public void setDpi(int dpi) throws IOException {
        run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: " + dpi);
    }

    /** Stops the X server, so that whatever draws on it sticks. It goes on when the test ends, if not before. */
    public void freeze() throws IOException {
        rig.own(this::thaw);
        run("sh", "-c", "kill -STOP " + server.pid());
    }

    public void thaw() throws IOException {
        run("sh", "-c", "kill -CONT " + server.pid());
    }

    public long serverPid() {
        return server.pid();
    }

    public String wallWindowId() throws IOException {
        return field(describeWall(), "Window id");
    }

    /** What the screen shows where the wall's window is. */
    public Pixels wall() throws IOException {
        String window = describeWall();
        return screen().crop(
                        Integer.parseInt(field(window, "Absolute upper-left X")),
                        Integer.parseInt(field(window, "Absolute upper-left Y")),
                        Integer.parseInt(field(window, "Width")),
                        Integer.parseInt(field(window, "Height")));
    }

    public Pixels screen() throws IOException {
        ByteBuffer xwd = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
        int width = xwd.getInt(WIDTH_AT);
        int height = xwd.getInt(HEIGHT_AT);
        int[] rgb = new int[width * height];
        pixelsOf(xwd).get(rgb);
        return new Pixels(width, height, rgb);
    }

    /** One pixel of the screen, which can be read as often as it may change. */
    public IntSupplier watch(int x, int y) throws IOException {
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            ByteBuffer xwd = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            int index = y * xwd.getInt(WIDTH_AT) + x;
            IntBuffer pixels = pixelsOf(xwd);
            return () -> {
                VarHandle.acquireFence();
                return pixels.get(index);
            };
        }
    }

    private static IntBuffer pixelsOf(ByteBuffer xwd) {
        xwd.position(xwd.getInt(HEADER_BYTES_AT) + xwd.getInt(COLOURS_AT) * COLOUR_BYTES);
        return xwd.order(ByteOrder.nativeOrder()).asIntBuffer();
    }

    private String describeWall() throws IOException {
        return run("xwininfo", "-name", "camwall");
    }

    private static String field(String description, String name) {
        Matcher value = Pattern.compile(name + ": +(\\S+)").matcher(description);
        assertThat(value.find()).as("%s in %s", name, description).isTrue();
        return value.group(1);
    }
}
