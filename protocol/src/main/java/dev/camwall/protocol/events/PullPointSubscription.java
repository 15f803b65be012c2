package dev.camwall.protocol.events;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.Rejection.Kind;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Xml;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps one pull point alive on a device, through its reboots, until closed. It runs on the device's thread. */
final class PullPointSubscription {
    private static final Duration LIFE = Duration.ofSeconds(60);

    /** A camera that loses power says nothing, and is missed only when a pull has had this long. Some hang up at 10 s. */
    private static final long PULL_SECONDS = 8;

    /** Some devices answer a pull at once, whatever its time-out. */
    private static final long SPACING_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private static final long FIRST_RETRY_MILLIS = 500;
    private static final long LONGEST_RETRY_MILLIS = 4000;
    private static final long UNSUPPORTED_RETRY_MILLIS = 60_000;

    interface Listener {
        /** A pull has been answered. */
        void onPulled(DeviceDescription device, List<Xml> notifications);

        void onFault(StreamFault fault);
    }

    private final OnvifDevice device;
    private final Listener listener;
    private @Nullable PullPoint point;
    private boolean absoluteTimes;
    private boolean pulledFromPoint;
    private long renewNanos;
    private long retryMillis = FIRST_RETRY_MILLIS;
    private @Nullable Future<?> next;
    private boolean closed;

    PullPointSubscription(OnvifDevice device, Listener listener) {
        this.device = device;
        this.listener = listener;
    }

    /** One turn: subscribe or renew if that is due, then pull. */
    void step() {
        long startNanos = device.nanos();
        var unused = device.describe()
                .thenCompose(found -> livePoint(found).thenCompose(live -> pull(found, live)))
                .whenComplete((count, failure) -> {
                    if (failure != null) {
                        onFailure(failure);
                    } else {
                        stepAfter(
                                count >= PullPoint.MESSAGE_LIMIT
                                        ? SPACING_NANOS / 10
                                        : startNanos + SPACING_NANOS - device.nanos());
                    }
                });
    }

    private CompletableFuture<PullPoint> livePoint(DeviceDescription found) {
        PullPoint present = point;
        if (present == null) {
            return subscribe(found, true);
        } else if (device.nanos() - renewNanos < 0) {
            return completedFuture(present);
        }
        // Where Renew does not work, a new subscription takes over before the old one has run out.
        return device.callIfOffered(present.renew(termination()))
                .thenCompose(reply -> reply.isPresent() && planRenewal(reply.get())
                        ? completedFuture(present)
                        : device.callIfOffered(present.pull(0)).thenCompose(last -> {
                            last.ifPresent(messages -> deliver(found, messages));
                            drop();
                            return subscribe(found, true);
                        }));
    }

    /** A duration is tried first, as it does not depend on the device's clock. Some devices refuse or misread one. */
    private CompletableFuture<PullPoint> subscribe(DeviceDescription found, boolean mayChangeForm) {
        if (!found.services().has(Service.EVENTS)) {
            return failedFuture(new Rejection(Kind.FORBIDDEN, Cause.NO_SUCH_STREAM, "the device has no event service"));
        }
        SoapRequest request = PullPoint.create(found.services(), termination());
        return device.call(request)
                .thenApply(reply -> {
                    PullPoint made = PullPoint.read(found.services(), reply);
                    point = made;
                    pulledFromPoint = false;
                    if (!planRenewal(reply) && mayChangeForm) {
                        drop();
                        throw new Rejection(Kind.OTHER, Cause.BAD_REPLY, "the subscription ended at once");
                    }
                    return made;
                })
                .exceptionallyCompose(failure -> {
                    Kind kind = Rejection.kindOf(failure);
                    if (!mayChangeForm || closed || (kind != Kind.OTHER && kind != Kind.UNSUPPORTED)) {
                        return failedFuture(failure);
                    }
                    absoluteTimes = !absoluteTimes;
                    return subscribe(found, false);
                });
    }

    /** Instant spells UTC as Z, which some devices take where they refuse +00:00. */
    private String termination() {
        return absoluteTimes
                ? device.now().plus(LIFE).truncatedTo(ChronoUnit.SECONDS).toString()
                : "PT" + LIFE.toSeconds() + "S";
    }

    /** Returns false if the reply gives the subscription next to no time. */
    private boolean planRenewal(Xml reply) {
        Duration life = PullPoint.lifeIn(reply, device.now()).orElse(LIFE);
        boolean usable = life.toSeconds() > 1;
        renewNanos = device.nanos() + (usable && life.compareTo(LIFE) < 0 ? life : LIFE).toNanos() / 2;
        return usable;
    }

    private CompletableFuture<Integer> pull(DeviceDescription found, PullPoint live) {
        if (closed) {
            return drop().thenApply(gone -> 0).toCompletableFuture();
        }
        // The first is short, so that it is soon known to work.
        long left = pulledFromPoint ? TimeUnit.NANOSECONDS.toSeconds(renewNanos - device.nanos()) : 0;
        return device.call(live.pull(Math.max(1, Math.min(PULL_SECONDS, left)))).thenApply(reply -> {
            pulledFromPoint = true;
            retryMillis = FIRST_RETRY_MILLIS;
            return deliver(found, reply);
        });
    }

    private int deliver(DeviceDescription found, Xml reply) {
        List<Xml> notifications = reply.all("NotificationMessage");
        listener.onPulled(found, notifications);
        return notifications.size();
    }

    private void onFailure(Throwable failure) {
        if (closed) {
            return;
        }
        Kind kind = Rejection.kindOf(failure);
        // A device has room for few subscriptions, and one that only a network fault cut off would hold a place.
        drop();
        listener.onFault(Rejection.faultOf(failure));
        stepAfter(TimeUnit.MILLISECONDS.toNanos(kind == Kind.FORBIDDEN ? UNSUPPORTED_RETRY_MILLIS : retryMillis));
        retryMillis = Math.min(LONGEST_RETRY_MILLIS, 2 * retryMillis);
    }

    private void stepAfter(long nanos) {
        if (!closed) {
            next = device.thread().schedule(this::step, nanos, TimeUnit.NANOSECONDS);
        }
    }

    private CompletionStage<Void> drop() {
        PullPoint old = point;
        point = null;
        return old == null
                ? completedFuture(null)
                : device.call(old.unsubscribe()).handle((reply, failure) -> null);
    }

    CompletionStage<Void> close() {
        closed = true;
        if (next != null) {
            next.cancel(false);
        }
        return drop();
    }
}
