package dev.camwall.client.e2e.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;

/**
 * Video in which each frame shows its number: sixteen columns, with the highest bit on the left and white for one in the
 * upper half. The lower half is the complement.
 */
public final class NumberedVideo {
    public static final int FPS = 25;
    public static final int FRAME_MILLIS = 1000 / FPS;

    /** H.264 with a key frame each second. */
    public static final String H264 = h264(FPS, 0);

    private static final int BITS = 16;

    private NumberedVideo() {}

    /** FFmpeg's options. Each key frame carries its parameter sets, as a camera's does. */
    public static String h264(int keyInterval, int bFrames) {
        return "-c:v libx264 -preset ultrafast -x264-params repeat-headers=1:scenecut=0:b-adapt=0:keyint=" + keyInterval
                + ":bframes=" + bFrames;
    }

    /**
     * Encodes the frames from {@code first} up to but not including {@code end}.
     *
     * @param size such as 320x180
     * @param options FFmpeg's, for the codec and the container
     */
    public static Path encode(Rig rig, Path file, int first, int end, String size, String options) throws IOException {
        byte[] cells = new byte[(end - first) * 2 * BITS];
        for (int i = 0; i < cells.length; i++) {
            int number = first + i / (2 * BITS);
            boolean one = (number >> (BITS - 1 - i % BITS) & 1) == 1;
            cells[i] = (byte) (one == (i / BITS % 2 == 0) ? 255 : 0);
        }
        Path raw = Files.write(Files.createTempFile(rig.file(""), "numbers", ".gray"), cells);
        List<String> command = new ArrayList<>(
                List.of(("ffmpeg -nostdin -y -f rawvideo -pix_fmt gray -s 16x2 -r " + FPS + " -i").split(" ")));
        command.add(raw.toString());
        command.addAll(List.of(("-sws_flags neighbor -pix_fmt yuv420p -s " + size + " " + options).split(" ")));
        command.add(file.toString());
        rig.run(Map.of(), command.toArray(String[]::new));
        return file;
    }

    /**
     * The number that a picture shows, or -1. It looks only near the middle row, which no caption covers.
     *
     * @param brightness from 0 to 255, at x and y as fractions of the picture from its top left corner
     */
    public static int read(DoubleBinaryOperator brightness) {
        int number = 0;
        for (int bit = 0; bit < BITS; bit++) {
            double x = (bit + 0.5) / BITS;
            double contrast = brightness.applyAsDouble(x, 0.42) - brightness.applyAsDouble(x, 0.58);
            if (Math.abs(contrast) < 100) {
                return -1;
            }
            number = number * 2 + (contrast > 0 ? 1 : 0);
        }
        return number;
    }
}
