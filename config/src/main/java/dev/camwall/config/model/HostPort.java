package dev.camwall.config.model;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code HOST[:PORT]} of a URL or a listen address. Nothing here looks a name up.
 *
 * @param host an IPv6 address has no brackets
 */
public record HostPort(String host, OptionalInt port) {
    static final int MAX_PORT = 65_535;

    // Underscores are not legal in host names, yet Compose services and recorders have them.
    private static final Pattern FORM =
            Pattern.compile("(?:(\\w[\\w.-]{0,252})|\\[([\\p{XDigit}:.]{2,45}(?:%[\\w.]{1,32})?)])(?::(\\d{1,5}))?");
    private static final Pattern IPV4 = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}");

    /** Empty when the text is not a host with an optional port. */
    public static Optional<HostPort> parse(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches() || (form.group(2) != null && !isIpv6(form.group(2)))) {
            return Optional.empty();
        }
        String host = form.group(1) != null ? form.group(1) : form.group(2);
        OptionalInt port =
                form.group(3) == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(form.group(3)));
        return port.orElse(0) > MAX_PORT ? Optional.empty() : Optional.of(new HostPort(host, port));
    }

    /** The same for an address to connect to, which cannot have port 0. */
    public static Optional<HostPort> parseRemote(String text) {
        return parse(text).filter(address -> address.port.orElse(1) > 0);
    }

    public boolean isIpAddress() {
        return host.contains(":") || IPV4.matcher(host).matches();
    }

    private static boolean isIpv6(String address) {
        try {
            return new URI("//[" + address + "]").getHost() != null;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + (port.isPresent() ? ":" + port.getAsInt() : "");
    }
}
