package dev.camwall.config.model;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A camera's address without its login. Some recorders take a password in the path, so only toString is for print. */
public final class StreamUrl {
    // A value runs to the next parameter, not the next separator, since a raw password may hold separators.
    // XMEye recorders join parameters with underscores: /user=a_password=b_channel=1_stream=0.sdp
    private static final Pattern SECRET_PARAMETER = Pattern.compile(
            "(?:pass|pwd|psw|pw|token|secret|key|auth|sig|cred|session|streamid)[a-z0-9_-]{0,16}(?:=|%3D)"
                    + "(.*?)(?=&[a-z]\\w{0,31}=|_channel=|_stream=|\\z)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    public static final StreamUrl BARS =
            new StreamUrl(Scheme.PATTERN, "bars", 0, "pattern:bars", "pattern:bars", List.of());

    private final Scheme scheme;
    private final String host;
    private final int port;
    private final String url;
    private final String printable;
    private final List<String> secrets;

    /**
     * Takes parts that are already valid.
     *
     * @param address as typed; the scheme's default port applies when it has none
     * @param secretChars the positions in {@code pathAndQuery} to mask, besides parameters named like secrets
     */
    public StreamUrl(Scheme scheme, HostPort address, String pathAndQuery, BitSet secretChars) {
        this(
                scheme,
                address.host(),
                address.port().orElse(scheme.defaultPort()),
                scheme.id() + "://" + address + pathAndQuery,
                scheme.id() + "://" + address + mask(pathAndQuery, hidden(pathAndQuery, secretChars)),
                runs(pathAndQuery, hidden(pathAndQuery, secretChars)));
    }

    private StreamUrl(Scheme scheme, String host, int port, String url, String printable, List<String> secrets) {
        this.secrets = secrets;
        this.scheme = scheme;
        this.host = host;
        this.port = port;
        this.url = url;
        this.printable = printable;
    }

    /** Its host is the file's name, and it reveals the path. */
    public static StreamUrl ofFile(Path absolute) {
        return new StreamUrl(
                Scheme.FILE,
                String.valueOf(absolute.getFileName()),
                0,
                absolute.toString(),
                "file:" + absolute,
                List.of());
    }

    /** Its host is the camera's name. */
    public static StreamUrl ofPushed(String camera) {
        return new StreamUrl(Scheme.PUSHED, camera, 0, "pushed:" + camera, "pushed:" + camera, List.of());
    }

    /** The parameter holds no secret. */
    StreamUrl withParameter(String parameter) {
        String added = (url.endsWith("?") || url.endsWith("&") ? "" : url.contains("?") ? "&" : "?") + parameter;
        return new StreamUrl(scheme, host, port, url + added, printable + added, secrets);
    }

    public Scheme scheme() {
        return scheme;
    }

    /** An IPv6 address has no brackets. */
    public String host() {
        return host;
    }

    public int port() {
        return port;
    }

    /** The URL to dial: no user info, and the path and query exactly as given. */
    public String reveal() {
        return url;
    }

    /** Masks this URL's secrets in any text, such as a camera's reply. */
    public String maskIn(String text) {
        String masked = text;
        for (String secret : secrets) {
            masked = masked.replace(secret, Secret.MASK);
        }
        return masked;
    }

    private static List<String> runs(String path, BitSet hidden) {
        return hidden.stream()
                .filter(at -> at == 0 || !hidden.get(at - 1))
                .mapToObj(at -> path.substring(at, hidden.nextClearBit(at)))
                .toList();
    }

    private static BitSet hidden(String path, BitSet secretChars) {
        BitSet hidden = (BitSet) secretChars.clone();
        Matcher parameter = SECRET_PARAMETER.matcher(path);
        while (parameter.find()) {
            hidden.set(parameter.start(1), parameter.end(1));
        }
        return hidden;
    }

    private static String mask(String path, BitSet hidden) {
        StringBuilder masked = new StringBuilder();
        for (int i = 0; i < path.length(); i++) {
            if (!hidden.get(i)) {
                masked.append(path.charAt(i));
            } else if (!hidden.get(i + 1)) {
                masked.append(Secret.MASK);
            }
        }
        return masked.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StreamUrl that && url.equals(that.url);
    }

    @Override
    public int hashCode() {
        return url.hashCode();
    }

    @Override
    public String toString() {
        return printable;
    }
}
