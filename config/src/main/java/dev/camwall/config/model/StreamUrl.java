package dev.camwall.config.model;

import dev.camwall.media.stream.UrlSecrets;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A camera's address without its login. Some recorders take a password in the path, so only toString is for print. */
public final class StreamUrl {
    /** A shorter value that only may be secret, such as the 1 of {@code x=1}, would be found all over a reply. */
    private static final int SHORTEST_SOUGHT = 6;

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
     * @param secretChars the positions in {@code pathAndQuery} to mask, besides those that {@link UrlSecrets} finds
     */
    public StreamUrl(Scheme scheme, HostPort address, String pathAndQuery, BitSet secretChars) {
        this(
                scheme,
                address.host(),
                address.port().orElse(scheme.defaultPort()),
                scheme.id() + "://" + address + pathAndQuery,
                scheme.id() + "://" + address
                        + UrlSecrets.mask(pathAndQuery, union(UrlSecrets.all(pathAndQuery), secretChars)),
                secrets(pathAndQuery, secretChars));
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

    /** The longest first, as it may hold a shorter one. */
    private static List<String> secrets(String path, BitSet secretChars) {
        return Stream.concat(
                        runs(path, union(UrlSecrets.named(path), secretChars)).stream(),
                        runs(path, UrlSecrets.all(path)).stream().filter(run -> run.length() >= SHORTEST_SOUGHT))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    private static BitSet union(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.or(other);
        return both;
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
