package dev.camwall.protocol.url;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A camera's address. It is not a URI, which refuses some paths that cameras need.
 *
 * @param text the whole URL with one char for each of its UTF-8 bytes, like all text on the wire
 * @param origin the scheme, host and port
 * @param host without brackets
 * @param givenPort 0 if the URL has none
 */
public record RtspUrl(String text, String origin, String host, int givenPort) {
    private static final Pattern ORIGIN =
            Pattern.compile("(?i)rtsp([sx]?)://(\\[([\\w:.%-]+)]|[^:/?#@\\[\\s]+)(?::(\\d{0,5}))?(?=[/?#]|$)");
    /** UniFi's console adds it. It asks for SRTP inside the TLS, which already encrypts the video. */
    private static final Pattern SRTP_SWITCH = Pattern.compile("\\?enableSrtp$");

    private static final String PASSWORD_NAMES = "password|passwd|pass|pwd|psw";
    private static final Pattern PASSWORD = Pattern.compile("(?i)(?:" + PASSWORD_NAMES + ")=");
    // XMEye recorders join parameters with underscores: /user=a_password=b_channel=1_stream=0.sdp
    private static final Pattern LOGIN_VALUE =
            Pattern.compile("(?is)(?:username|user|usr|" + PASSWORD_NAMES + ")=(.*?)(?=[&;/?]|_[a-z]+=|\\z)");

    public static RtspUrl parse(String url) {
        return ofWireText(new String(url.getBytes(UTF_8), ISO_8859_1))
                .orElseThrow(() -> new IllegalArgumentException("expected rtsp://host[:port][/path], without a login"));
    }

    private static Optional<RtspUrl> ofWireText(String url) {
        Matcher found = ORIGIN.matcher(url);
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        boolean hasPort = found.group(4) != null && !found.group(4).isEmpty();
        int port = hasPort ? Integer.parseInt(found.group(4)) : 0;
        if (hasPort && (port < 1 || port > 0xFFFF)) {
            return Optional.empty();
        }
        // RFC 6874 escapes the % before an IPv6 zone.
        String host = found.group(3) != null
                ? found.group(3).replace("%25", "%")
                : new String(found.group(2).getBytes(ISO_8859_1), UTF_8);
        // A zone means something on this machine alone.
        String origin = (found.group(1).isEmpty() ? "rtsp://" : "rtsps://")
                + found.group(2).replaceFirst("%.*]", "]")
                + (hasPort ? ":" + port : "");
        String path = SRTP_SWITCH.matcher(url.substring(found.end())).replaceFirst("");
        return Optional.of(new RtspUrl(origin + path, origin, host, port));
    }

    /** Where a Location header leads, less any login in it. Empty if that is no RTSP URL. */
    public Optional<RtspUrl> follow(String location) {
        return location.startsWith("/")
                ? Optional.of(new RtspUrl(origin + location, origin, host, givenPort))
                : ofWireText(location.replaceFirst("^(\\w+://)[^/?]*@", "$1"));
    }

    public boolean isSecure() {
        return origin.startsWith("rtsps");
    }

    public int usualPort() {
        return isSecure() ? 322 : 554;
    }

    public int portOr(int otherwise) {
        return givenPort == 0 ? otherwise : givenPort;
    }

    public String authority() {
        return origin.substring(origin.indexOf("//") + 2);
    }

    /** With the query. */
    public String path() {
        String rest = text.substring(origin.length());
        return rest.startsWith("/") ? rest : "/" + rest;
    }

    /** Some recorders take their login in the path. */
    public boolean holdsPassword() {
        return PASSWORD.matcher(text).find();
    }

    /** The names and passwords in the path, which a recorder's channels have in common. */
    public List<String> loginInPath() {
        return LOGIN_VALUE.matcher(text).results().map(found -> found.group(1)).toList();
    }

    @Override
    public String toString() {
        return origin;
    }
}
