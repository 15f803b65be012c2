package dev.camwall.simulator.stream;

import dev.camwall.simulator.clip.Clip;

/** When each of a camera's frames is taken, watched or not. Frame numbers run on across the clip's seam. */
public record Timeline(long originNanos) {
    static final long FRAME_NANOS = 1_000_000_000L / Clip.FRAMES_PER_SECOND;
    private static final double GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

    /** Steps of the golden ratio spread any number of cameras evenly, within a frame and between key frames. */
    public static Timeline staggered(int cameraIndex, long nowNanos) {
        double keyIntervals = cameraIndex * GOLDEN_RATIO;
        return new Timeline(nowNanos - (long) (keyIntervals * Clip.KEY_INTERVAL_FRAMES * FRAME_NANOS));
    }

    public long dueNanos(long frame) {
        return originNanos + frame * FRAME_NANOS;
    }

    /** The newest frame that has been taken. */
    public long frameAt(long nanos) {
        return Math.floorDiv(nanos - originNanos, FRAME_NANOS);
    }
}
