package dev.camwall.protocol.onvif;

import static dev.camwall.protocol.soap.SoapRequest.WAKING_PATIENCE;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.Numbering;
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
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks a device for its time, its services and its profiles, one request after another. */
final class DeviceDescriber {
    private static final Logger LOG = LoggerFactory.getLogger(DeviceDescriber.class);

    private static final Pattern LATER_SOURCE = Pattern.compile("\\D*0*([2-9]|[1-9]\\d)");

    /** Any thread sets it, once an entry names a channel past the first. */
    volatile boolean isRecorder;

    private final Endpoint endpoint;
    private final SoapClient soap;
    private final SoapLogin soapLogin;
    private final DeviceClock clock;
    private final Numbering channelNumbers = new Numbering();
    private final Numbering profileNumbers = new Numbering();
    /** Some devices put local time in their Date header, so failed logins alternate between it and our own clock. */
    private boolean trustsDateHeader = true;
    /** The tokens of the video sources, as listed. Null until they are known. */
    private @Nullable List<String> sources;

    private boolean lacksSources;
    private boolean toldOfOrder;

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
        SoapRequest request = timeRequest(endpoint).within(WAKING_PATIENCE);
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

    static Optional<Instant> timeIn(Xml reply) {
        return reply.first("SystemDateAndTime", "UTCDateTime")
                .flatMap(utc -> XsdTime.parse(
                        utc.text("Date", "Year") + "-" + utc.text("Date", "Month") + "-" + utc.text("Date", "Day") + "T"
                                + utc.text("Time", "Hour") + ":" + utc.text("Time", "Minute") + ":"
                                + utc.text("Time", "Second")));
    }

    private CompletableFuture<Services> readServices() {
        Service device = Service.DEVICE;
        SoapRequest present = device.request(endpoint.url(), "GetServices", device.field("IncludeCapability", "false"));
        return optional(call(present))
                .thenApply(reply -> reply.map(found -> Services.read(endpoint, found)))
                .thenCompose(listed -> listed.filter(found -> found.has(DeviceDescription.mediaOf(found)))
                        .map(CompletableFuture::completedFuture)
                        .orElseGet(() -> readCapabilities(listed.filter(Services::playsRecordings))));
    }

    /** A recorder need not serve live video, so one that has listed its recordings' services may refuse this. */
    private CompletableFuture<Services> readCapabilities(Optional<Services> recorder) {
        CompletableFuture<Xml> call = call(capabilitiesRequest());
        return recorder.isEmpty()
                ? call.thenApply(found -> Services.read(endpoint, found))
                : optional(call)
                        .thenApply(reply -> reply.map(found -> Services.read(endpoint, found)
                                        .plus(recorder.get(), Service.SEARCH, Service.REPLAY))
                                .orElse(recorder.get()));
    }

    private SoapRequest capabilitiesRequest() {
        return Service.DEVICE.request(endpoint.url(), "GetCapabilities", Service.DEVICE.field("Category", "All"));
    }

    /** Some devices list PTZ or events in GetCapabilities alone. Video needs neither, so a failure costs only them. */
    private CompletableFuture<Services> completed(Services services, List<Profile> profiles) {
        boolean lacksPtz = !services.has(Service.PTZ)
                && profiles.stream().anyMatch(each -> !each.ptz().isEmpty());
        return !lacksPtz && services.has(Service.EVENTS)
                ? completedFuture(services)
                : soapLogin
                        .call(capabilitiesRequest())
                        .thenApply(reply -> services.plus(Services.read(endpoint, reply), Service.PTZ, Service.EVENTS))
                        .exceptionally(failure -> services);
    }

    private CompletableFuture<DeviceDescription> readProfiles(Services services) {
        Service media = DeviceDescription.mediaOf(services);
        if (!services.has(media) && services.playsRecordings()) {
            sources = List.of();
            return completedFuture(describe(services, List.of()));
        } else if (!services.has(media)) {
            throw new FaultException(Cause.NO_SUCH_STREAM, "the device has no ONVIF media service");
        }
        SoapRequest request = media == Service.MEDIA2
                ? services.request(media, "GetProfiles", media.field("Type", "All"))
                : services.request(media, "GetProfiles");
        CompletableFuture<Xml> call = call(request);
        // Some devices list Media2, and have their profiles in the first service alone.
        boolean hasOlder = media == Service.MEDIA2 && services.has(Service.MEDIA);
        return (hasOlder ? optional(call) : call.thenApply(Optional::of)).thenCompose(reply -> {
            List<Profile> profiles = reply.stream()
                    .flatMap(found -> found.all("Profiles").stream())
                    .map(Profile::read)
                    .toList();
            return profiles.isEmpty() && hasOlder
                    ? readProfiles(services.without(media))
                    : readSources(services)
                            .thenCompose(done -> completed(services, profiles))
                            .thenApply(all -> describe(all, profiles));
        });
    }

    private DeviceDescription describe(Services services, List<Profile> profiles) {
        // Numbers that are only guessed must not be remembered.
        List<VideoChannel> channels = sources == null
                ? VideoChannel.group(List.of(), profiles, new Numbering())
                : VideoChannel.group(sources, profiles, channelNumbers);
        tellOfOrder(channels, profiles);
        return new DeviceDescription(
                endpoint,
                services,
                DeviceDescription.placesOf(profiles, channels, profileNumbers),
                channels,
                sources != null || isCamera(channels));
    }

    /** A recorder with one camera plugged in has one channel too, which need not be its first. */
    private boolean isCamera(List<VideoChannel> channels) {
        return channels.size() == 1
                && !isRecorder
                && !LATER_SOURCE.matcher(channels.get(0).source()).matches();
    }

    private void tellOfOrder(List<VideoChannel> channels, List<Profile> profiles) {
        List<String> numbered = channels.stream().map(VideoChannel::source).toList();
        List<String> listed = Stream.concat(
                        Objects.requireNonNullElse(sources, List.<String>of()).stream(),
                        profiles.stream().map(Profile::source))
                .filter(numbered::contains)
                .distinct()
                .toList();
        if (!toldOfOrder && !listed.equals(numbered)) {
            toldOfOrder = true;
            LOG.warn(
                    "{} lists its video sources in another order than channel=N counts them: check which camera each entry"
                            + " shows and masks, or name them by source=TOKEN",
                    endpoint);
        }
    }

    private CompletableFuture<Xml> call(SoapRequest request) {
        return soapLogin.call(request.within(WAKING_PATIENCE));
    }

    /** After a fault that may pass, the earlier list stands: numbering by the profiles could show the wrong camera. */
    private CompletableFuture<Void> readSources(Services services) {
        if (!services.has(Service.MEDIA) || lacksSources) {
            sources = List.of();
            return completedFuture(null);
        }
        return call(services.request(Service.MEDIA, "GetVideoSources"))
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
