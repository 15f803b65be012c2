package dev.camwall.protocol.mjpeg;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import dev.camwall.media.stream.Transit;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBufAllocator;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The pictures of one connection, which may come in many replies. It gives each its time, and hands it on. */
public final class PictureAssembler implements AutoCloseable {
    static final long NO_STAMP = -1;

    private static final int CLOCK_RATE = 90_000;
    private static final long TICK_MICROS = 12;
    /** A whole number of turns of the 32-bit count. */
    private static final long WRAP_MICROS = 100L << 32;

    private static final long LONGEST_STEP_MICROS = TimeUnit.HOURS.toMicros(1);
    private static final int MAX_DROPPED_IN_A_ROW = 30;

    private final UnitBuffer unit;
    private final StreamListener listener;
    private final RtpTimeline timeline = new RtpTimeline(CLOCK_RATE);
    private @Nullable Track track;
    private @Nullable RecordingCheck check;
    private long count;
    private int droppedInARow;
    private long micros;
    private long lastStampMicros = NO_STAMP;
    private long lastArrivalNanos;

    public PictureAssembler(ByteBufAllocator allocator, StreamListener listener) {
        this.unit = new UnitBuffer(allocator);
        this.listener = listener;
    }

    /** How many have been handed on. */
    public long count() {
        return count;
    }

    /** From now on, only the pictures that this admits are handed on. */
    public void checkWith(RecordingCheck recordingCheck) {
        check = recordingCheck;
    }

    /** Where a reader gathers the picture in hand. */
    UnitBuffer unit() {
        return unit;
    }

    /**
     * Hands on the picture in hand, which came from {@code arrivalNanos} to {@code endNanos}.
     *
     * @param stampMicros the camera's own time for it, if it gave one
     * @param queued whether the link had no pause since the previous picture
     */
    void deliver(Codec codec, long arrivalNanos, long endNanos, long stampMicros, boolean queued) {
        if (check != null && !check.admits(endNanos)) {
            unit.truncate(0);
            return;
        }
        if (track == null) {
            track = new Track(codec, CLOCK_RATE);
            listener.onPlaying(track);
        } else if (track.codec() != codec) {
            throw new FaultException(Cause.BAD_REPLY, "the pictures changed between JPEG and PNG");
        }
        boolean stamped = count == 0 ? stampMicros != NO_STAMP : isUsable(stampMicros);
        long timestamp = place(arrivalNanos, stampMicros, stamped);
        boolean afterLoss = droppedInARow > 0;
        droppedInARow = 0;
        count++;
        listener.onAccessUnit(unit.take(track, AccessUnit.Role.KEY, timestamp, arrivalNanos, afterLoss)
                .with(Transit.ofImage(arrivalNanos, endNanos, stamped, queued)));
    }

    /** Stamps that stand still or run back say nothing, so the time then goes on by arrival. */
    private boolean isUsable(long stampMicros) {
        long step = stampMicros - lastStampMicros;
        return lastStampMicros != NO_STAMP && step > 0 && step < LONGEST_STEP_MICROS;
    }

    private long place(long arrivalNanos, long stampMicros, boolean stamped) {
        if (count == 0) {
            // Like an RTP time, so that two connections can be compared by their low 32 bits.
            micros = stamped ? stampMicros % WRAP_MICROS : 0;
        } else {
            long waited = (arrivalNanos - lastArrivalNanos) / 1000;
            micros += Math.max(TICK_MICROS, stamped ? stampMicros - lastStampMicros : waited);
        }
        lastStampMicros = stampMicros;
        lastArrivalNanos = arrivalNanos;
        return timeline.place((int) (micros * (CLOCK_RATE / 1000) / 1000), arrivalNanos);
    }

    /** Throws away the picture in hand, and counts it as lost. */
    void drop() {
        unit.truncate(0);
        listener.onPacketsLost(1);
        if (++droppedInARow == MAX_DROPPED_IN_A_ROW) {
            throw new FaultException(
                    Cause.BAD_REPLY, MAX_DROPPED_IN_A_ROW + " pictures in a row were cut short or damaged");
        }
    }

    @Override
    public void close() {
        unit.close();
    }
}
