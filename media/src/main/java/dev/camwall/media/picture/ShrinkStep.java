package dev.camwall.media.picture;

import org.jspecify.annotations.Nullable;

/**
 * The ratios at which libyuv takes a true area average with vector code, about ten times as fast as swscale. At others
 * it is no faster, or aliases, or rounds every sample down.
 */
public enum ShrinkStep {
    QUARTER(1, 4),
    HALF(1, 2),
    THREE_QUARTERS(3, 4);

    private static final ShrinkStep[] ALL = values();

    private final int kept;
    private final int outOf;

    ShrinkStep(int kept, int outOf) {
        this.kept = kept;
        this.outOf = outOf;
    }

    /**
     * The next step from one size of a 4:2:0 picture to another, or null. It leaves a whole multiple of the wanted size,
     * so that its average and those that follow make up the average that one pass would take.
     */
    public static @Nullable ShrinkStep towards(int width, int height, int wantedWidth, int wantedHeight) {
        for (ShrinkStep step : ALL) {
            if (step.suits(width, wantedWidth) && step.suits(height, wantedHeight)) {
                return step;
            }
        }
        return null;
    }

    /** The chroma has half as many samples, and must divide too. */
    private boolean suits(int side, int wanted) {
        return side % (2 * outOf) == 0 && of(side) % wanted == 0;
    }

    public int of(int side) {
        return side / outOf * kept;
    }
}
