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
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps one pull point alive on a device, through its reboots, until closed. It runs on the device's thread. */
final class PullPointSubscription {
    private static final Duration LIFE = Duration.ofSeconds(60);

    /** With a pull's own patience, it is how soon a device that has lost power is missed. */
    private static final long CHECK_MILLIS = 2000;

    private static final long FIRST_RETRY_MILLIS = 500;
    private static final long LONGEST_RETRY_MILLIS = 4000;
    private static final long UNSUPPORTED_RETRY_MILLIS = 60_000;

    /** After so many unanswered pulls in a row, the pull point is replaced. */
    private static final int MAX_SILENCES = 3;

    interface Listener {
        /** A pull has been answered. The first from a pull point begins to tell how things stand. */
        void onPulled(DeviceDescription device, TopicSet topics, List<Xml> notifications, boolean first);

        void onFault(StreamFault fault);

        void onUnsupported(StreamFault fault);
    }

    private final OnvifDevice device;
    private final Listener listener;
    private @Nullable PullPoint point;
    private @Nullable TopicSet topics;
    private PullPacing pacing = new PullPacing();
    private boolean hasService;
    private boolean absoluteTimes;
    private boolean pulledFromPoint;
    private int silences;

    /** It has brought a message after a silence, so it is one that keeps a pull until something happens. */
    private boolean holdsPulls;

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
        hasService = true;
        var unused = device.describe()
                .thenCompose(found -> {
                    hasService = found.services().has(Service.EVENTS);
                    return livePoint(found)
                            .thenCompose(live -> readTopics(found).thenCompose(read -> pull(found, live)));
                })
                .whenComplete((count, failure) -> {
                    if (failure != null) {
                        onFailure(failure);
                    } else {
                        stepAfter(
                                count >= PullPoint.MESSAGE_LIMIT
                                        ? PullPacing.SPACING_NANOS / 10
                                        : startNanos + PullPacing.SPACING_NANOS - device.nanos());
                    }
                });
    }

    /** It is asked once the user is known to be allowed events. Without an answer, values tell which item is a state. */
    private CompletableFuture<?> readTopics(DeviceDescription found) {
        if (topics != null || closed) {
            return completedFuture(null);
        }
        return device.call(PullPoint.properties(found.services()))
                .handle((reply, failure) -> topics = failure == null ? TopicSet.read(reply) : TopicSet.NONE);
    }

    private CompletableFuture<PullPoint> livePoint(DeviceDescription found) {
        PullPoint present = point;
        if (present == null || silences >= MAX_SILENCES) {
            drop();
            return subscribe(found, true);
        } else if (device.nanos() - renewNanos < 0) {
            return completedFuture(present);
        }
        // Where Renew does not work, a new subscription takes over before the old one has run out.
        return device.callIfOffered(present.renew(termination()))
                .thenCompose(reply -> reply.isPresent() && planRenewal(reply.get())
                        ? completedFuture(present)
                        : device.callIfOffered(present.pull(0)).thenCompose(last -> {
                            last.ifPresent(messages -> deliver(found, messagesIn(messages)));
                            drop();
                            return subscribe(found, true);
                        }));
    }

    /** A duration is tried first, as it does not depend on the device's clock. Some devices refuse or misread one. */
    private CompletableFuture<PullPoint> subscribe(DeviceDescription found, boolean mayChangeForm) {
        SoapRequest request = PullPoint.create(found.services(), termination());
        return device.call(request)
                .thenApply(reply -> {
                    PullPoint made = PullPoint.read(found.services(), reply);
                    point = made;
                    pulledFromPoint = false;
                    silences = 0;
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
        long sentNanos = device.nanos();
        return device.call(live.pull(Math.min(pacing.pullSeconds(sentNanos), Math.max(1, left))))
                .thenApply(reply -> {
                    pacing.onAnswer();
                    List<Xml> messages = messagesIn(reply);
                    holdsPulls |= silences > 0 && !messages.isEmpty();
                    silences = 0;
                    return messages;
                })
                .exceptionallyCompose(failure -> afterUnanswered(live, failure, device.nanos() - sentNanos))
                .thenApply(notifications -> {
                    if (silences == 0 || pulledFromPoint) {
                        return deliver(found, notifications);
                    }
                    listener.onFault(
                            new StreamFault(Cause.NO_ANSWER, "the device keeps the subscription but answers no pull"));
                    return 0;
                });
    }

    /** A pull that a living device leaves unanswered, or hangs up on after a while, is one with no messages. */
    private CompletableFuture<List<Xml>> afterUnanswered(PullPoint live, Throwable failure, long heldNanos) {
        Cause cause = Rejection.faultOf(failure).cause();
        if (cause == Cause.NO_ANSWER && !closed) {
            silences += holdsPulls ? 0 : 1;
            CompletableFuture<List<Xml>> checked = device.call(live.renew(termination()))
                    .thenApply(this::planRenewal)
                    .thenApply(usable -> List.of());
            // A request's own patience begins only once it is connected.
            var unused = device.thread()
                    .schedule(() -> checked.completeExceptionally(failure), CHECK_MILLIS, TimeUnit.MILLISECONDS);
            return checked.exceptionallyCompose(unrenewed -> failedFuture(failure));
        }
        if (cause == Cause.DISCONNECTED && PullPacing.wasHeld(heldNanos)) {
            pacing.onHangUp(heldNanos, device.nanos());
            silences = 0;
            return completedFuture(List.of());
        }
        return failedFuture(failure);
    }

    private static List<Xml> messagesIn(Xml reply) {
        return reply.all("NotificationMessage");
    }

    private int deliver(DeviceDescription found, List<Xml> notifications) {
        boolean first = !pulledFromPoint;
        pulledFromPoint = true;
        retryMillis = FIRST_RETRY_MILLIS;
        listener.onPulled(found, Objects.requireNonNullElse(topics, TopicSet.NONE), notifications, first);
        return notifications.size();
    }

    private void onFailure(Throwable failure) {
        if (closed) {
            return;
        }
        StreamFault fault = Rejection.faultOf(failure);
        // The pull point keeps its messages through a hang-up.
        if (point != null && fault.cause() == Cause.DISCONNECTED && !pacing.isLost()) {
            pacing.onHangUp(0, device.nanos());
            if (pacing.isFailing()) {
                listener.onFault(fault);
            }
            stepAfter(pacing.pauseNanos());
            return;
        }
        // A device that has rebooted may refuse the login for a pull point that it has forgotten.
        boolean forbidden = Rejection.kindOf(failure) == Kind.FORBIDDEN && !(point != null && pacing.hasHungUp());
        // A device has room for few subscriptions, and one that only a network fault cut off would hold a place.
        drop();
        topics = null;
        holdsPulls = false;
        pacing = pacing.afterLoss(device.nanos());
        if (hasService) {
            listener.onFault(fault);
        } else {
            // It may have been starting up, or have failed to list all its services.
            device.outdate();
            listener.onUnsupported(fault);
        }
        stepAfter(TimeUnit.MILLISECONDS.toNanos(forbidden ? UNSUPPORTED_RETRY_MILLIS : retryMillis));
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
