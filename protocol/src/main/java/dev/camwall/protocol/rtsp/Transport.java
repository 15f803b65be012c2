package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.fault.FaultException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The interleaved channels that a camera granted, which need not be those asked for (RFC 2326 12.39).
 *
 * @param source the announced SSRC, or 0
 */
record Transport(int rtpChannel, int rtcpChannel, int source) {
    static final String REQUEST = "RTP/AVP/TCP;unicast;interleaved=0-1";

    private static final Pattern CHANNELS = Pattern.compile("(\\d{1,3})(?:\\s*-\\s*(\\d{1,3}))?");

    static Transport parse(String header) {
        Map<String, String> items = HeaderParameters.parse(header);
        String ssrc = items.getOrDefault("ssrc", "");
        int source = ssrc.matches("\\p{XDigit}{1,8}") ? Integer.parseUnsignedInt(ssrc, 16) : 0;
        Matcher channels = CHANNELS.matcher(items.getOrDefault("interleaved", ""));
        if (channels.matches()) {
            int rtp = Integer.parseInt(channels.group(1));
            return new Transport(
                    rtp, channels.group(2) == null ? rtp + 1 : Integer.parseInt(channels.group(2)), source);
        }
        if (!items.containsKey("rtp/avp/tcp") && (items.containsKey("server_port") || items.containsKey("multicast"))) {
            throw notOverTcp();
        }
        return new Transport(0, 1, source);
    }

    static FaultException notOverTcp() {
        return new FaultException(Cause.BAD_REPLY, "the camera will not send video over TCP");
    }
}
