package dev.camwall.protocol.unit;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Track;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;

/**
 * The bytes of the unit in hand. A unit's size is unknown until it ends, so units are laid end to end in a pooled slab:
 * none wastes a guessed capacity, and only the one that meets the end of a slab is moved. A slab returns to the pool
 * with its last unit. Offsets count from the start of the unit.
 */
public final class UnitBuffer implements AutoCloseable {
    public static final int MAX_UNIT_BYTES = 16 << 20;

    private static final int MIN_SLAB_BYTES = 64 << 10;
    private static final int ROOMY_SLAB_BYTES = 1 << 20;

    /** Left free before each unit, so that ordinary parameter sets can go in front without moving it. */
    private static final int HEADROOM_BYTES = 192;

    private final ByteBufAllocator allocator;
    private ByteBuf slab = Unpooled.EMPTY_BUFFER;
    private int start;
    private int size;
    private int largestLately;

    public UnitBuffer(ByteBufAllocator allocator) {
        this.allocator = allocator;
    }

    public int size() {
        return size;
    }

    /** Holds the unit at {@link #start()}, until the next change. */
    public ByteBuf bytes() {
        return slab;
    }

    public int start() {
        return start;
    }

    public void appendInt(int value) {
        int at = grow(Integer.BYTES);
        slab.setInt(at, value);
    }

    public void append(byte[] source) {
        if (source.length > 0) {
            int at = grow(source.length);
            slab.setBytes(at, source);
        }
    }

    public void appendByte(int value) {
        int at = grow(1);
        slab.setByte(at, value);
    }

    public void append(ByteBuf source, int from, int to) {
        int at = grow(to - from);
        slab.setBytes(at, source, from, to - from);
    }

    /** Puts bytes in place of the unit's first few. Once for each unit. */
    public void replaceFront(int count, byte[] front) {
        int extra = front.length - count;
        if (extra > HEADROOM_BYTES) {
            moveToNewSlab(extra, size);
        }
        start -= extra;
        size += extra;
        slab.setBytes(start, front);
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /** Removes the unit's bytes from an offset on, and gives a copy of them. */
    public byte[] cutFrom(int offset) {
        byte[] rest = new byte[size - offset];
        if (rest.length > 0) {
            slab.getBytes(start + offset, rest);
        }
        size = offset;
        return rest;
    }

    /** Ends the unit, and gives it away. It may be closed on any thread. */
    public AccessUnit take(Track track, AccessUnit.Role role, long timestamp, long arrivalNanos, boolean afterLoss) {
        ByteBuffer data = slab.nioBuffer(start, size);
        largestLately = Math.max(largestLately, size);
        start += size + HEADROOM_BYTES;
        size = 0;
        return new AccessUnit(track, role, timestamp, arrivalNanos, afterLoss, data, slab.retain()::release);
    }

    /** Returns the index of the new bytes in the slab, which may be a new one. */
    private int grow(int count) {
        if (size + count > MAX_UNIT_BYTES) {
            throw FaultException.overLimit("a picture", MAX_UNIT_BYTES);
        }
        if (start + size + count > slab.capacity()) {
            moveToNewSlab(HEADROOM_BYTES, size + count);
        }
        size += count;
        return start + size - count;
    }

    private void moveToNewSlab(int headroom, int needed) {
        int forSeveral = Math.min(4 * largestLately, ROOMY_SLAB_BYTES);
        int forThisOne = headroom + Math.min(Math.max(2 * needed, largestLately), MAX_UNIT_BYTES);
        ByteBuf fresh = allocator.directBuffer(Math.max(MIN_SLAB_BYTES, Math.max(forSeveral, forThisOne)));
        fresh.capacity(fresh.maxFastWritableBytes()); // the pool rounds sizes up
        if (size > 0) {
            fresh.setBytes(headroom, slab, start, size);
        }
        slab.release();
        slab = fresh;
        start = headroom;
        largestLately -= largestLately / 8;
    }

    @Override
    public void close() {
        slab.release();
        slab = Unpooled.EMPTY_BUFFER;
        size = 0;
    }
}
