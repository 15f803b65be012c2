package dev.camwall.protocol.playback;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.base.NanoClock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Measures how far a recorder's clock is ahead of this computer's. It runs on the device's thread. */
final class RecorderClock {
    private static final long FRESH_NANOS = TimeUnit.MINUTES.toNanos(5);
    private static final long POLL_MILLIS = 100;
    private static final int MAX_POLLS = 10;
    private static final Duration TOLERANCE = Duration.ofMillis(200);

    /** A reading in whole seconds tells only that the offset lies between two values. */
    private record Bounds(Instant reading, Duration least, Duration most) {
        boolean allow(Duration offset) {
            return least.minus(TOLERANCE).compareTo(offset) <= 0 && offset.compareTo(most.plus(TOLERANCE)) <= 0;
        }

        Bounds narrowedBy(Bounds later) {
            Duration from = Collections.max(List.of(least, later.least));
            Duration to = Collections.min(List.of(most, later.most));
            return from.compareTo(to) <= 0 ? new Bounds(later.reading, from, to) : later;
        }

        Duration middle() {
            return least.plus(most).dividedBy(2).truncatedTo(ChronoUnit.MILLIS);
        }
    }

    private final Supplier<CompletableFuture<Optional<Instant>>> time;
    private final InstantSource calendar;
    private final NanoClock nanos;
    private final Executor afterPause;
    private @Nullable CompletableFuture<Duration> latest;
    private long latestNanos;
    private volatile @Nullable Duration measured;

    RecorderClock(
            Supplier<CompletableFuture<Optional<Instant>>> time,
            InstantSource calendar,
            NanoClock nanos,
            Executor thread) {
        this.time = time;
        this.calendar = calendar;
        this.nanos = nanos;
        this.afterPause = CompletableFuture.delayedExecutor(POLL_MILLIS, TimeUnit.MILLISECONDS, thread);
    }

    /** Any thread. */
    Optional<Duration> measured() {
        return Optional.ofNullable(measured);
    }

    /** Zero for a device that does not tell its time. */
    CompletableFuture<Duration> offset() {
        if (latest == null || latest.isCompletedExceptionally() || nanos.nanos() - latestNanos >= FRESH_NANOS) {
            latestNanos = nanos.nanos();
            latest = read().thenCompose(first -> first.map(this::settle).orElse(completedFuture(Duration.ZERO)));
        }
        return latest;
    }

    /** An offset that still fits is kept, so that a picture's time stays the same from one read to the next. */
    private CompletableFuture<Duration> settle(Bounds first) {
        Duration known = measured().orElse(Duration.ZERO);
        return (first.allow(known) ? completedFuture(known) : awaitTick(first, MAX_POLLS))
                .thenApply(offset -> measured = offset);
    }

    /** The moment at which the device's second changes gives the fraction. */
    private CompletableFuture<Duration> awaitTick(Bounds known, int polls) {
        return completedFuture(null)
                .thenComposeAsync(paused -> read(), afterPause)
                .thenCompose(next -> {
                    Bounds narrowed = next.map(known::narrowedBy).orElse(known);
                    return polls > 1 && narrowed.reading.equals(known.reading)
                            ? awaitTick(narrowed, polls - 1)
                            : completedFuture(narrowed.middle());
                });
    }

    private CompletableFuture<Optional<Bounds>> read() {
        Instant before = calendar.instant();
        return time.get()
                .thenApply(told -> told.map(reading -> new Bounds(
                        reading,
                        Duration.between(calendar.instant(), reading),
                        Duration.between(before, reading.plusSeconds(1)))));
    }
}
