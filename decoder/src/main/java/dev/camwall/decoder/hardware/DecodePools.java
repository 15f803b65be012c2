package dev.camwall.decoder.hardware;

import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.decoder.pool.Lane;
import dev.camwall.media.base.NanoClock;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * The decode workers. Those that wait for the hardware are apart from those that compute, so that a queue for the one
 * never delays the other.
 *
 * @param hardware has no workers on a machine without a hardware decoder
 */
public record DecodePools(DecodePool cpu, DecodePool hardware, HardwareCapacity capacity) implements AutoCloseable {
    private static final int MAX_HARDWARE_WORKERS = 32;

    /** Beside a hardware decoder, some cores are kept for its streams' network and drawing, however busy the rest are. */
    public static DecodePools start(Backend backend, NanoClock clock) {
        int cores = Runtime.getRuntime().availableProcessors();
        boolean alone = backend == Backend.SOFTWARE;
        return new DecodePools(
                new DecodePool("camwall-decode", alone ? cores : cores - cores / 4, clock),
                new DecodePool("camwall-hwdec", alone ? 0 : Math.min(MAX_HARDWARE_WORKERS, 2 * cores), clock),
                new HardwareCapacity());
    }

    public void replaceStuck(Consumer<Thread> onStuck) {
        cpu.replaceStuckWorkers(onStuck);
        hardware.replaceStuckWorkers(onStuck);
    }

    /** Its tasks take a turn on a CPU worker, before the cameras. It holds one at a time. */
    public Executor firstInLine() {
        AtomicReference<Runnable> task = new AtomicReference<>();
        Lane lane = cpu.newLane(() -> {
            Optional.ofNullable(task.getAndSet(null)).ifPresent(Runnable::run);
            return false;
        });
        lane.setUrgent(true);
        return next -> {
            task.set(next);
            lane.wake();
        };
    }

    /** The hardware's workers do not count, since streams leave those that are stuck. */
    public boolean canWork() {
        return cpu.canWork();
    }

    @Override
    public void close() {
        cpu.close();
        hardware.close();
    }
}
