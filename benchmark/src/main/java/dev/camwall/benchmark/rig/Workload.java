package dev.camwall.benchmark.rig;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** So many H.264 cameras at 25 fps, all of one size. */
public record Workload(int cameras, Quality quality) {
    private static final int MAX_CAMERAS = 400;
    private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,2})x(360|1080)p");

    /** A camera's usual sub stream and main stream. */
    public enum Quality {
        SUB(640, 360, 512),
        MAIN(1920, 1080, 4000);

        final int width;
        final int height;
        final int kilobits;

        Quality(int width, int height, int kilobits) {
            this.width = width;
            this.height = height;
            this.kilobits = kilobits;
        }
    }

    public static Workload parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > MAX_CAMERAS) {
            throw new IllegalArgumentException(
                    "work is 1 to " + MAX_CAMERAS + " cameras at 360p or 1080p, such as 16x360p");
        }
        return new Workload(
                Integer.parseInt(parts.group(1)), parts.group(2).equals("360") ? Quality.SUB : Quality.MAIN);
    }

    @Override
    public String toString() {
        return cameras + " x " + quality.height + "p";
    }
}
