package dev.camwall.client.wall;

import dev.camwall.client.journal.Troubles;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.base.Progress;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows every long-lived thread from the wall's own. The wall counts as running until an instant that only all its
 * vital threads together move on, so whoever compares that with the clock learns that any of them has stopped. Wall
 * thread, unless noted.
 */
public final class ThreadMonitor {
    /**
     * A time in which the wall did not run.
     *
     * @param cause completes "The wall was"
     */
    public record Stop(long fromNanos, long toNanos, String cause) {}

    /** With the time between two rounds, a stop shows within 3 s. */
    public static final long LEASE_NANOS = 2_500_000_000L;

    /** Longer than the signs of life of a sound thread are apart, and shorter than a picture usually stays live. */
    private static final long LAG_NANOS = 1_200_000_000;

    private static final long MINOR_CHECK_NANOS = 500_000_000;
    private static final Logger LOG = LoggerFactory.getLogger(ThreadMonitor.class);

    private static final class Watched {
        final Duty duty;
        final Progress progress;
        long movedNanos;

        Watched(Duty duty, Progress progress, long nowNanos) {
            this.duty = duty;
            this.progress = progress;
            movedNanos = nowNanos;
        }
    }

    private final NanoClock clock;
    private final Troubles troubles;
    private final List<Watched> threads = new CopyOnWriteArrayList<>();
    private volatile long runningUntilNanos;
    private @Nullable Duty slowest;
    private volatile boolean seenStuck;
    private long checkedNanos;
    private long minorCheckedNanos;
    private boolean started;
    private boolean ownStop;
    private @Nullable Stop stop;

    public ThreadMonitor(NanoClock clock) {
        this.clock = clock;
        troubles = new Troubles(clock);
        minorCheckedNanos = clock.nanos();
        runningUntilNanos = minorCheckedNanos + LEASE_NANOS;
    }

    /** Where a thread is, for the log. */
    public static String stackOf(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .map(frame -> "\n\tat " + frame)
                .collect(Collectors.joining("", thread.getName() + " is " + thread.getState(), ""));
    }

    /** What is wrong with the wall itself, which includes its halted threads. Any thread. */
    public Troubles troubles() {
        return troubles;
    }

    /** Any thread. Running the result ends the watch. */
    public Runnable watch(Duty duty, Progress progress) {
        Watched watched = new Watched(duty, progress, clock.nanos());
        threads.add(watched);
        return () -> threads.remove(watched);
    }

    /** Any thread. */
    public long runningUntilNanos() {
        return runningUntilNanos;
    }

    /** Any thread. */
    public boolean isRunning() {
        return clock.nanos() - runningUntilNanos <= 0;
    }

    /** For a thread that runs while the wall does not, which proves that the process is not paused. */
    public void onSeenStuck() {
        seenStuck = true;
    }

    /** Whether a vital thread is behind, though perhaps not yet so far that the wall has stopped. */
    public boolean lags(long nowNanos) {
        return nowNanos - (runningUntilNanos - LEASE_NANOS) > LAG_NANOS;
    }

    /** Whether the last check came long after the one before it. */
    public boolean wasPaused() {
        return ownStop;
    }

    /** Call several times a second. Returns a stop that has just ended. */
    public Optional<Stop> check(long nowNanos) {
        ownStop = started && nowNanos - checkedNanos > LAG_NANOS;
        long ranUntil = runningUntilNanos - LEASE_NANOS;
        if (ownStop || !started) {
            // Nobody was asking them, and they may have been paused too.
            threads.stream()
                    .filter(thread -> !thread.duty.vital || !started)
                    .forEach(thread -> thread.movedNanos = nowNanos);
        }
        if (ownStop && stop == null) {
            stop = new Stop(ranUntil, nowNanos, seenStuck ? "stuck" : "paused");
        }
        started = true;
        checkedNanos = nowNanos;
        long oldest = checkVital(nowNanos);
        runningUntilNanos = oldest + LEASE_NANOS;
        if (nowNanos - minorCheckedNanos >= MINOR_CHECK_NANOS) {
            minorCheckedNanos = nowNanos;
            checkMinor(nowNanos);
        }
        Duty late = slowest;
        if (stop == null && late != null && nowNanos - oldest > LEASE_NANOS) {
            stop = new Stop(oldest, nowNanos, "stuck: " + late.words + " had stopped");
        }
        Stop ended = stop;
        if (ended == null || lags(nowNanos)) {
            return Optional.empty();
        }
        stop = null;
        seenStuck = false;
        return Optional.of(new Stop(ended.fromNanos, nowNanos, ended.cause));
    }

    private long checkVital(long nowNanos) {
        long oldest = nowNanos;
        Duty late = null;
        for (Watched thread : threads) {
            if (thread.duty.vital) {
                thread.movedNanos = thread.progress.hasMoved() ? nowNanos : thread.movedNanos;
                if (thread.movedNanos - oldest < 0) {
                    oldest = thread.movedNanos;
                    late = thread.duty;
                }
            }
        }
        slowest = nowNanos - oldest > LAG_NANOS ? late : null;
        return oldest;
    }

    private void checkMinor(long nowNanos) {
        Set<Duty> halted = EnumSet.noneOf(Duty.class);
        for (Watched thread : threads) {
            if (!thread.duty.vital) {
                thread.movedNanos = thread.progress.hasMoved() ? nowNanos : thread.movedNanos;
                if (nowNanos - thread.movedNanos > thread.duty.patienceNanos) {
                    halted.add(thread.duty);
                }
            }
        }
        for (Duty duty : Duty.values()) {
            if (halted.contains(duty)) {
                if (troubles.report(duty.name(), duty.words)) {
                    LOG.error("{}", duty.words);
                }
            } else if (troubles.clear(duty.name())) {
                LOG.info("No longer so: {}", duty.words);
            }
        }
    }
}
