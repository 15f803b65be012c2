package dev.camwall.protocol.onvif.model;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An address as a device gives it. Its host is never dialled: it may be 0.0.0.0, one of another network, or a lure for
 * the password.
 *
 * @param rest the path and query
 */
public record ReportedAddress(String scheme, String host, int port, String rest) {
    private static final Map<String, Integer> USUAL_PORTS = Map.of("http", 80, "https", 443, "rtsp", 554, "rtsps", 322);

    /** Some devices write the port twice. */
    private static final Pattern FORM = Pattern.compile(
            "(?i)(https?|rtsps?)://(?:[^/?]*@)?(\\[[^\\]/]*]|[^:/?]*)(?::(\\d{1,5})?(?::\\d{1,5})?)?([/?]\\P{Cc}{0,2048})?");

    public static Optional<ReportedAddress> parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String scheme = parts.group(1).toLowerCase(Locale.ROOT);
        int port = parts.group(3) == null
                ? Objects.requireNonNull(USUAL_PORTS.get(scheme))
                : Integer.parseInt(parts.group(3));
        return port < 1 || port > 0xFFFF
                ? Optional.empty()
                : Optional.of(new ReportedAddress(
                        scheme, parts.group(2), port, Objects.requireNonNullElse(parts.group(4), "/")));
    }

    public boolean isHttp() {
        return scheme.startsWith("http");
    }

    public boolean isSecure() {
        return scheme.endsWith("s");
    }

    /** The path may hold a password. */
    @Override
    public String toString() {
        return scheme + "://" + host + ":" + port;
    }
}
