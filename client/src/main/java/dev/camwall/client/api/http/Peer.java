package dev.camwall.client.api.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The other end of a connection, and the socket at which it came in. A reverse proxy is believed only on loopback.
 *
 * @param port the wall's own
 * @param onLoopback whether that socket listens on loopback alone
 */
public record Peer(InetAddress address, int port, boolean onLoopback, boolean tls) {
    private static final Pattern LOOPBACK_HOST =
            Pattern.compile("(localhost\\.?|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?", Pattern.CASE_INSENSITIVE);
    private static final int IPV6_NETWORK_BYTES = 8;

    Peer withTls(boolean spoken) {
        return new Peer(address, port, onLoopback, spoken);
    }

    static boolean namesLoopback(HttpHeaders headers) {
        return LOOPBACK_HOST.matcher(headers.get(HttpHeaderNames.HOST, "")).matches();
    }

    /** Whether the browser speaks HTTPS, to the wall or to its proxy. */
    boolean isHttps(HttpHeaders headers) {
        return tls || (address.isLoopbackAddress() && schemeOf(headers).equals("https"));
    }

    /** Whether nobody on a network could read the request. A proxy that names no scheme is given the benefit of the doubt. */
    public boolean isPrivate(HttpHeaders headers) {
        boolean proxied = !namesLoopback(headers) || headers.contains("x-forwarded-for");
        return tls
                || (address.isLoopbackAddress()
                        && !(proxied && schemeOf(headers).equals("http")));
    }

    private static String schemeOf(HttpHeaders headers) {
        return headers.get(HttpHeaderNames.ORIGIN, headers.get("x-forwarded-proto", ""))
                .split("[:,]", 2)[0]
                .toLowerCase(Locale.ROOT);
    }

    /** Whose guesses count together. One machine has a whole IPv6 network to choose from. */
    public String origin(HttpHeaders headers) {
        List<String> forwarded = headers.getAll("x-forwarded-for");
        byte[] client = null;
        if (address.isLoopbackAddress() && !forwarded.isEmpty()) {
            // The proxy adds the last. Those before it are the client's own words.
            String last = forwarded.get(forwarded.size() - 1);
            client = NetUtil.createByteArrayFromIpAddressString(
                    last.substring(last.lastIndexOf(',') + 1).strip());
        }
        byte[] bytes = client != null ? client : address.getAddress();
        if (bytes.length > IPV6_NETWORK_BYTES && bytes[0] != 0) {
            Arrays.fill(bytes, IPV6_NETWORK_BYTES, bytes.length, (byte) 0);
        }
        return NetUtil.bytesToIpAddress(bytes);
    }
}
