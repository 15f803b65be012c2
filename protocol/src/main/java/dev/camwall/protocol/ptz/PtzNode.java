package dev.camwall.protocol.ptz;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.control.PanTiltZoom.Abilities;
import dev.camwall.media.control.PanTiltZoom.Preset;
import dev.camwall.media.control.Velocity;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.onvif.model.Services;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.onvif.model.XsdTime;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Tag;
import dev.camwall.protocol.soap.Xml;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** What one camera's motors can do, and the requests that drive them. Immutable. */
record PtzNode(
        Services services,
        String profile,
        Optional<Space> turning,
        Optional<Space> zooming,
        Duration timeout,
        List<Preset> presets) {
    private static final Service PTZ = Service.PTZ;
    private static final String SPACES = "http://www.onvif.org/ver10/tptz/";
    private static final String GENERIC_TURNING = SPACES + "PanTiltSpaces/VelocityGenericSpace";
    private static final String GENERIC_ZOOMING = SPACES + "ZoomSpaces/VelocityGenericSpace";

    /** After this the camera stops by itself, which is all that is left if this program is killed. */
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    /** A stop must not wait long behind a request that is lost. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** A range of speeds. An empty URI leaves it to the camera's default. */
    record Space(String uri, double xLeast, double xMost, double yLeast, double yMost) {
        static final Space UNSTATED = new Space("", -1, 1, -1, 1);

        static Optional<Space> among(List<Xml> offered, String generic) {
            return offered.stream()
                    .min(Comparator.comparing(space -> !space.text("URI").equals(generic)))
                    .map(space -> new Space(
                            space.text("URI"),
                            space.number("XRange", "Min").orElse(-1.0),
                            space.number("XRange", "Max").orElse(1.0),
                            space.number("YRange", "Min").orElse(-1.0),
                            space.number("YRange", "Max").orElse(1.0)));
        }

        Tag vector(String name, double x) {
            Tag tag = Tag.of(name).with("x", scaled(x, xLeast, xMost));
            return uri.isEmpty() ? tag : tag.with("space", uri);
        }

        Tag vector(String name, double x, double y) {
            return vector(name, x).with("y", scaled(y, yLeast, yMost));
        }

        private static String scaled(double share, double least, double most) {
            return String.format(Locale.ROOT, "%.3f", share * Math.abs(share < 0 ? least : most));
        }
    }

    /** Empty for a camera that has no PTZ. Call it on the device's thread. */
    static CompletableFuture<Optional<PtzNode>> of(OnvifDevice device, StreamSelector selector) {
        return device.describe().thenCompose(found -> {
            Services services = found.services();
            Profile profile = found.steeringOf(selector).orElse(null);
            if (profile == null) {
                return completedFuture(Optional.empty());
            }
            SoapRequest options =
                    services.request(PTZ, "GetConfigurationOptions", PTZ.field("ConfigurationToken", profile.ptz()));
            SoapRequest presets = services.request(PTZ, "GetPresets", PTZ.field("ProfileToken", profile.token()));
            return device.callIfOffered(options)
                    .thenCompose(ranges -> device.callIfOffered(presets)
                            .thenApply(stored -> Optional.of(read(services, profile.token(), ranges, stored))));
        });
    }

    static PtzNode read(Services services, String profile, Optional<Xml> reply, Optional<Xml> stored) {
        List<Preset> presets = stored.map(PresetList::read).orElse(List.of());
        Xml options = reply.flatMap(found -> found.first("PTZConfigurationOptions"))
                // Some devices answer with an empty element.
                .filter(found -> found.first("Spaces")
                        .filter(spaces -> !spaces.children().isEmpty())
                        .isPresent())
                .orElse(null);
        if (options == null) {
            return new PtzNode(
                    services, profile, Optional.of(Space.UNSTATED), Optional.of(Space.UNSTATED), TIMEOUT, presets);
        }
        Duration least = XsdTime.parseDuration(options.text("PTZTimeout", "Min"))
                .filter(shortest -> shortest.toDays() == 0)
                .orElse(TIMEOUT);
        Duration most = XsdTime.parseDuration(options.text("PTZTimeout", "Max"))
                .filter(longest -> longest.toSeconds() > 0)
                .orElse(TIMEOUT);
        return new PtzNode(
                services,
                profile,
                Space.among(options.all("Spaces", "ContinuousPanTiltVelocitySpace"), GENERIC_TURNING),
                Space.among(options.all("Spaces", "ContinuousZoomVelocitySpace"), GENERIC_ZOOMING),
                Collections.max(List.of(least, Collections.min(List.of(TIMEOUT, most)))),
                presets);
    }

    Abilities abilities() {
        return new Abilities(turning.isPresent(), zooming.isPresent(), presets);
    }

    SoapRequest move(Velocity velocity, boolean withTimeout) {
        Tag[] vectors = Stream.concat(
                        turning.map(space -> space.vector("tt:PanTilt", velocity.pan(), velocity.tilt())).stream(),
                        zooming.map(space -> space.vector("tt:Zoom", velocity.zoom())).stream())
                .toArray(Tag[]::new);
        Tag speeds = PTZ.field("Velocity", vectors);
        return withTimeout
                ? request("ContinuousMove", speeds, PTZ.field("Timeout", "PT" + timeout.toSeconds() + "S"))
                : request("ContinuousMove", speeds);
    }

    SoapRequest stop() {
        return request(
                "Stop",
                PTZ.field("PanTilt", String.valueOf(turning.isPresent())),
                PTZ.field("Zoom", String.valueOf(zooming.isPresent())));
    }

    SoapRequest goTo(Preset preset) {
        return request("GotoPreset", PTZ.field("PresetToken", preset.token()));
    }

    private SoapRequest request(String operation, Tag... fields) {
        Tag[] all = Stream.concat(Stream.of(PTZ.field("ProfileToken", profile)), Stream.of(fields))
                .toArray(Tag[]::new);
        return services.request(PTZ, operation, all).within(PATIENCE).needing("steering " + profile);
    }
}
