package dev.camwall.decoder.pool;

import dev.camwall.media.base.NanoClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A fixed number of workers, which the feeds take in turns. One that sticks is replaced, up to a cap. */
public final class DecodePool implements AutoCloseable {
    /** Closing a hardware decoder behind 31 others may take two seconds, and no other step comes near that. */
    public static final long STUCK_NANOS = 5_000_000_000L;

    static final int MAX_REPLACEMENTS = 8;

    private final String name;
    private final int size;
    private final NanoClock clock;
    private final RunQueue queue = new RunQueue();
    private final List<Worker> workers = new ArrayList<>();
    private final IdleCores idleCores = IdleCores.ofThisMachine();
    private int started;
    private int replacements;
    private long busyNanosOfEnded;

    public DecodePool(String name, int workerCount, NanoClock clock) {
        this.name = name;
        this.size = workerCount;
        this.clock = clock;
        for (int i = 0; i < workerCount; i++) {
            startWorker();
        }
    }

    private void startWorker() {
        workers.add(Worker.start(name + "-" + ++started, queue, clock));
    }

    /**
     * Makes one feed's place in the pool.
     *
     * @param step does one frame's work, and says whether more is waiting
     */
    public Lane newLane(BooleanSupplier step) {
        return new Lane(queue, step, false);
    }

    /** The same for work that gives way to the feeds. While they keep the workers busy, it gets few turns. */
    public Lane newBackgroundLane(BooleanSupplier step) {
        return new Lane(queue, step, true);
    }

    /** The lane's next turn, and those after it, are taken here. Call from its step. */
    public void adopt(Lane lane) {
        lane.queueAt(queue);
    }

    public int size() {
        return size;
    }

    /** What a stream could have beyond its one worker. */
    public IdleCores idleCores() {
        return idleCores;
    }

    /** The time that all workers have spent on steps so far. */
    public synchronized long busyNanos() {
        return busyNanosOfEnded + workers.stream().mapToLong(Worker::busyNanos).sum();
    }

    /**
     * Call often. A thread cannot be stopped inside native code, so a stuck one is left with its lane, and ends if its
     * step ever does.
     *
     * @param onStuck hears of each stuck thread once
     */
    public synchronized void replaceStuckWorkers(Consumer<Thread> onStuck) {
        long now = clock.nanos();
        for (Worker worker : List.copyOf(workers)) {
            if (!worker.thread().isAlive()) {
                workers.remove(worker);
                busyNanosOfEnded += worker.busyNanos();
                if (worker.isRetired()) {
                    replacements--;
                } else if (!queue.isClosed()) {
                    startWorker();
                }
            } else {
                if (worker.turnsOutStuck(now - STUCK_NANOS)) {
                    onStuck.accept(worker.thread());
                }
                if (worker.isStuck() && replacements < MAX_REPLACEMENTS && worker.retire()) {
                    replacements++;
                    startWorker();
                }
            }
        }
    }

    /** False once every worker is stuck and no more may be started. */
    public synchronized boolean canWork() {
        return workers.stream().anyMatch(worker -> !worker.isStuck());
    }

    /** Steps that are under way are interrupted; no other starts. */
    @Override
    public synchronized void close() {
        queue.close();
        workers.forEach(worker -> worker.thread().interrupt());
    }
}
