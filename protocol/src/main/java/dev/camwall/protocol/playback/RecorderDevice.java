package dev.camwall.protocol.playback;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.base.NanoClock;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;

/** What a recorder's channels share: its thread, its clock, and the sessions that are still taking their leave. */
public final class RecorderDevice {
    final ScheduledExecutorService thread;
    final NanoClock nanos;
    final RecorderClock clock;
    private CompletableFuture<Void> left = completedFuture(null);

    /** {@code time} reads the device's clock in whole seconds, on the thread. It gives empty if the device does not tell. */
    public RecorderDevice(
            ScheduledExecutorService thread,
            NanoClock nanos,
            InstantSource calendar,
            Supplier<CompletableFuture<Optional<Instant>>> time) {
        this.thread = thread;
        this.nanos = nanos;
        this.clock = new RecorderClock(time, calendar, nanos, thread);
    }

    /** Any thread, like the next. */
    synchronized void onLeaving(CompletableFuture<Void> session) {
        left = CompletableFuture.allOf(left, session);
    }

    /** A session that has not yet been torn down still counts against the device's limit. */
    synchronized CompletableFuture<Void> left() {
        return left;
    }
}
