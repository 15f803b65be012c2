package dev.camwall.client.camera.decode;

import dev.camwall.media.stream.StreamFault.Cause;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/** One camera's running totals. Any thread. */
@SuppressWarnings("EnumOrdinal")
public final class CameraCounters {
    public final AtomicLong bytes = new AtomicLong();
    public final AtomicLong packetsLost = new AtomicLong();
    public final AtomicLong strayBytes = new AtomicLong();
    public final AtomicLong received = new AtomicLong();
    public final AtomicLong decoded = new AtomicLong();
    public final AtomicLong presented = new AtomicLong();

    /** Of the decoded frames, those without the loop filter. */
    public final AtomicLong unfiltered = new AtomicLong();

    public final AtomicLong activeNanos = new AtomicLong();

    /** Those that we gave up because they had fallen behind. */
    public final AtomicLong lateConnections = new AtomicLong();

    private final AtomicLongArray drops = new AtomicLongArray(Drop.values().length);
    private final AtomicLongArray faults = new AtomicLongArray(Cause.values().length);

    public void countDrop(Drop reason) {
        drops.incrementAndGet(reason.ordinal());
    }

    public long dropped(Drop reason) {
        return drops.get(reason.ordinal());
    }

    public void countFault(Cause cause) {
        faults.incrementAndGet(cause.ordinal());
    }

    /** Each is followed by another try. */
    public long faults(Cause cause) {
        return faults.get(cause.ordinal());
    }
}
