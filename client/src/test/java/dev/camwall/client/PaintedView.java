package dev.camwall.client;

import dev.camwall.decoder.still.JpegEncoder;
import dev.camwall.media.picture.Still;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Loops of JPEG pictures with a sensor's noise, for ten a second, in which the detectors have something to find. */
public final class PaintedView {
    private static final int WIDTH = 256;
    private static final int HEIGHT = 144;

    public static final List<byte[]> YARD = loop(site(1), 7, false);
    public static final List<byte[]> YARD_WITH_WALKER = loop(site(1), 40, true);
    public static final List<byte[]> ELSEWHERE = loop(site(2), 7, false);
    public static final List<byte[]> COVERED = loop(plain(), 7, false);

    private PaintedView() {}

    private static int[] plain() {
        int[] levels = new int[WIDTH * HEIGHT];
        Arrays.fill(levels, 90);
        return levels;
    }

    private static int[] site(int seed) {
        Random random = new Random(seed);
        int[] levels = plain();
        for (int i = 0; i < 500; i++) {
            int most = i < 60 ? 70 : 16;
            int x = random.nextInt(WIDTH + most) - most;
            int y = random.nextInt(HEIGHT + most) - most;
            fill(levels, x, y, 3 + random.nextInt(most), 3 + random.nextInt(most), 70 + random.nextInt(130));
        }
        return levels;
    }

    private static void fill(int[] levels, int x, int y, int width, int height, int level) {
        for (int row = Math.max(0, y); row < Math.min(HEIGHT, y + height); row++) {
            for (int column = Math.max(0, x); column < Math.min(WIDTH, x + width); column++) {
                levels[row * WIDTH + column] = level;
            }
        }
    }

    /** The walker keeps to the right half. */
    private static List<byte[]> loop(int[] site, int length, boolean walker) {
        Random noise = new Random(length);
        return IntStream.range(0, length)
                .mapToObj(frame -> {
                    int[] levels = site.clone();
                    if (walker) {
                        fill(levels, 135 + 5 * Math.min(frame, length - frame), 70, 10, 28, 5);
                    }
                    ByteBuffer rgb = ByteBuffer.allocateDirect(levels.length * Still.PIXEL_BYTES + 64);
                    for (int level : levels) {
                        byte grey = (byte) (level + noise.nextInt(7));
                        rgb.put(grey).put(grey).put(grey);
                    }
                    try (Still still = new Still(WIDTH, HEIGHT, rgb.flip(), () -> {})) {
                        return JpegEncoder.encode(still, WIDTH);
                    }
                })
                .toList();
    }
}
