package dev.camwall.media.base;

import java.util.concurrent.atomic.AtomicInteger;

/** Native memory with several owners, on any threads. It starts with one; each owner closes it once. */
public abstract class Shared implements AutoCloseable {
    private final AtomicInteger owners = new AtomicInteger(1);

    /** Adds an owner. Only a present owner may call. */
    public final void retain() {
        if (owners.getAndUpdate(count -> count > 0 ? count + 1 : count) <= 0) {
            throw new IllegalStateException("retained after its memory was released");
        }
    }

    @Override
    public final void close() {
        int left = owners.decrementAndGet();
        if (left == 0) {
            release();
        } else if (left < 0) {
            throw new IllegalStateException("closed more often than retained");
        }
    }

    /** Runs once, on the thread of the last owner. */
    protected abstract void release();
}
