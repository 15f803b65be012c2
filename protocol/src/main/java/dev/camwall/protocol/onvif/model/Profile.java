package dev.camwall.protocol.onvif.model;

import dev.camwall.protocol.soap.Xml;
import java.util.Optional;

/**
 * One stream that a device offers.
 *
 * @param source the token of its video source; empty if it names none
 * @param sourceConfiguration a token by which an event may name its source too, as it may by {@code analytics}
 * @param ptz the token of its PTZ configuration; empty if it has none
 */
public record Profile(
        String token,
        String name,
        String source,
        String sourceConfiguration,
        String analytics,
        int width,
        int height,
        boolean jpeg,
        String ptz) {
    /** Takes a profile of either Media service. */
    public static Profile read(Xml profile) {
        Optional<Xml> source = part(profile, "VideoSource");
        Optional<Xml> encoder = part(profile, "VideoEncoder");
        Optional<Xml> analytics = part(profile, "Analytics").or(() -> part(profile, "VideoAnalytics"));
        return new Profile(
                profile.attribute("token"),
                profile.text("Name"),
                source.map(found -> found.text("SourceToken")).orElse(""),
                tokenOf(source),
                tokenOf(analytics),
                side(encoder, "Width"),
                side(encoder, "Height"),
                encoder.filter(found -> found.text("Encoding").equals("JPEG")).isPresent(),
                tokenOf(part(profile, "PTZ")));
    }

    private static Optional<Xml> part(Xml profile, String kind) {
        return profile.first("Configurations", kind).or(() -> profile.first(kind + "Configuration"));
    }

    private static String tokenOf(Optional<Xml> part) {
        return part.map(found -> found.attribute("token")).orElse("");
    }

    private static int side(Optional<Xml> encoder, String name) {
        return encoder.flatMap(found -> found.number("Resolution", name))
                .filter(side -> side > 0 && side <= 0xFFFF)
                .orElse(0.0)
                .intValue();
    }

    /** 0 where the device does not say, as the first Media service may not for H.265. */
    public long pixels() {
        return (long) width * height;
    }
}
