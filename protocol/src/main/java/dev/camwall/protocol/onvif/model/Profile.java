package dev.camwall.protocol.onvif.model;

import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.soap.Xml;
import java.util.Optional;

/**
 * One stream that a device offers.
 *
 * @param source the token of its video source; empty if it names none
 * @param sourceConfiguration a token by which an event may name its source too, as it may by {@code analytics}
 * @param ptz the token of its PTZ configuration; empty if it has none
 * @param videoless Media2 gives it no encoder. The first Media service does that to H.265 too, so there it proves nothing.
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
        String ptz,
        SourceView view,
        boolean videoless) {
    /** Takes a profile of either Media service. */
    public static Profile read(Xml profile) {
        Optional<Xml> source = part(profile, "VideoSource");
        Optional<Xml> encoder = part(profile, "VideoEncoder");
        Optional<Xml> analytics = part(profile, "Analytics").or(() -> part(profile, "VideoAnalytics"));
        Optional<Xml> ptz = part(profile, "PTZ");
        return new Profile(
                profile.attribute("token"),
                profile.text("Name"),
                source.map(found -> found.text("SourceToken")).orElse(""),
                tokenOf(source),
                tokenOf(analytics),
                side(encoder, "Width"),
                side(encoder, "Height"),
                encoder.filter(found -> found.text("Encoding").equals("JPEG")).isPresent(),
                tokenOf(ptz),
                SourceView.read(source, ptz),
                encoder.isEmpty() && profile.first("Configurations").isPresent());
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

    /** Whether this failure to play it may mean that it has no encoder, so that the next profile is worth a try. */
    public boolean mayLackVideo(StreamFault fault) {
        return pixels() == 0 && !fault.cause().isLogin() && fault.cause() != StreamFault.Cause.DEVICE_FULL;
    }

    /** In doubt they differ: a missing sub stream costs decoding, but a wrong one shows another scene. */
    boolean showsSameAs(Profile other) {
        boolean oneConfiguration = sourceConfiguration.equals(other.sourceConfiguration);
        boolean twoNodes = !view.ptzNode().isEmpty()
                && !other.view.ptzNode().isEmpty()
                && !view.ptzNode().equals(other.view.ptzNode());
        // Each dewarped view is aimed by itself, and its bounds do not tell where.
        boolean twoDewarps = view.mode().equalsIgnoreCase("Dewarp") && (!oneConfiguration || twoNodes);
        return source.equals(other.source)
                && view.mode().equalsIgnoreCase(other.view.mode())
                && !twoDewarps
                && (oneConfiguration || !twoNodes)
                && (view.bounds().equals(other.view.bounds())
                        || (oneConfiguration && hasNoOwnBounds() && other.hasNoOwnBounds()));
    }

    /** Some devices write each stream's size where the bounds belong. */
    private boolean hasNoOwnBounds() {
        return view.bounds().isEmpty() || view.bounds().equals("0 0 " + width + " " + height);
    }
}
