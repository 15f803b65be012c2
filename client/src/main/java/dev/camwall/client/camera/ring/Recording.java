package dev.camwall.client.camera.ring;

import dev.camwall.media.base.Shared;
import dev.camwall.media.stream.AccessUnit;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Units that do not expire while this is open, numbered in decoding order from a key frame. Any thread. */
public final class Recording extends Shared {
    private final RingMemory ringMemory;
    private final List<UnitRun.Entry> entries;
    private final List<UnitRun> runs;
    private final long[] takenNanos;

    /** Under the ring memory's lock. */
    Recording(RingMemory ringMemory, List<UnitRun.Entry> entries) {
        this.ringMemory = ringMemory;
        this.entries = entries;
        runs = entries.stream().map(UnitRun.Entry::run).distinct().toList();
        runs.forEach(UnitRun::retain);
        // A run's quickest picture ties the camera's clock to ours.
        Map<UnitRun, Long> origins = new HashMap<>();
        entries.forEach(entry -> origins.merge(entry.run(), entry.sentNanos() - cameraNanos(entry), Math::min));
        takenNanos = entries.stream()
                .mapToLong(entry -> Objects.requireNonNull(origins.get(entry.run())) + cameraNanos(entry))
                .toArray();
    }

    private static long cameraNanos(UnitRun.Entry entry) {
        return Math.round(entry.timestamp() * 1e9 / entry.run().track.clockRate());
    }

    public int size() {
        return entries.size();
    }

    public boolean isKey(int unit) {
        return entries.get(unit).isKey();
    }

    public long timestamp(int unit) {
        return entries.get(unit).timestamp();
    }

    /** When the camera sent the picture, as far as the wall's clock can tell. */
    public long takenNanos(int unit) {
        return takenNanos[unit];
    }

    /** Whether the unit is from another stream or connection than the one before it. */
    public boolean startsTake(int unit) {
        UnitRun run = entries.get(unit).run();
        return unit == 0
                || entries.get(unit - 1).run().recorder != run.recorder
                || entries.get(unit - 1).run().take != run.take;
    }

    /** Whether a decoder must start again here. */
    public boolean followsGap(int unit) {
        return startsTake(unit)
                || entries.get(unit).run().number - entries.get(unit - 1).run().number > 1;
    }

    /** A copy, which the caller closes. */
    public AccessUnit read(int unit) {
        UnitRun.Entry entry = entries.get(unit);
        ByteBuf buffer = ByteBufAllocator.DEFAULT.directBuffer(entry.size());
        ByteBuffer data = buffer.nioBuffer(0, entry.size());
        synchronized (ringMemory) {
            entry.run().read(entry.offset(), data);
        }
        return new AccessUnit(
                entry.run().track, entry.role(), entry.timestamp(), takenNanos[unit], false, data, buffer::release);
    }

    @Override
    protected void release() {
        synchronized (ringMemory) {
            runs.forEach(UnitRun::release);
        }
    }
}
