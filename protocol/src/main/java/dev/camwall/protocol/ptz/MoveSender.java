package dev.camwall.protocol.ptz;

import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.camwall.media.control.Velocity;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.Rejection.Kind;
import dev.camwall.protocol.soap.Xml;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Sends ContinuousMove with its Timeout, and again without it to a camera that answers with a fault (Bosch). Faults have
 * no common wording, so any counts. It runs on the device's thread.
 */
final class MoveSender {
    /** The fault may have had another cause, and only a Timeout stops the camera if this program is killed. */
    private static final long OMITTED_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final OnvifDevice device;
    private long omittedUntilNanos;

    MoveSender(OnvifDevice device) {
        this.device = device;
        omittedUntilNanos = device.nanos();
    }

    /** The second request goes out only if the move is still wanted by then. */
    CompletableFuture<Xml> send(PtzNode node, Velocity velocity, BooleanSupplier stillWanted) {
        boolean withTimeout = device.nanos() - omittedUntilNanos >= 0;
        return device.call(node.move(velocity, withTimeout)).exceptionallyCompose(failure -> {
            Kind kind = Rejection.kindOf(failure);
            if ((kind != Kind.OTHER && kind != Kind.UNSUPPORTED) || !stillWanted.getAsBoolean()) {
                return failedFuture(failure);
            }
            return device.call(node.move(velocity, !withTimeout)).thenApply(reply -> {
                omittedUntilNanos = device.nanos() + (withTimeout ? OMITTED_NANOS : 0);
                return reply;
            });
        });
    }
}
