package dev.camwall.renderer.site.file;

import java.util.Locale;

/** The most that one floor may hold. */
public enum Limits {
    /** With the files that a model refers to. */
    MEBIBYTES(256, "MiB"),
    /** These three count each instance of a mesh. */
    POINTS(10_000_000, "points"),
    VERTICES(6_000_000, "vertices"),
    TRIANGLES(4_000_000, "triangles"),
    /** Of all its images together. */
    PIXELS(8192 * 8192, "pixels"),
    IMAGE_SIDE(16_384, "pixels on a side");

    public final long most;
    private final String unit;

    Limits(long most, String unit) {
        this.most = most;
        this.unit = unit;
    }

    public void check(long count) throws BadFileException {
        if (count > most) {
            throw new BadFileException(
                    String.format(Locale.ROOT, "it is too large: %,d %s, and the limit is %,d", count, unit, most));
        }
    }

    static void checkBytes(long bytes) throws BadFileException {
        MEBIBYTES.check(-Math.floorDiv(-bytes, 1 << 20));
    }
}
