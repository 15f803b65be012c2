package dev.camwall.config.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an {@code onvif://} URL names.
 *
 * @param path of the device service
 * @param channel a recorder's video source, from 1; 0 where the source or the profile tells it
 * @param source the token of that video source
 * @param profile a profile's token or name, or {@code index:N}; null to choose by size
 */
public record OnvifUrl(
        StreamUrl url,
        String path,
        int channel,
        @Nullable String source,
        @Nullable String profile,
        boolean sub) {
    private static final String USUAL_PATH = "/onvif/device_service";
    private static final String EXPECTED =
            "an ONVIF URL takes channel=N or source=TOKEN, and stream=main|sub or profile=NAME";

    /** Throws IllegalArgumentException with a message for the user, which repeats nothing of the URL. */
    public static OnvifUrl of(StreamUrl url) {
        if (!url.scheme().isOnvif()) {
            throw new IllegalArgumentException("must start with onvif:// or onvifs://");
        }
        String[] pathAndQuery = url.reveal().replaceFirst("^\\w+://[^/?]*", "").split("\\?", 2);
        Map<String, String> query = parameters(pathAndQuery.length == 1 ? "" : pathAndQuery[1]);
        String channel = query.getOrDefault("channel", "1");
        String stream = query.getOrDefault("stream", "main");
        String source = query.get("source");
        String profile = query.get("profile");
        boolean numbered = query.containsKey("channel") || (source == null && profile == null);
        if (!channel.matches("0{0,3}[1-9]\\d{0,3}")) {
            throw new IllegalArgumentException("the channel must be a number from 1 to 9999");
        } else if (!stream.matches("main|sub")
                || (profile != null && query.containsKey("stream"))
                || (source != null && numbered)) {
            throw new IllegalArgumentException(EXPECTED);
        }
        String path = pathAndQuery[0].length() > 1 ? pathAndQuery[0] : USUAL_PATH;
        return new OnvifUrl(url, path, numbered ? Integer.parseInt(channel) : 0, source, profile, stream.equals("sub"));
    }

    private static Map<String, String> parameters(String query) {
        Map<String, String> parameters = new HashMap<>();
        for (String parameter : query.isEmpty() ? List.<String>of() : List.of(query.split("&"))) {
            String[] pair = parameter.split("=", 2);
            if (!parameter.matches("(channel|source|stream|profile)=([^%]|%\\p{XDigit}{2})++")
                    || parameters.put(pair[0], URLDecoder.decode(pair[1].replace("+", "%2B"), UTF_8)) != null) {
                throw new IllegalArgumentException(EXPECTED);
            }
        }
        return parameters;
    }

    public boolean isSecure() {
        return url.scheme().hasTls();
    }

    /** The same channel's small stream. Null if this URL has chosen its stream. */
    public @Nullable StreamUrl subStream() {
        return profile != null || url.reveal().matches(".*[?&]stream=.*") ? null : url.withParameter("stream=sub");
    }

    @Override
    public String toString() {
        return url.toString();
    }
}
