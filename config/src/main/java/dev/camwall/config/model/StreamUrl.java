package dev.camwall.config.model;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A camera's address without its login. Some recorders take a password in the path, so only toString is for print. */
public final class StreamUrl {
    // A value runs to the next parameter, not the next separator, since a raw password may hold separators.
    // XMEye recorders join parameters with underscores: /user=a_password=b_channel=1_stream=0.sdp
    private static final Pattern SECRET_PARAMETER = Pattern.compile(
            "(?:pass|pwd|psw|pw|token|secret|key|auth|sig|cred|session)[a-z0-9_-]{0,16}(?:=|%3D)"
                    + "(.*?)(?=&[a-z]\\w{0,31}=|_channel=|_stream=|\\z)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final String scheme;
    private final String host;
    private final int port;
    private final String url;
    private final String printable;

    /**
     * Takes parts that are already valid.
     *
     * @param address as typed; the scheme's default port applies when it has none
     * @param secretChars the positions in {@code pathAndQuery} to mask, besides parameters named like secrets
     */
    public StreamUrl(String scheme, HostPort address, int defaultPort, String pathAndQuery, BitSet secretChars) {
        String origin = scheme + "://" + address;
        this.scheme = scheme;
        this.host = address.host();
        this.port = address.port().orElse(defaultPort);
        this.url = origin + pathAndQuery;
        this.printable = origin + mask(pathAndQuery, secretChars);
    }

    /** In lower case. */
    public String scheme() {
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

    private static String mask(String path, BitSet secretChars) {
        BitSet hidden = (BitSet) secretChars.clone();
        Matcher parameter = SECRET_PARAMETER.matcher(path);
        while (parameter.find()) {
            hidden.set(parameter.start(1), parameter.end(1));
        }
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
