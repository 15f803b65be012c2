package dev.camwall.client.camera.feed;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;

/**
 * Holds each unit until its delay on the way has been made up to a fixed one, so that units which came in a burst go on
 * at the camera's own pace. With no buffer it holds nothing. Any thread.
 */
final class JitterBuffer {
    /** Runs a task once, on any thread. */
    interface Timer {
        void after(long nanos, Runnable task);
    }

    private record Held(AccessUnit unit, Stamp stamp) {}

    /** Past this, units go on early. */
    static final long MAX_BYTES = 64 << 20;

    private final long bufferNanos;
    private final NanoClock clock;
    private final Timer timer;
    private final BiConsumer<AccessUnit, Stamp> next;
    private final Deque<Held> held = new ArrayDeque<>();
    private long bytes;

    /** {@code next} takes ownership. */
    JitterBuffer(long bufferNanos, NanoClock clock, Timer timer, BiConsumer<AccessUnit, Stamp> next) {
        this.bufferNanos = bufferNanos;
        this.clock = clock;
        this.timer = timer;
        this.next = next;
    }

    /** Takes ownership. The time held counts as delay on the way, so the picture's age stays true. */
    synchronized void offer(AccessUnit unit, Stamp stamp) {
        if (bufferNanos == 0) {
            next.accept(unit, stamp);
            return;
        }
        long hold = Math.max(0, bufferNanos - stamp.delayNanos());
        held.addLast(new Held(unit, new Stamp(stamp.serial(), stamp.arrivalNanos() + hold, stamp.delayNanos() + hold)));
        bytes += unit.sizeBytes();
        long wait = stamp.arrivalNanos() + hold - clock.nanos();
        releaseDue();
        if (wait > 0) {
            timer.after(wait, this::releaseDue);
        }
    }

    private synchronized void releaseDue() {
        while (!held.isEmpty()
                && (bytes > MAX_BYTES || clock.nanos() - held.getFirst().stamp.arrivalNanos() >= 0)) {
            Held first = held.removeFirst();
            bytes -= first.unit.sizeBytes();
            next.accept(first.unit, first.stamp);
        }
    }

    synchronized void clear() {
        held.forEach(each -> each.unit.close());
        held.clear();
        bytes = 0;
    }
}
