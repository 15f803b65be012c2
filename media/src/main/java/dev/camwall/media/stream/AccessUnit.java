package dev.camwall.media.stream;

import dev.camwall.media.base.Shared;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One whole compressed picture, or one frame of sound. A source never hands on one that it knows to be damaged. */
public final class AccessUnit extends Shared {
    /** What a decoder needs of other pictures, and they of this one. */
    public enum Role {
        /** Decoding can start here. The unit holds the parameter sets that it needs. */
        KEY,
        /** Like a key frame to a decoder that has forgotten all before it. Its first pictures may be withheld. */
        RECOVERY_POINT,
        /** Later pictures may refer to it. */
        REFERENCE,
        /** Nothing refers to it, so leaving it out harms no other picture. */
        DISPOSABLE
    }

    private final Track track;
    private final Role role;
    private final long timestamp;
    private final long arrivalNanos;
    private final boolean afterLoss;
    private final ByteBuffer data;
    private final Runnable releaseData;
    private @Nullable Transit transit;

    /**
     * Takes ownership of the data.
     *
     * @param data a direct buffer, from its position to its limit; H.264 and H.265 are in Annex B form
     * @param releaseData gives the buffer back to its pool, on any thread
     */
    public AccessUnit(
            Track track,
            Role role,
            long timestamp,
            long arrivalNanos,
            boolean afterLoss,
            ByteBuffer data,
            Runnable releaseData) {
        if (!data.isDirect()) {
            throw new IllegalArgumentException("a decoder can read only direct buffers");
        }
        this.track = track;
        this.role = role;
        this.timestamp = timestamp;
        this.arrivalNanos = arrivalNanos;
        this.afterLoss = afterLoss;
        this.data = data;
        this.releaseData = releaseData;
    }

    public Track track() {
        return track;
    }

    public Role role() {
        return role;
    }

    /** Whether decoding can start here. */
    public boolean isKey() {
        return role == Role.KEY || role == Role.RECOVERY_POINT;
    }

    /**
     * The camera's time in ticks of the track's clock. It starts at the first picture's own RTP time, unsigned, so its
     * low 32 bits can be compared across connections. It never wraps, and goes on by arrival time over a clock's jump.
     */
    public long timestamp() {
        return timestamp;
    }

    /** Only its source calls this, before it hands the unit on. */
    public AccessUnit with(@Nullable Transit known) {
        transit = known;
        return this;
    }

    /** Null where timestamp and arrival are all that is known, as in RTP. */
    public @Nullable Transit transit() {
        return transit;
    }

    /** When the unit's first byte arrived. If its source paces it, when it was handed on. */
    public long arrivalNanos() {
        return arrivalNanos;
    }

    /** Whether data went missing between the previous unit and this one. */
    public boolean afterLoss() {
        return afterLoss;
    }

    /** Valid until closed. All owners see the same buffer, so none may move its position. */
    public ByteBuffer data() {
        return data;
    }

    public int sizeBytes() {
        return data.remaining();
    }

    @Override
    protected void release() {
        releaseData.run();
    }
}
