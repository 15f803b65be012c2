package dev.camwall.simulator.paint;

/** Arithmetic on 0xRRGGBB. Weights run from 0 to 256. */
final class Rgb {
    private Rgb() {}

    static int of(double red, double green, double blue) {
        return Math.min(255, (int) red) << 16 | Math.min(255, (int) green) << 8 | Math.min(255, (int) blue);
    }

    static int dim(int rgb, int weight) {
        return ((((rgb & 0xff00ff) * weight) >>> 8) & 0xff00ff) | ((((rgb & 0xff00) * weight) >>> 8) & 0xff00);
    }

    static int mix(int from, int to, int weight) {
        int redBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
        int green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
        return (redBlue & 0xff00ff) | (green & 0xff00);
    }

    static int add(int one, int other) {
        return Math.min(0xff0000, (one & 0xff0000) + (other & 0xff0000))
                | Math.min(0xff00, (one & 0xff00) + (other & 0xff00))
                | Math.min(0xff, (one & 0xff) + (other & 0xff));
    }

    static int grey(int rgb) {
        return ((77 * (rgb >> 16) + 150 * (rgb >> 8 & 255) + 29 * (rgb & 255)) >> 8) * 0x010101;
    }
}
