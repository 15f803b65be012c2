package dev.camwall.protocol.http.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.util.NetUtil;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An address. It is not a URI, which refuses some paths that cameras need.
 *
 * @param authority the host and port, as written
 * @param host in lower case, without brackets
 * @param rest the path and query, as written
 */
public record HttpUrl(boolean secure, String authority, String host, int port, String rest) {
    private static final int MAX_CHARS = 16 << 10;

    private static final Pattern ORIGIN = Pattern.compile("(?i)http(s)?://(?:[^/?#]*@)?"
            + "((?:\\[([0-9a-f:.]{2,45})(?:%(?:25)?([\\w.-]{1,32}))?]|([\\p{L}\\p{N}._-]{1,253}))(?::(\\d{0,5}))?)"
            + "(?=[/?#]|\\z)");
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*+:");
    private static final Pattern BREAKS_THE_LINE = Pattern.compile("[\\x00-\\x20\\x7F]");
    private static final Pattern NOT_ASCII = Pattern.compile("[\\x80-\\xFF]");
    private static final Pattern PLAYLIST = Pattern.compile("(?i)\\.m3u8?\\b");

    private static final String PASSWORD_NAMES = "password|passwd|pass|loginpas|pwd|psw";
    private static final Pattern PASSWORD = Pattern.compile("(?i)(?:" + PASSWORD_NAMES + ")=");
    private static final Pattern LOGIN_VALUE =
            Pattern.compile("(?is)(?:username|user|loginuse|usr|" + PASSWORD_NAMES + ")=(.*?)(?=[&;/?]|_[a-z]+=|\\z)");

    /** Empty for anything but HTTP and HTTPS. User info is left out. A # is kept, as it may be part of a password. */
    public static Optional<HttpUrl> parse(String url) {
        Matcher origin = ORIGIN.matcher(url);
        if (url.length() > MAX_CHARS || !origin.lookingAt()) {
            return Optional.empty();
        }
        boolean secure = origin.group(1) != null;
        String host = (origin.group(3) != null ? origin.group(3) : origin.group(5)).toLowerCase(Locale.ROOT);
        String zone = origin.group(4) == null ? "" : "%" + origin.group(4);
        String digits = origin.group(6);
        int usualPort = secure ? 443 : 80;
        int port = digits == null || digits.isEmpty() ? usualPort : Integer.parseInt(digits);
        return port < 1 || port > 0xFFFF
                ? Optional.empty()
                : Optional.of(new HttpUrl(secure, origin.group(2), host + zone, port, url.substring(origin.end())));
    }

    /** Follows a Location, which has one char for each byte, by RFC 3986 5.2. An absolute path stays as it is given. */
    Optional<HttpUrl> resolve(String location) {
        String reference = escape(NOT_ASCII, withoutFragment(location.strip()));
        String target = rest.startsWith("/") ? rest : "/" + rest;
        String path = target.split("\\?", 2)[0];
        if (SCHEME.matcher(reference).lookingAt()) {
            return parse(reference);
        } else if (reference.startsWith("//")) {
            return parse(scheme() + ":" + reference);
        } else if (reference.startsWith("/")) {
            return parse(this + reference);
        } else if (reference.isEmpty() || reference.startsWith("?")) {
            return parse(this + (reference.isEmpty() ? target : path + reference));
        }
        String[] pathAndQuery = reference.split("\\?", 2);
        String merged = withoutDots(path.substring(0, path.lastIndexOf('/') + 1) + pathAndQuery[0]);
        return parse(this + merged + reference.substring(pathAndQuery[0].length()));
    }

    public static String withoutFragment(String url) {
        return url.split("#", 2)[0];
    }

    private static String withoutDots(String path) {
        Deque<String> kept = new ArrayDeque<>();
        for (String segment : path.substring(1).split("/", -1)) {
            if (segment.equals("..")) {
                kept.pollLast();
            } else if (!segment.equals(".")) {
                kept.add(segment);
            }
        }
        if (path.endsWith("/.") || path.endsWith("/..")) {
            kept.add("");
        }
        return "/" + String.join("/", kept);
    }

    /** What the request line names, with one char for each byte. Only blanks and control characters are escaped. */
    String target() {
        return escape(BREAKS_THE_LINE, asWireText(rest.startsWith("/") ? rest : "/" + rest));
    }

    /** An IPv6 zone means nothing to the other side. */
    String hostHeader() {
        return asWireText(authority.replaceFirst("%.*]", "]"));
    }

    private static String asWireText(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    private static String escape(Pattern unsafe, String text) {
        return unsafe.matcher(text)
                .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
    }

    /** Equal for two URLs that one connection can serve. */
    String origin() {
        return scheme() + "://" + NetUtil.toSocketAddressString(host, port);
    }

    public boolean namesPlaylist() {
        return PLAYLIST.matcher(rest).find();
    }

    boolean holdsPassword() {
        return PASSWORD.matcher(rest).find();
    }

    /** The names and passwords in the path and query, which a recorder's channels have in common. */
    List<String> loginInQuery() {
        return LOGIN_VALUE.matcher(rest).results().map(found -> found.group(1)).toList();
    }

    /** The whole URL, which may hold a password. */
    public String reveal() {
        return this + rest;
    }

    private String scheme() {
        return secure ? "https" : "http";
    }

    @Override
    public String toString() {
        return scheme() + "://" + authority;
    }
}
