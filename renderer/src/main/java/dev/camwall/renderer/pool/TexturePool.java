package dev.camwall.renderer.pool;

import dev.camwall.renderer.geometry.Size;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;

/** Lends textures by format and size. Render thread only. */
public final class TexturePool implements AutoCloseable {
    /** Enough for the tiles of a second layout; dragging a window's edge would otherwise keep every size it passed. */
    private static final long MAX_IDLE_BYTES = 32L << 20;

    /** A size that the window or a camera has left behind may never be asked for again. */
    static final int MAX_IDLE_FRAMES = 1000;

    private final TextureUsage usage;
    private final IntConsumer beforeDelete;
    private final Set<GlTexture> all = new HashSet<>();
    private final List<GlTexture> inFlight = new ArrayList<>();
    private final List<GlTexture> idle = new ArrayList<>();
    private long idleBytes;
    private long frames;

    /** {@code beforeDelete} is given the GL name of each texture that is about to go. */
    public TexturePool(TextureUsage usage, IntConsumer beforeDelete) {
        this.usage = usage;
        this.beforeDelete = beforeDelete;
    }

    /** The content is undefined. */
    public Texture lease(TextureFormat format, Size size) {
        for (int i = idle.size() - 1; i >= 0; i--) {
            if (idle.get(i).format == format && idle.get(i).size.equals(size)) {
                return new Texture(this, removeIdle(i));
            }
        }
        GlTexture texture = new GlTexture(format, size);
        all.add(texture);
        usage.allocated(texture.bytes());
        return new Texture(this, texture);
    }

    public MemoryAccount newAccount() {
        return new MemoryAccount(usage);
    }

    /** GL itself keeps a deleted texture for as long as the frame needs it. */
    void discard(GlTexture texture) {
        all.remove(texture);
        delete(texture);
    }

    void giveBack(GlTexture texture) {
        texture.generation++;
        inFlight.add(texture);
    }

    /** Call once the GPU has finished the frame. Only then are the textures given back during it lent again. */
    public void frameFinished() {
        frames++;
        while (!inFlight.isEmpty()) {
            GlTexture texture = inFlight.remove(inFlight.size() - 1);
            texture.idleSinceFrame = frames;
            idle.add(texture);
            idleBytes += texture.bytes();
        }
        while (!idle.isEmpty()
                && (idleBytes > MAX_IDLE_BYTES || frames - idle.get(0).idleSinceFrame >= MAX_IDLE_FRAMES)) {
            GlTexture oldest = removeIdle(0);
            all.remove(oldest);
            delete(oldest);
        }
    }

    private GlTexture removeIdle(int index) {
        GlTexture texture = idle.remove(index);
        idleBytes -= texture.bytes();
        return texture;
    }

    private void delete(GlTexture texture) {
        beforeDelete.accept(texture.name);
        texture.delete();
        usage.deleted(texture.bytes());
    }

    /** Deletes the textures on lease too. */
    @Override
    public void close() {
        all.forEach(this::delete);
        all.clear();
    }
}
