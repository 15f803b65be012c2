package dev.camwall.client.camera.ring;

import dev.camwall.media.base.Shared;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.ClockFit;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Units that do not expire while this is open, numbered in decoding order from a key frame. Any thread. */
public final class Recording extends Shared {
    private final RingMemory ringMemory;
    private final List<UnitRun.Entry> entries;
    private final List<UnitRun> runs;
    private final long[] timestamps;
    private final long[] takenNanos;

    /** Under the ring memory's lock. */
    Recording(RingMemory ringMemory, List<UnitRun.Entry> entries) {
        this.ringMemory = ringMemory;
        this.entries = entries;
        runs = entries.stream().map(UnitRun.Entry::run).distinct().toList();
        runs.forEach(UnitRun::retain);
        timestamps = entries.stream().mapToLong(UnitRun.Entry::timestamp).toArray();
        for (int first = 0, end = 1; first < size(); end++) {
            if (end == size() || startsTake(end)) {
                correctClock(first, end);
                first = end;
            }
        }
        // A run's quickest picture ties the camera's clock to ours.
        Map<UnitRun, Long> origins = new HashMap<>();
        for (int unit = 0; unit < size(); unit++) {
            origins.merge(entries.get(unit).run(), entries.get(unit).sentNanos() - cameraNanos(unit), Math::min);
        }
        takenNanos = IntStream.range(0, size())
                .mapToLong(unit ->
                        Objects.requireNonNull(origins.get(entries.get(unit).run())) + cameraNanos(unit))
                .toArray();
    }

    /** Brings one take's timestamps to the speed of real time. They keep their order, which B-frames need. */
    private void correctClock(int first, int end) {
        UnitRun.Entry start = entries.get(first);
        int clockRate = start.run().track.clockRate();
        ClockFit fit = new ClockFit(clockRate);
        entries.subList(first, end).forEach(entry -> fit.add(entry.sentNanos(), entry.timestamp()));
        fit.rates().filter(ClockFit.Rates::isClockWrong).ifPresent(rates -> {
            for (int unit = first; unit < end; unit++) {
                double ticks = rates.speed() > 0
                        ? (double) (timestamps[unit] - start.timestamp()) / rates.speed()
                        : (double) (entries.get(unit).sentNanos() - start.sentNanos()) / 1e9 * clockRate;
                timestamps[unit] = start.timestamp() + Math.round(ticks);
            }
        });
    }

    private long cameraNanos(int unit) {
        return Math.round(
                (double) timestamps[unit] * 1e9 / entries.get(unit).run().track.clockRate());
    }

    public int size() {
        return entries.size();
    }

    public boolean isKey(int unit) {
        return entries.get(unit).isKey();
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

    /** A copy, which the caller closes. Its timestamp runs at the track's stated rate, even if the camera's did not. */
    public AccessUnit read(int unit) {
        UnitRun.Entry entry = entries.get(unit);
        ByteBuf buffer = ByteBufAllocator.DEFAULT.directBuffer(entry.size());
        ByteBuffer data = buffer.nioBuffer(0, entry.size());
        synchronized (ringMemory) {
            entry.run().read(entry.offset(), data);
        }
        return new AccessUnit(
                entry.run().track, entry.role(), timestamps[unit], takenNanos[unit], false, data, buffer::release);
    }

    @Override
    protected void release() {
        synchronized (ringMemory) {
            runs.forEach(UnitRun::release);
        }
    }
}
