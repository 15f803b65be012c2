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
    private final Set<Slot> all = new HashSet<>();
    private final List<Slot> inFlight = new ArrayList<>();
    private final List<Slot> idle = new ArrayList<>();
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
        Slot slot = new Slot(format, size);
        all.add(slot);
        usage.allocated(slot.bytes());
        return new Texture(this, slot);
    }

    public Tally newTally() {
        return new Tally(usage);
    }

    /** GL itself keeps a deleted texture for as long as the frame needs it. */
    void discard(Slot slot) {
        all.remove(slot);
        delete(slot);
    }

    void giveBack(Slot slot) {
        slot.generation++;
        inFlight.add(slot);
    }

    /** Call once the GPU has finished the frame. Only then are the textures given back during it lent again. */
    public void frameFinished() {
        frames++;
        while (!inFlight.isEmpty()) {
            Slot slot = inFlight.remove(inFlight.size() - 1);
            slot.idleSinceFrame = frames;
            idle.add(slot);
            idleBytes += slot.bytes();
        }
        while (!idle.isEmpty()
                && (idleBytes > MAX_IDLE_BYTES || frames - idle.get(0).idleSinceFrame >= MAX_IDLE_FRAMES)) {
            Slot oldest = removeIdle(0);
            all.remove(oldest);
            delete(oldest);
        }
    }

    private Slot removeIdle(int index) {
        Slot slot = idle.remove(index);
        idleBytes -= slot.bytes();
        return slot;
    }

    private void delete(Slot slot) {
        beforeDelete.accept(slot.name);
        slot.delete();
        usage.deleted(slot.bytes());
    }

    /** Deletes the textures on lease too. */
    @Override
    public void close() {
        all.forEach(this::delete);
        all.clear();
    }
}
