package dev.camwall.protocol.onvif;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.client.PostClient;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.StreamAddress;
import dev.camwall.protocol.soap.DeviceClock;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.Rejection.Kind;
import dev.camwall.protocol.soap.SoapClient;
import dev.camwall.protocol.soap.SoapLogin;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Xml;
import java.time.Clock;
import java.time.Instant;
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
    /** One channel that stays missing must not have a recorder list its profiles all day. */
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** How a port answers a request for the time. */
    public enum Greeting {
        ONVIF,
        /** It may be any web server. */
        WANTS_LOGIN,
        OTHER
    }

    final ProgressBroadcast progress = new ProgressBroadcast();

    private final Endpoint endpoint;
    private final NanoClock nanos;
    private final ScheduledExecutorService thread;
    private final DeviceClock clock;
    private final SoapClient soap;
    private final SoapLogin soapLogin;
    private final DeviceDescriber describer;
    private final ForbiddenRequests forbidden = new ForbiddenRequests();
    private final SerialQueue lookUps = new SerialQueue(this::requireStillThere);
    private final SerialQueue enquiries = new SerialQueue(this::requireStillThere);
    private final RecordingSearch recordings = new RecordingSearch(this);
    private @Nullable CompletableFuture<DeviceDescription> description;
    private long describedNanos;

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
        soap = new SoapClient(
                new PostClient(network, endpoint.url(), trust, Xml.MAX_BYTES, progress), clock, thread, progress);
        soapLogin = new SoapLogin(soap, login, guard, thread);
        describer = new DeviceDescriber(endpoint, soap, soapLogin, clock);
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

    /** Any thread. An entry names this channel, which shows that the device is a recorder if it is not the first. */
    public void expect(int channel) {
        if (channel > 1) {
            describer.isRecorder = true;
        }
    }

    /** By the device's own clock. */
    public Instant now() {
        return clock.now();
    }

    /** Asks anew, in whole seconds. Empty where the device does not tell. */
    public CompletableFuture<Optional<Instant>> readTime() {
        SoapRequest request = DeviceDescriber.timeRequest(endpoint);
        return soap.sendBare(request)
                .thenCompose(bare -> bare.isUnauthorized() ? callIfOffered(request) : completedFuture(bare.content()))
                .thenApply(reply -> reply.flatMap(DeviceDescriber::timeIn));
    }

    /** Its Profile G side. */
    public RecordingSearch recordings() {
        return recordings;
    }

    /** For what can wait, so that no stream waits behind it. */
    public SerialQueue enquiries() {
        return enquiries;
    }

    /** It sends no login, and fails where nothing answers. */
    CompletableFuture<Greeting> greet() {
        return soap.sendBare(DeviceDescriber.timeRequest(endpoint))
                .thenApply(response -> response.content().isPresent()
                        ? Greeting.ONVIF
                        : response.isUnauthorized() ? Greeting.WANTS_LOGIN : Greeting.OTHER);
    }

    public CompletableFuture<DeviceDescription> describe() {
        if (description == null || description.isCompletedExceptionally()) {
            description = describer.run().whenComplete((found, failure) -> {
                describedNanos = nanos();
                if (failure != null && Rejection.kindOf(failure) == Kind.UNAUTHORIZED) {
                    soapLogin.doubt();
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
    public CompletableFuture<Xml> call(SoapRequest message) {
        if (forbidden.bars(message.right(), nanos())) {
            return failedFuture(Rejection.forbidden(message.operation()));
        }
        // A stop must not wait for a recorder to list its profiles, but a try at the login needs the clock.
        CompletableFuture<?> ready = soapLogin.isInDoubt() ? describe() : completedFuture(null);
        return ready.thenCompose(found -> send(message).exceptionallyCompose(failure -> {
            if (Rejection.kindOf(failure) != Kind.UNAUTHORIZED) {
                return failedFuture(failure);
            }
            // The device's clock may have jumped, the password changed, or this user may not do this.
            if (description == null || description.isDone()) {
                soapLogin.doubt();
                description = null;
            }
            return describe().thenCompose(anew -> sendProven(message));
        }));
    }

    /** Empty where the device does not have the operation, or keeps it from this user. */
    public CompletableFuture<Optional<Xml>> callIfOffered(SoapRequest message) {
        return DeviceDescriber.optional(call(message));
    }

    private CompletableFuture<Xml> sendProven(SoapRequest message) {
        return send(message).exceptionallyCompose(failure -> {
            if (Rejection.kindOf(failure) != Kind.UNAUTHORIZED) {
                return failedFuture(failure);
            }
            forbidden.onForbidden(message.right(), nanos());
            return failedFuture(Rejection.forbidden(message.operation()));
        });
    }

    private CompletableFuture<Xml> send(SoapRequest message) {
        return soapLogin.call(message).whenComplete((reply, failure) -> {
            if (failure == null) {
                forbidden.onAllowed(message.right());
            } else if (!message.operation().equals("PullMessages")) {
                // Some devices hang up on every long pull, so that says nothing of the device.
                // A device that is gone may come back from a reboot with another time and other profiles.
                var unused = requireStillThere(failure).exceptionally(gone -> {
                    dropDescription();
                    return null;
                });
            }
        });
    }

    /** Fails if the failure is the whole device's. Silence may be that of one of a recorder's channels. */
    private CompletableFuture<Void> requireStillThere(Throwable failure) {
        Cause cause = Rejection.faultOf(failure).cause();
        if (Rejection.kindOf(failure) != null || cause == Cause.NO_SUCH_STREAM || cause == Cause.BAD_REPLY) {
            return completedFuture(null);
        }
        return cause == Cause.NO_ANSWER ? greet().thenRun(() -> {}) : failedFuture(failure);
    }

    CompletableFuture<StreamAddress> locate(DeviceDescription found, Profile profile, boolean multicast) {
        return lookUps.take(() -> call(found.streamRequest(profile, multicast)))
                .thenApply(reply -> StreamAddress.read(endpoint, reply));
    }
}
