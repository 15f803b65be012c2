package dev.camwall.decoder.pace;

/** Turns a container's times into ones that go on evenly over loops, wraps and jumps. All are in ticks. */
public final class ContainerTimeline {
    public static final int CLOCK_RATE = 90_000;
    public static final long UNKNOWN = Long.MIN_VALUE;

    private static final long USUAL_STEP = CLOCK_RATE / 25;
    private static final long STILL_STEP = CLOCK_RATE / 2;
    private static final long LONGEST_STEP = 10L * CLOCK_RATE;
    /** A container without decoding times steps back at each B-frame. */
    private static final long LONGEST_STEP_BACK = 2L * CLOCK_RATE;

    /** One picture's times.
     *
     * @param jumped whether the container's times broke off before this picture, other than at a restart */
    public record Times(long presentation, long decodeNanos, boolean jumped) {}

    private boolean started;
    private long picturesSinceRestart;
    private long offset;
    private long lastGiven;
    private long lastDecode;
    private long latestPresentation;
    private long step = USUAL_STEP;

    /** The next picture follows the last, whatever its times. A lone picture is a still, and is repeated slowly. */
    public void restart() {
        step = picturesSinceRestart == 1 ? STILL_STEP : step;
        picturesSinceRestart = 0;
    }

    /**
     * Places the next picture in decoding order.
     *
     * @param waited how long it was waited for, if that says anything about the time between pictures; otherwise 0
     */
    public Times place(long presentation, long decode, long duration, boolean key, long waited) {
        long given = decode != UNKNOWN ? decode : presentation != UNKNOWN ? presentation : lastGiven + step;
        long ahead = presentation != UNKNOWN && isWithin(presentation - given, LONGEST_STEP) ? presentation - given : 0;
        long advance = given - lastGiven;
        boolean first = picturesSinceRestart++ == 0;
        boolean jumped = !first && (advance > LONGEST_STEP + waited || advance < (key ? 0 : -LONGEST_STEP_BACK));
        if (!started) {
            // Like an RTP time, so that two connections can be compared by their low 32 bits.
            offset = ((given + ahead) & 0xffff_ffffL) - (given + ahead);
            lastDecode = given + offset;
            latestPresentation = lastDecode + ahead;
        } else if (first || jumped) {
            offset = Math.max(lastDecode, latestPresentation - ahead) + Math.max(step, waited) - given;
        }
        if (duration > 0 && duration <= LONGEST_STEP) {
            step = duration;
        } else if (!first && !jumped && advance > 0) {
            step = advance;
        }
        started = true;
        lastGiven = given;
        lastDecode = Math.max(lastDecode, given + offset);
        latestPresentation = Math.max(latestPresentation, given + offset + ahead);
        return new Times(given + offset + ahead, toNanos(lastDecode), jumped);
    }

    private static boolean isWithin(long ticks, long limit) {
        return ticks >= -limit && ticks <= limit;
    }

    public static long toNanos(long ticks) {
        return ticks / 9 * 100_000 + ticks % 9 * 100_000 / 9;
    }

    public static long toTicks(long nanos) {
        return nanos / 100_000 * 9;
    }
}
