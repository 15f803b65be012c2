package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A camera's address. It is not a URI, which refuses some paths that cameras need.
 *
 * @param text the whole URL with one char for each of its UTF-8 bytes, like all text on the wire
 * @param origin the scheme, host and port, as written
 * @param host without brackets
 */
record RtspUrl(String text, String origin, String host, int port) {
    private static final int DEFAULT_PORT = 554;
    private static final Pattern ORIGIN =
            Pattern.compile("rtsp://(?:\\[([^\\]/]+)]|([^:/?#@\\[]+))(?::(\\d{0,5}))?(?=[/?#]|$)");
    private static final String PASSWORD_NAMES = "password|passwd|pass|pwd|psw";
    private static final Pattern PASSWORD = Pattern.compile("(?i)(?:" + PASSWORD_NAMES + ")=");
    // XMEye recorders join parameters with underscores: /user=a_password=b_channel=1_stream=0.sdp
    private static final Pattern LOGIN_VALUE =
            Pattern.compile("(?is)(?:username|user|usr|" + PASSWORD_NAMES + ")=(.*?)(?=[&;/?]|_[a-z]+=|\\z)");

    static RtspUrl parse(String url) {
        Matcher origin = ORIGIN.matcher(url);
        if (!origin.lookingAt()) {
            throw new IllegalArgumentException("expected rtsp://host[:port][/path], without a login");
        }
        // RFC 6874 escapes the % before an IPv6 zone.
        String host = origin.group(1) != null ? origin.group(1).replace("%25", "%") : origin.group(2);
        String digits = origin.group(3);
        int port = digits == null || digits.isEmpty() ? DEFAULT_PORT : Integer.parseInt(digits);
        if (port < 1 || port > 0xFFFF) {
            throw new IllegalArgumentException("expected a port from 1 to 65535");
        }
        return new RtspUrl(asWireText(url), asWireText(origin.group()), host, port);
    }

    private static String asWireText(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    /** Some recorders take their login in the path. */
    boolean holdsPassword() {
        return PASSWORD.matcher(text).find();
    }

    /** The names and passwords in the path, which a recorder's channels have in common. */
    List<String> loginInPath() {
        return LOGIN_VALUE.matcher(text).results().map(found -> found.group(1)).toList();
    }

    @Override
    public String toString() {
        return origin;
    }
}
