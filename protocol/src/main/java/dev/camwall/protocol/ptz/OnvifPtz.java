package dev.camwall.protocol.ptz;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.soap.Rejection;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Steers one camera. Every call hands over to the device's thread, which owns the fields that are not volatile. */
public final class OnvifPtz implements PanTiltZoom {
    /** Cameras queue what they cannot keep up with, and would then move on after the stop. */
    private static final long SPACING_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final long CLOSE_LIMIT_MILLIS = 900;

    private final OnvifDevice device;
    private final PtzNodePoller poller;
    private final MoveSender moves;
    private volatile Optional<StreamFault> trouble = Optional.empty();

    private Velocity wanted = Velocity.STILL;
    private Velocity sent = Velocity.STILL;
    private @Nullable Preset preset;
    private long sentNanos;
    private @Nullable Future<?> deadMan;
    private @Nullable Future<?> nextSend;
    /** The move or preset that is under way. */
    private CompletableFuture<?> order = completedFuture(null);

    private boolean stoppedSinceOrder;
    /** A move has gone out, and no stop or preset has been confirmed since. */
    private boolean mayBeMoving;

    private final Set<StopSequence> stops = new HashSet<>();
    /** Null once an order may have overtaken it. */
    private @Nullable StopSequence latestStop;

    private boolean closed;

    public OnvifPtz(OnvifDevice device, StreamSelector selector) {
        this.device = device;
        this.poller = new PtzNodePoller(device, selector);
        this.moves = new MoveSender(device);
        sentNanos = device.nanos() - SPACING_NANOS;
        device.thread().execute(poller::read);
    }

    @Override
    public Abilities abilities() {
        return poller.node().map(PtzNode::abilities).orElse(Abilities.NONE);
    }

    @Override
    public Optional<StreamFault> trouble() {
        return trouble.or(poller::fault);
    }

    @Override
    public void move(Velocity velocity, Duration hold) {
        whileOpen(() -> {
            if (!velocity.isStill()) {
                want(velocity, null);
                // Some cameras ignore the time-out in the request.
                deadMan = device.thread().schedule(this::halt, hold.toNanos(), TimeUnit.NANOSECONDS);
                send();
            } else if (!wanted.isStill()) {
                halt();
            }
        });
    }

    @Override
    public void stop() {
        whileOpen(this::halt);
    }

    @Override
    public void goTo(Preset place) {
        whileOpen(() -> {
            // The preset may be refused, and the camera must not turn on.
            if (!wanted.isStill()) {
                halt();
            }
            want(Velocity.STILL, place);
            send();
        });
    }

    private void whileOpen(Runnable action) {
        device.thread().execute(() -> {
            if (!closed) {
                action.run();
            }
        });
    }

    private void want(Velocity velocity, @Nullable Preset place) {
        wanted = velocity;
        preset = place;
        cancel(deadMan);
    }

    /** It does not wait for an order that is under way, and so is sent again after that. */
    private void halt() {
        want(Velocity.STILL, null);
        sent = Velocity.STILL;
        stoppedSinceOrder = true;
        if (latestStop != null && latestStop.isUnderWay()) {
            latestStop.resume();
            return;
        }
        poller.node().ifPresent(node -> {
            List<StopSequence> earlier = List.copyOf(stops);
            StopSequence halt = new StopSequence(device, node, moves, failure -> {
                note(failure);
                mayBeMoving &= failure.isPresent() || !order.isDone() || stops.size() > 1;
            });
            latestStop = halt;
            stops.add(halt);
            earlier.forEach(StopSequence::abandon);
            var unused = halt.over.thenRun(() -> {
                stops.remove(halt);
                send();
            });
            halt.start();
        });
    }

    /** Sends the newest order once nothing is under way that could overtake it, and repeats a move before it runs out. */
    private void send() {
        cancel(nextSend);
        PtzNode node = poller.node().orElse(null);
        Preset place = preset;
        if (node == null || (wanted.isStill() && place == null)) {
            return;
        } else if (!order.isDone() || !stops.isEmpty()) {
            List.copyOf(stops).forEach(StopSequence::abandon);
            return;
        }
        long pause = wanted.equals(sent) && place == null ? node.timeout().toNanos() / 2 : SPACING_NANOS;
        long left = sentNanos + pause - device.nanos();
        if (left > 0) {
            nextSend = device.thread().schedule(this::send, left, TimeUnit.NANOSECONDS);
            return;
        }
        preset = null;
        sent = wanted;
        sentNanos = device.nanos();
        stoppedSinceOrder = false;
        mayBeMoving |= place == null;
        CompletableFuture<?> call =
                place == null ? moves.send(node, wanted, () -> !stoppedSinceOrder) : device.call(node.goTo(place));
        CompletableFuture<?> answered = call.handle((reply, failure) -> {
            note(Optional.ofNullable(failure));
            latestStop = null;
            mayBeMoving &= place == null || failure != null;
            // A preset that fails may have taken the place of a stop.
            if ((stoppedSinceOrder || mayBeMoving) && wanted.isStill()) {
                Preset waiting = preset;
                halt();
                preset = waiting;
            }
            return null;
        });
        order = answered;
        var unused = answered.thenRun(this::send);
    }

    private void note(Optional<Throwable> failure) {
        trouble = failure.map(Rejection::faultOf);
        if (failure.isPresent()) {
            poller.readSoon();
        }
    }

    @Override
    public CompletableFuture<Void> close() {
        return device.submit(this::leave).completeOnTimeout(null, CLOSE_LIMIT_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** A stop that is not confirmed goes on for a minute, as after a reload the program does. */
    private CompletableFuture<Void> leave() {
        closed = true;
        poller.close();
        preset = null;
        if (mayBeMoving || !wanted.isStill()) {
            halt();
        }
        if (!order.isDone() || !stops.isEmpty()) {
            var unused = device.thread()
                    .schedule(() -> List.copyOf(stops).forEach(StopSequence::abandon), 1, TimeUnit.MINUTES);
        }
        return order.thenCompose(answered ->
                CompletableFuture.allOf(stops.stream().map(halt -> halt.over).toArray(CompletableFuture<?>[]::new)));
    }

    private static void cancel(@Nullable Future<?> timer) {
        if (timer != null) {
            timer.cancel(false);
        }
    }
}
