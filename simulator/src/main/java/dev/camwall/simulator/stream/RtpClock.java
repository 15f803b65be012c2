package dev.camwall.simulator.stream;

import java.util.ArrayDeque;
import java.util.Deque;

/** A camera's own time, which can change its rate without a step. Any thread may call. */
public final class RtpClock {
    /** Earlier rates are kept so that a frame in a backlog bears the time at which it was taken. */
    private static final int REMEMBERED_RATES = 256;

    private record Stretch(long fromNanos, long readingNanos, double rate) {
        long readingAt(long nanos) {
            return readingNanos + Math.round((nanos - fromNanos) * rate);
        }
    }

    private final Deque<Stretch> newestFirst = new ArrayDeque<>();

    public RtpClock(Timeline timeline) {
        newestFirst.add(new Stretch(timeline.originNanos(), 0, 1));
    }

    public synchronized void setRate(double rate, long nowNanos) {
        Stretch present = newestFirst.getFirst();
        if (present.rate() != rate) {
            newestFirst.addFirst(new Stretch(nowNanos, present.readingAt(nowNanos), rate));
        }
        if (newestFirst.size() > REMEMBERED_RATES) {
            newestFirst.removeLast();
        }
    }

    /** An instant in RTP ticks, which wrap at 32 bits. */
    synchronized int ticks(long nanos) {
        Stretch stretch = newestFirst.stream()
                .filter(candidate -> nanos - candidate.fromNanos() >= 0)
                .findFirst()
                .orElse(newestFirst.getLast());
        return (int) (stretch.readingAt(nanos) / 1000 * Packetizer.CLOCK_HZ / 1_000_000);
    }
}
