package dev.camwall.renderer.pool;

import java.util.concurrent.atomic.AtomicLong;

/** The screens' textures in figures. Any thread may read them. */
public final class TextureUsage {
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong allocations = new AtomicLong();

    /** In use or idle. */
    public long bytes() {
        return bytes.get();
    }

    public long allocations() {
        return allocations.get();
    }

    void allocated(long count) {
        bytes.addAndGet(count);
        allocations.incrementAndGet();
    }

    void deleted(long count) {
        bytes.addAndGet(-count);
    }
}
