package dev.camwall.media.base;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Tells whether a thread still runs. Only the wall's thread asks, and it must not be kept waiting. */
@FunctionalInterface
public interface Progress {
    /** Whether the thread has done something since the last call, or has nothing to do. */
    boolean hasMoved();

    /** Of a number that the thread keeps changing. */
    static Progress ofCounter(LongSupplier counter) {
        AtomicLong last = new AtomicLong(counter.getAsLong());
        return () -> {
            long now = counter.getAsLong();
            return last.getAndSet(now) != now;
        };
    }

    /** Of two threads. It has moved once each has, at whichever calls. */
    static Progress ofBoth(Progress one, Progress other) {
        return new Progress() {
            private boolean oneMoved;
            private boolean otherMoved;

            @Override
            public boolean hasMoved() {
                oneMoved |= one.hasMoved();
                otherMoved |= other.hasMoved();
                boolean both = oneMoved && otherMoved;
                oneMoved &= !both;
                otherMoved &= !both;
                return both;
            }
        };
    }

    /** Gives the thread a task that does nothing at every other call, and never more than one at a time. */
    static Progress ofEcho(Executor thread) {
        return new Progress() {
            private boolean asked;
            private volatile boolean answered;

            @Override
            public boolean hasMoved() {
                if (asked) {
                    asked = !answered;
                    return !asked;
                }
                asked = true;
                answered = false;
                try {
                    thread.execute(() -> answered = true);
                } catch (RejectedExecutionException closed) {
                    answered = true;
                }
                return false;
            }
        };
    }
}
