package dev.camwall.protocol.wire;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a camera granted, which need not be what was asked for (RFC 2326 12.39).
 *
 * @param channels of interleaved frames
 * @param ports the camera's, or the group's
 * @param source the announced SSRC, or 0
 * @param sender where the packets will come from, if the reply gives an address
 */
public record TransportHeader(
        Kind kind,
        Pair channels,
        Pair ports,
        int source,
        @Nullable InetAddress sender,
        @Nullable InetAddress group) {
    /** How the packets travel. */
    public enum Kind {
        INTERLEAVED,
        UNICAST,
        MULTICAST
    }

    /** Two channels or two ports. A port of 0 is unknown. */
    public record Pair(int rtp, int rtcp) {}

    private static final Pair NO_PORTS = new Pair(0, 0);
    private static final Pattern PAIR = Pattern.compile("(\\d{1,5})(?:\\s*-\\s*(\\d{1,5}))?");

    /** A reply that does not show its kind is taken to grant the one asked for. */
    public static TransportHeader parse(String header, Kind asked) {
        Map<String, String> items = HeaderParameters.parse(header);
        String ssrc = items.getOrDefault("ssrc", "");
        InetAddress destination = literal(items.getOrDefault("destination", ""));
        InetAddress group = destination != null && destination.isMulticastAddress() ? destination : null;
        Kind kind = asked;
        if (items.containsKey("interleaved") || items.containsKey("rtp/avp/tcp") || items.containsKey("rtp/savp/tcp")) {
            kind = Kind.INTERLEAVED;
        } else if (items.containsKey("multicast") || group != null) {
            kind = Kind.MULTICAST;
        } else if (items.containsKey("server_port")) {
            kind = Kind.UNICAST;
        }
        String ports = kind == Kind.MULTICAST
                ? items.getOrDefault("port", items.getOrDefault("client_port", ""))
                : items.getOrDefault("server_port", "");
        Pair given = pair(ports, NO_PORTS);
        return new TransportHeader(
                kind,
                pair(items.getOrDefault("interleaved", ""), new Pair(0, 1)),
                given.rtp() == 0 ? NO_PORTS : given,
                ssrc.matches("\\p{XDigit}{1,8}") ? Integer.parseUnsignedInt(ssrc, 16) : 0,
                literal(items.getOrDefault("source", "")),
                group);
    }

    private static Pair pair(String text, Pair otherwise) {
        Matcher numbers = PAIR.matcher(text);
        if (!numbers.matches()) {
            return otherwise;
        }
        int rtp = Integer.parseInt(numbers.group(1));
        int rtcp = numbers.group(2) == null ? rtp + 1 : Integer.parseInt(numbers.group(2));
        return Math.max(rtp, rtcp) > 0xFFFF ? otherwise : new Pair(rtp, rtcp);
    }

    /** A name is not looked up, as that would block the loop. */
    private static @Nullable InetAddress literal(String text) {
        return NetUtil.createInetAddressFromIpAddressString(text);
    }
}
