package dev.camwall.decoder.pace;

/**
 * How long a kind of input is held back.
 *
 * @param holdNanos how long the first picture waits, and the least wait that a jump to the live edge leaves
 * @param slackNanos how much longer than that all pictures may wait before such a jump
 * @param windowNanos over how long that is judged
 * @param longestWaitNanos no picture waits longer: a live input jumps ahead, and any other is read no further
 * @param catchUpNanos pictures up to this late keep to the schedule; later ones move it
 */
public record Pacing(
        boolean live, long holdNanos, long slackNanos, long windowNanos, long longestWaitNanos, long catchUpNanos) {
    private static final long MILLI = 1_000_000;
    private static final long SECOND = 1000 * MILLI;

    public static final Pacing FILE = new Pacing(false, 0, 0, 0, SECOND / 2, 2 * SECOND);

    /** It is read further ahead than a file, to cover the time that a download takes to start. */
    public static final Pacing RECORDING = new Pacing(false, 100 * MILLI, 0, 0, 5 * SECOND, 2 * SECOND);

    /** Each picture is sent as it is made. */
    public static final Pacing CONTINUOUS =
            new Pacing(true, 100 * MILLI, 50 * MILLI, 2 * SECOND, 250 * MILLI, Long.MAX_VALUE);

    /** The sender may gather up to a GOP before it sends. */
    public static final Pacing FRAGMENTS = new Pacing(true, 150 * MILLI, 100 * MILLI, 2 * SECOND, 10 * SECOND, 0);

    /** The newest segment is up to one segment old at the start, so that much slack is no reason to jump. */
    public static Pacing segments(long segmentNanos, long mayBeLateNanos) {
        long hold = mayBeLateNanos + SECOND / 2;
        long window = Math.max(3 * SECOND, 2 * segmentNanos);
        return new Pacing(true, hold, segmentNanos + SECOND / 2, window, 2 * hold + 3 * segmentNanos, 0);
    }
}
