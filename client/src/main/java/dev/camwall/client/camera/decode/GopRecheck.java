package dev.camwall.client.camera.decode;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.pool.RetryWait;
import dev.camwall.media.stream.AccessUnit;
import org.jspecify.annotations.Nullable;

/**
 * Finds whether a picture that failed on the hardware was damaged, by giving the CPU the same units. A GOP is kept for
 * that only after a failure, so it is the second one that gets checked. Only the feed's lane calls.
 */
final class GopRecheck implements AutoCloseable {
    enum Result {
        PENDING,
        /** The CPU has decoded every unit, so the hardware was at fault. */
        SOUND,
        /** The CPU fails too, or is too slow to be of use. */
        NO_BETTER
    }

    static final long WATCH_NANOS = 600_000_000_000L;
    static final long LONGEST_CHECK_NANOS = 4_000_000_000L;

    /** A camera that is always damaged should not keep the CPU busy with checks. */
    static final long FIRST_PAUSE_NANOS = 4_000_000_000L;

    private final Decoders decoders;
    private final HeldGop gop = new HeldGop(UnitQueue.MAX_UNITS);
    private final RetryWait pause = new RetryWait(FIRST_PAUSE_NANOS, 4);
    private boolean hasFailed;
    private long failedNanos;
    private boolean checking;
    private @Nullable VideoDecoder decoder;

    GopRecheck(Decoders decoders) {
        this.decoders = decoders;
    }

    /** Call before a key frame, which it borrows. */
    void beginGop(UnitQueue.Entry key, boolean onHardware, boolean hardwareIsSuspect, long nowNanos) {
        close();
        boolean watching = hardwareIsSuspect || (hasFailed && nowNanos - failedNanos < WATCH_NANOS);
        if (onHardware && watching && pause.isOver(nowNanos)) {
            gop.add(key);
        }
    }

    /** Call before any other unit, which it borrows. */
    void continueGop(UnitQueue.Entry entry) {
        if (gop.isFull()) {
            close();
        } else if (!gop.isEmpty()) {
            gop.add(entry);
        }
    }

    /** The hardware has failed on the last unit. */
    void onFailure(long nowNanos) {
        hasFailed = true;
        failedNanos = nowNanos;
        checking = !gop.isEmpty();
    }

    boolean isChecking() {
        return checking;
    }

    /** Decodes one unit, so that other feeds get their turns meanwhile. */
    Result step(long nowNanos) {
        UnitQueue.Entry next = gop.remove();
        try (AccessUnit unit = next.unit()) {
            if (decoder == null) {
                decoder = decoders.openOnCpu(unit.track().codec());
            }
            decoder.decode(unit, next.stamp(), DecodedFrame::close);
            if (!gop.isEmpty()) {
                return nowNanos - failedNanos < LONGEST_CHECK_NANOS ? Result.PENDING : giveUp(nowNanos);
            }
            if (decoder.reorderDepth() > 0) {
                // Damage shows only when its picture comes out.
                decoder.drain(DecodedFrame::close);
                close();
            }
            checking = false;
            return Result.SOUND;
        } catch (FfmpegException damaged) {
            return giveUp(nowNanos);
        }
    }

    private Result giveUp(long nowNanos) {
        pause.start(nowNanos);
        close();
        return Result.NO_BETTER;
    }

    /** After {@link Result#SOUND}, gives away a decoder that can go on with the next unit, if there is one. */
    @Nullable
    VideoDecoder takeDecoder() {
        VideoDecoder caughtUp = decoder;
        decoder = null;
        return caughtUp;
    }

    /** Frees what it holds. It can be used again. */
    @Override
    public void close() {
        gop.close();
        checking = false;
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }
}
