package dev.camwall.protocol.onvif;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.onvif.model.Services;
import dev.camwall.protocol.onvif.model.VideoChannel;
import dev.camwall.protocol.onvif.model.XsdTime;
import dev.camwall.protocol.soap.DeviceClock;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.Rejection.Kind;
import dev.camwall.protocol.soap.SoapClient;
import dev.camwall.protocol.soap.SoapLogin;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Xml;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Asks a device for its time, its services and its profiles, one request after another. */
final class DeviceDescriber {
    /** A large recorder is slow to list its profiles. */
    private static final Duration LIST_PATIENCE = Duration.ofSeconds(15);

    private final Endpoint endpoint;
    private final SoapClient soap;
    private final SoapLogin soapLogin;
    private final DeviceClock clock;
    /** Some devices put local time in their Date header, so failed logins alternate between it and our own clock. */
    private boolean trustsDateHeader = true;
    /** The tokens of the video sources, in order. Null until they are known. */
    private @Nullable List<String> sources;

    private boolean lacksSources;

    DeviceDescriber(Endpoint endpoint, SoapClient soap, SoapLogin soapLogin, DeviceClock clock) {
        this.endpoint = endpoint;
        this.soap = soap;
        this.soapLogin = soapLogin;
        this.clock = clock;
    }

    CompletableFuture<DeviceDescription> run() {
        return readClock().thenCompose(set -> readServices()).thenCompose(this::readProfiles);
    }

    static SoapRequest timeRequest(Endpoint endpoint) {
        return Service.DEVICE.request(endpoint.url(), "GetSystemDateAndTime");
    }

    /** The specification opens this request to all, yet some devices want a login for it. */
    private CompletableFuture<Void> readClock() {
        SoapRequest request = timeRequest(endpoint);
        return soap.sendBare(request).thenCompose(bare -> {
            Optional<Instant> stated = bare.content().flatMap(DeviceDescriber::timeIn);
            clock.set(stated.or(() -> bare.answer().date().filter(date -> trustsDateHeader)));
            if (!bare.isUnauthorized()) {
                return completedFuture(null);
            }
            return optional(soapLogin.call(request))
                    .whenComplete((reply, failure) -> trustsDateHeader ^= failure != null)
                    .thenAccept(reply ->
                            reply.flatMap(DeviceDescriber::timeIn).ifPresent(time -> clock.set(Optional.of(time))));
        });
    }

    private static Optional<Instant> timeIn(Xml reply) {
        return reply.first("SystemDateAndTime", "UTCDateTime")
                .flatMap(utc -> XsdTime.parse(
                        utc.text("Date", "Year") + "-" + utc.text("Date", "Month") + "-" + utc.text("Date", "Day") + "T"
                                + utc.text("Time", "Hour") + ":" + utc.text("Time", "Minute") + ":"
                                + utc.text("Time", "Second")));
    }

    private CompletableFuture<Services> readServices() {
        Service device = Service.DEVICE;
        SoapRequest present = device.request(endpoint.url(), "GetServices", device.field("IncludeCapability", "false"));
        SoapRequest older = device.request(endpoint.url(), "GetCapabilities", device.field("Category", "All"));
        return optional(soapLogin.call(present))
                .thenCompose(reply -> reply.map(found -> Services.read(endpoint, found))
                        .filter(found -> found.has(DeviceDescription.mediaOf(found)))
                        .map(CompletableFuture::completedFuture)
                        .orElseGet(() -> soapLogin.call(older).thenApply(found -> Services.read(endpoint, found))));
    }

    private CompletableFuture<DeviceDescription> readProfiles(Services services) {
        Service media = DeviceDescription.mediaOf(services);
        if (!services.has(media)) {
            throw new FaultException(Cause.NO_SUCH_STREAM, "the device has no ONVIF media service");
        }
        SoapRequest request = media == Service.MEDIA2
                ? services.request(media, "GetProfiles", media.field("Type", "All"))
                : services.request(media, "GetProfiles");
        CompletableFuture<Xml> call = soapLogin.call(request.within(LIST_PATIENCE));
        // Some devices list Media2, and have their profiles in the first service alone.
        boolean hasOlder = media == Service.MEDIA2 && services.has(Service.MEDIA);
        return (hasOlder ? optional(call) : call.thenApply(Optional::of)).thenCompose(reply -> {
            List<Profile> profiles = reply.stream()
                    .flatMap(found -> found.all("Profiles").stream())
                    .map(Profile::read)
                    .toList();
            return profiles.isEmpty() && hasOlder
                    ? readProfiles(services.without(media))
                    : readSources(services).thenApply(done -> describe(services, profiles));
        });
    }

    private DeviceDescription describe(Services services, List<Profile> profiles) {
        List<VideoChannel> channels = VideoChannel.group(Objects.requireNonNullElse(sources, List.of()), profiles);
        return new DeviceDescription(endpoint, services, profiles, channels, sources != null || channels.size() == 1);
    }

    /** After a fault that may pass, the earlier list stands: numbering by the profiles could show the wrong camera. */
    private CompletableFuture<Void> readSources(Services services) {
        if (!services.has(Service.MEDIA) || lacksSources) {
            sources = List.of();
            return completedFuture(null);
        }
        return soapLogin
                .call(services.request(Service.MEDIA, "GetVideoSources"))
                .thenAccept(reply -> sources = reply.all("VideoSources").stream()
                        .map(source -> source.attribute("token"))
                        .toList())
                .exceptionallyCompose(failure -> {
                    Kind kind = Rejection.kindOf(failure);
                    // The same login has just been given the profiles.
                    if (kind == Kind.UNSUPPORTED || kind == Kind.UNAUTHORIZED) {
                        lacksSources = true;
                        sources = List.of();
                    }
                    return kind == null ? failedFuture(failure) : completedFuture(null);
                });
    }

    /** Empty where the device has answered that it will not. */
    static CompletableFuture<Optional<Xml>> optional(CompletableFuture<Xml> call) {
        return call.thenApply(Optional::of).exceptionallyCompose(failure -> {
            Kind kind = Rejection.kindOf(failure);
            boolean declines = kind == Kind.FORBIDDEN || kind == Kind.UNSUPPORTED || kind == Kind.OTHER;
            return declines ? completedFuture(Optional.empty()) : failedFuture(failure);
        });
    }
}
