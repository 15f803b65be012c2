package dev.camwall.client.e2e.rig;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** GStreamer's RTSP server, showing four coloured quarters in H.264 and H.265 to those who pass its Digest login. */
public record GstServer(int port) {
    public static final String USERNAME = "viewer";
    public static final String PASSWORD = "k3y@Ho#le%zq!";
    public static final int WIDTH = 256;
    public static final int HEIGHT = 192;

    /** In reading order. */
    private static final int[] QUARTERS = {0xDC2828, 0x28C83C, 0x283CDC, 0xE6E6E6};

    public static GstServer start(Rig rig) throws IOException {
        Path script = rig.file("rtsp_server.py");
        try (InputStream source = GstServer.class.getResourceAsStream("rtsp_server.py")) {
            Files.copy(source, script);
        }
        Path picture = Files.write(rig.file("quarters.rgb"), paint());
        // Only the system's Python sees the system's GStreamer bindings.
        Child server = rig.start(
                Map.of(),
                List.of(
                        "/usr/bin/python3",
                        script.toString(),
                        picture.toString(),
                        String.valueOf(WIDTH),
                        String.valueOf(HEIGHT),
                        USERNAME,
                        PASSWORD));
        return new GstServer(Integer.parseInt(server.awaitOutput("(?m)^port (\\d+)\\n")));
    }

    /** The codec is {@code h264} or {@code h265}. */
    public String url(String codec) {
        return "rtsp://127.0.0.1:" + port + "/" + codec;
    }

    /** With the password pasted in as it is, unescaped. */
    public String url(String codec, String password) {
        return url(codec).replace("://", "://" + USERNAME + ":" + password + "@");
    }

    /** Asserts that the tile shows the picture upright, unmirrored, and in its own colours and shape. */
    public static void assertShownOn(Pixels tile) {
        double aspect = (double) WIDTH / HEIGHT;
        for (int quarter = 0; quarter < QUARTERS.length; quarter++) {
            tile.picture(aspect)
                    .tile(quarter, QUARTERS.length)
                    .part(0.2, 0.2, 0.8, 0.6)
                    .assertColour(QUARTERS[quarter]);
        }
        tile.assertPictureShape(aspect);
    }

    private static byte[] paint() {
        ByteBuffer rgb = ByteBuffer.allocate(WIDTH * HEIGHT * 3);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int colour = QUARTERS[2 * y / HEIGHT * 2 + 2 * x / WIDTH];
                rgb.put((byte) (colour >> 16)).put((byte) (colour >> 8)).put((byte) colour);
            }
        }
        return rgb.array();
    }
}
