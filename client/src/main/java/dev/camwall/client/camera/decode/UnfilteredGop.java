package dev.camwall.client.camera.decode;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import org.jspecify.annotations.Nullable;

/**
 * A GOP that is being decoded without the loop filter after its key frame. Its units are kept, so that the picture at
 * hand can be decoded again exactly when evidence needs it. Only the feed's lane calls, unless noted.
 */
final class UnfilteredGop implements AutoCloseable {
    /** The error grows with each picture, as does the time to decode them again. */
    static final int MOST_UNITS = 128;

    /** Then the other feeds get their turns. */
    private static final long STEP_NANOS = 30_000_000;

    /**
     * The holder closes both.
     *
     * @param decoder can go on with the next unit
     * @param picture the last one that came out
     */
    record Exact(VideoDecoder decoder, @Nullable DecodedFrame picture) {}

    private final Decoders decoders;
    private final NanoClock clock;
    private final HeldGop units = new HeldGop(MOST_UNITS);
    private volatile boolean open;
    private @Nullable VideoDecoder decoder;
    private @Nullable DecodedFrame picture;

    UnfilteredGop(Decoders decoders, NanoClock clock) {
        this.decoders = decoders;
        this.clock = clock;
    }

    /** Any thread. Whether there is such a GOP now. */
    boolean isOpen() {
        return open;
    }

    /** Borrows a unit that has been decoded. The first is the key frame. */
    void add(UnitQueue.Entry entry) {
        units.add(entry);
        open = true;
    }

    /** Whether it has to be decoded again before any further unit: it can hold no more, or that has begun. */
    boolean mustBeRedone() {
        return units.isFull() || decoder != null;
    }

    /** Decodes some of the units again, with the filter. Null while more are left. It throws as a decoder does. */
    @Nullable
    Exact redo(boolean strict) {
        long start = clock.nanos();
        VideoDecoder exact;
        do {
            UnitQueue.Entry next = units.remove();
            try (AccessUnit unit = next.unit()) {
                exact = decoder == null ? decoders.openOnCpu(unit.track().codec(), 1, strict) : decoder;
                decoder = exact;
                exact.decode(unit, next.stamp(), this::keep);
            }
        } while (!units.isEmpty() && clock.nanos() - start < STEP_NANOS);
        if (!units.isEmpty()) {
            return null;
        }
        Exact result = new Exact(exact, picture);
        decoder = null;
        picture = null;
        return result;
    }

    private void keep(@Nullable DecodedFrame newer) {
        if (picture != null) {
            picture.close();
        }
        picture = newer;
    }

    /** Frees what it holds. It can be used again. */
    @Override
    public void close() {
        open = false;
        units.close();
        keep(null);
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }
}
