package dev.camwall.protocol.onvif;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.Poster;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.soap.DeviceClock;
import dev.camwall.protocol.soap.Gate;
import dev.camwall.protocol.soap.Message;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.Rejection.Kind;
import dev.camwall.protocol.soap.Wire;
import dev.camwall.protocol.soap.Xml;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One device under one login, which all its cameras' streams, steering and events share. Call it on {@link #thread},
 * where its futures complete too.
 */
public final class OnvifDevice {
    /** The channels of a recorder all fail at once, and one new description serves them all. */
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** A device may count a forbidden request as a wrong password. */
    private static final long FORBIDDEN_NANOS = TimeUnit.MINUTES.toNanos(15);

    final Audience audience = new Audience();

    private final Endpoint endpoint;
    private final NanoClock nanos;
    private final ScheduledExecutorService thread;
    private final DeviceClock clock;
    private final Wire wire;
    private final Gate gate;
    private final Introduction introduction;
    private final Map<String, Long> forbiddenNanos = new HashMap<>();
    private @Nullable CompletableFuture<Description> description;
    private long describedNanos;
    private CompletableFuture<?> lookUps = completedFuture(null);

    OnvifDevice(
            Network network,
            Endpoint endpoint,
            @Nullable Credentials login,
            Trust trust,
            GuardedStream guard,
            ScheduledExecutorService thread) {
        this.endpoint = endpoint;
        this.nanos = network.clock();
        this.thread = thread;
        clock = new DeviceClock(nanos, Clock.systemUTC());
        wire = new Wire(new Poster(network, endpoint.url(), trust, Xml.MAX_BYTES, audience), clock, thread, audience);
        gate = new Gate(wire, login, guard, thread);
        introduction = new Introduction(endpoint, wire, gate, clock);
    }

    /** Any thread may call this and the next three. */
    public <T> CompletableFuture<T> submit(Supplier<? extends CompletionStage<T>> call) {
        return completedFuture(call).thenComposeAsync(Supplier::get, thread);
    }

    public ScheduledExecutorService thread() {
        return thread;
    }

    public Endpoint endpoint() {
        return endpoint;
    }

    public long nanos() {
        return nanos.nanos();
    }

    /** By the device's own clock. */
    public Instant now() {
        return clock.now();
    }

    /** Whether ONVIF is spoken there. It sends no login, and fails where nothing answers. */
    public CompletableFuture<Boolean> answers() {
        return wire.sendBare(Introduction.timeRequest(endpoint))
                .thenApply(response -> response.content().isPresent() || response.isUnauthorized());
    }

    public CompletableFuture<Description> describe() {
        if (description == null || description.isCompletedExceptionally()) {
            description = introduction.run().whenComplete((found, failure) -> {
                describedNanos = nanos();
                if (failure != null && Rejection.kindOf(failure) == Kind.UNAUTHORIZED) {
                    gate.doubt();
                }
            });
        }
        return description;
    }

    /** What was described did not hold, so the next {@link #describe} asks again. */
    public void outdate() {
        if (nanos() - describedNanos >= FRESH_NANOS) {
            dropDescription();
        }
    }

    private void dropDescription() {
        if (description != null && description.isDone()) {
            description = null;
        }
    }

    /** Fails with a {@link Rejection} if the device says no, and with a {@code FaultException} if it says nothing. */
    public CompletableFuture<Xml> call(Message message) {
        Long since = forbiddenNanos.get(message.operation());
        if (since != null && nanos() - since < FORBIDDEN_NANOS) {
            return failedFuture(Rejection.forbidden(message.operation()));
        }
        // A stop must not wait for a recorder to list its profiles, but a try at the login needs the clock.
        CompletableFuture<?> ready = gate.isInDoubt() ? describe() : completedFuture(null);
        return ready.thenCompose(found -> send(message).exceptionallyCompose(failure -> {
            if (Rejection.kindOf(failure) != Kind.UNAUTHORIZED) {
                return failedFuture(failure);
            }
            // The device's clock may have jumped, the password changed, or this user may not do this.
            if (description == null || description.isDone()) {
                gate.doubt();
                description = null;
            }
            return describe().thenCompose(anew -> sendProven(message));
        }));
    }

    /** Empty where the device does not have the operation, or keeps it from this user. */
    public CompletableFuture<Optional<Xml>> callIfOffered(Message message) {
        return Introduction.optional(call(message));
    }

    private CompletableFuture<Xml> sendProven(Message message) {
        return send(message).exceptionallyCompose(failure -> {
            if (Rejection.kindOf(failure) != Kind.UNAUTHORIZED) {
                return failedFuture(failure);
            }
            forbiddenNanos.put(message.operation(), nanos());
            return failedFuture(Rejection.forbidden(message.operation()));
        });
    }

    private CompletableFuture<Xml> send(Message message) {
        return gate.call(message).whenComplete((reply, failure) -> {
            // A device that went silent may come back from a reboot with another time and other profiles.
            if (failure != null && Rejection.kindOf(failure) == null) {
                dropDescription();
            }
        });
    }

    /** One at a time, since a recorder has many channels and few threads. If the device is gone, all fail together. */
    public CompletableFuture<StreamAddress> locate(Description found, Profile profile, boolean multicast) {
        CompletableFuture<?> before = lookUps.isDone() ? completedFuture(null) : lookUps;
        CompletableFuture<Xml> reply = before.thenCompose(free -> call(found.streamRequest(profile, multicast)));
        lookUps = reply.exceptionallyCompose(
                failure -> Rejection.kindOf(failure) == null ? failedFuture(failure) : completedFuture(null));
        return reply.thenApply(xml -> StreamAddress.read(endpoint, xml));
    }
}
