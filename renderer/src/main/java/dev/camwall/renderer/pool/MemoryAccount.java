package dev.camwall.renderer.pool;

/** Counts memory that is not the pool's to lend among the pool's figures, until it is closed. Render thread only. */
public final class MemoryAccount implements AutoCloseable {
    private final TextureUsage usage;
    private long bytes;

    MemoryAccount(TextureUsage usage) {
        this.usage = usage;
    }

    public void add(long allocatedBytes) {
        bytes += allocatedBytes;
        usage.allocated(allocatedBytes);
    }

    @Override
    public void close() {
        usage.deleted(bytes);
        bytes = 0;
    }
}
