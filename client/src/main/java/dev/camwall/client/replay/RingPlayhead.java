package dev.camwall.client.replay;

/** Where a replay is at any time. It stops at the end. */
public record RingPlayhead(FrameIndex timeline, long position, boolean running, long sinceNanos) {
    private static final long LOOK_BACK_NANOS = 10_000_000_000L;

    static RingPlayhead start(FrameIndex timeline, long nowNanos) {
        return new RingPlayhead(timeline, Math.max(0, timeline.length() - LOOK_BACK_NANOS), true, nowNanos);
    }

    public long positionAt(long nowNanos) {
        return Math.min(timeline.length(), position + (running ? Math.max(0, nowNanos - sinceNanos) : 0));
    }

    public boolean isPlaying(long nowNanos) {
        return running && positionAt(nowNanos) < timeline.length();
    }

    /** At the end, it plays again from the start. */
    public RingPlayhead toggled(long nowNanos) {
        long at = positionAt(nowNanos);
        return new RingPlayhead(timeline, at == timeline.length() ? 0 : at, !isPlaying(nowNanos), nowNanos);
    }

    public RingPlayhead stepped(int frames, long nowNanos) {
        return new RingPlayhead(
                timeline, timeline.positionOf(timeline.frameAt(positionAt(nowNanos)) + frames), false, nowNanos);
    }

    public RingPlayhead skipped(long nanos, long nowNanos) {
        return new RingPlayhead(
                timeline,
                Math.max(0, Math.min(timeline.length(), positionAt(nowNanos) + nanos)),
                isPlaying(nowNanos),
                nowNanos);
    }

    /** Pauses there. */
    public RingPlayhead scrubbed(double fraction, long nowNanos) {
        return new RingPlayhead(
                timeline, Math.round(Math.max(0, Math.min(1, fraction)) * (double) timeline.length()), false, nowNanos);
    }
}
