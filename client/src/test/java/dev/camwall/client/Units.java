package dev.camwall.client;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;

/** Access units with times and sizes, and no picture in them. */
public final class Units {
    public static final long MILLI = 1_000_000;
    public static final long SECOND = 1000 * MILLI;
    public static final Track TRACK = new Track(Codec.H264, 90_000);

    private static final ByteBuffer BYTES = ByteBuffer.allocateDirect(1 << 20);

    private Units() {}

    public static AccessUnit of(
            Role role, long ticks, long arrivalNanos, int size, boolean afterLoss, Runnable onRelease) {
        return new AccessUnit(TRACK, role, ticks, arrivalNanos, afterLoss, BYTES.slice(0, size), onRelease);
    }
}
