package dev.camwall.protocol.rtp;

/** Turns pictures' 32-bit RTP times into a count that starts at the first one's and neither wraps nor steps. */
public final class RtpTimeline {
    /** More than reordered pictures and jitter account for. */
    private static final double JUMP_SECONDS = 0.75;

    /** Two fields may share a time, and so may a picture that is handed on again. More is a clock that stands still. */
    private static final int MOST_REPEATS = 2;

    private final int clockRate;
    private boolean started;
    private int lastRtpTime;
    private long lastArrivalNanos;
    private long ticks;
    private int repeats;

    /** How far the stream is behind its best. A camera may skip this much to catch up, and its clock be right. */
    private long backlogTicks;

    public RtpTimeline(int clockRate) {
        this.clockRate = clockRate;
    }

    public long place(int rtpTime, long arrivalNanos) {
        if (started) {
            long waited = Math.round((arrivalNanos - lastArrivalNanos) / 1e9 * clockRate);
            long tolerance = (long) (JUMP_SECONDS * clockRate);
            int wrappedStep = rtpTime - lastRtpTime;
            long step = wrappedStep;
            repeats = step == 0 ? Math.min(repeats, MOST_REPEATS) + 1 : 0;
            if (repeats > MOST_REPEATS) {
                step = waited;
            } else if (step < -tolerance || step > waited + backlogTicks + tolerance) {
                step = Math.max(1, waited);
            }
            backlogTicks = Math.max(0, backlogTicks + waited - step);
            ticks += step;
        } else {
            ticks = Integer.toUnsignedLong(rtpTime);
        }
        started = true;
        lastRtpTime = rtpTime;
        lastArrivalNanos = arrivalNanos;
        return ticks;
    }
}
