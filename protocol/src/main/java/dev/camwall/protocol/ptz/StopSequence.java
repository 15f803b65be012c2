package dev.camwall.protocol.ptz;

import dev.camwall.media.control.Velocity;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.soap.Rejection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stops a camera in both ways, since some fault at Stop or ignore it, and others ignore a speed of zero. It tries until
 * the camera confirms. It runs on the device's thread.
 */
final class StopSequence {
    private static final long FIRST_RETRY_MILLIS = 200;
    private static final long LONGEST_RETRY_MILLIS = 3000;

    /** A camera that answers both requests with a fault for some 20 s will go on doing so. */
    private static final int MAX_REJECTIONS = 10;

    /** One that takes Stop and faults at a speed of zero has most likely stopped. */
    private static final int MAX_ZERO_REJECTIONS = 3;

    /** Completes once no request of this sequence is under way, and it will send no more. */
    final CompletableFuture<Void> over = new CompletableFuture<>();

    private final OnvifDevice device;
    private final PtzNode node;
    private final MoveSender moves;
    private final Consumer<Optional<Throwable>> onOutcome;
    private long retryMillis = FIRST_RETRY_MILLIS;
    private int rejections;
    private @Nullable Future<?> retry;
    private boolean abandoned;

    StopSequence(OnvifDevice device, PtzNode node, MoveSender moves, Consumer<Optional<Throwable>> onOutcome) {
        this.device = device;
        this.node = node;
        this.moves = moves;
        this.onOutcome = onOutcome;
    }

    void start() {
        retry = null;
        var unused = failureOf(moves.send(node, Velocity.STILL, () -> true))
                .thenCompose(ofZero -> failureOf(device.call(node.stop())).thenAccept(ofStop -> judge(ofZero, ofStop)));
    }

    /** For a newer order. */
    void abandon() {
        abandoned = true;
        if (retry != null) {
            retry.cancel(false);
            over.complete(null);
        }
    }

    /** The newer order was withdrawn before it was sent. */
    void resume() {
        abandoned = false;
    }

    /** Whether its requests are out now. */
    boolean isUnderWay() {
        return retry == null && !over.isDone();
    }

    private static CompletableFuture<Optional<Throwable>> failureOf(CompletableFuture<?> call) {
        return call.handle((reply, failure) -> Optional.ofNullable(failure));
    }

    private void judge(Optional<Throwable> ofZero, Optional<Throwable> ofStop) {
        // The one that was lost may be the one that this camera obeys.
        Optional<Throwable> lost = Stream.concat(ofZero.stream(), ofStop.stream())
                .filter(failure ->
                        Rejection.kindOf(failure) == null || Rejection.kindOf(failure) == Rejection.Kind.BUSY)
                .findFirst();
        Optional<Throwable> failure = lost.or(() -> ofZero.isPresent() ? ofStop : Optional.empty());
        onOutcome.accept(failure);
        int limit = ofStop.isEmpty() ? MAX_ZERO_REJECTIONS : MAX_REJECTIONS;
        if (abandoned || (lost.isEmpty() && (ofZero.isEmpty() || ++rejections >= limit))) {
            over.complete(null);
        } else {
            retry = device.thread().schedule(this::start, retryMillis, TimeUnit.MILLISECONDS);
            retryMillis = Math.min(LONGEST_RETRY_MILLIS, 2 * retryMillis);
        }
    }
}
