package dev.camwall.protocol.onvif.model;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.net.Transcript;
import dev.camwall.protocol.soap.Xml;

/**
 * Where a profile plays, on the host that was asked.
 *
 * @param url holds no user info, but its path may hold a password
 * @param lasting whether it can be written down and used again
 */
public record StreamAddress(String url, int port, boolean lasting) {
    /** Takes the reply to either service's GetStreamUri, or to GetReplayUri. */
    public static StreamAddress read(Endpoint endpoint, Xml reply) {
        Xml media = reply.first("MediaUri").orElse(reply);
        ReportedAddress address = ReportedAddress.parse(media.text("Uri"))
                .filter(found -> !found.isHttp())
                .orElseThrow(() -> new FaultException(
                        Cause.BAD_REPLY,
                        reply.name().equals("GetReplayUriResponse")
                                ? "GetReplayUri gave no RTSP address"
                                : "GetStreamUri gave no RTSP address"));
        // Many devices set InvalidAfterReboot or a Timeout on an address that never changes, so those are not read.
        return new StreamAddress(
                endpoint.urlOf(address.scheme(), address.port(), address.rest().replace(" ", "%20")),
                address.port(),
                !media.text("InvalidAfterConnect").matches("true|1"));
    }

    public StreamAddress onPort(int other) {
        return new StreamAddress(url.replaceFirst("^(\\w+://[^/?]*):\\d+", "$1:" + other), other, lasting);
    }

    @Override
    public String toString() {
        return Transcript.mask(url);
    }
}
