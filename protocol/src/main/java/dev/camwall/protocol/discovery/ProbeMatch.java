package dev.camwall.protocol.discovery;

import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.ReportedAddress;
import dev.camwall.protocol.onvif.model.Scopes;
import dev.camwall.protocol.soap.Xml;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A device that answered a probe. */
public record ProbeMatch(Endpoint endpoint, Scopes scopes) {
    /**
     * Takes one datagram. The device is dialled where the datagram came from, whatever it says. Printers and computers
     * speak WS-Discovery too, and give nothing.
     */
    static List<ProbeMatch> read(ByteBuffer datagram, InetAddress sender) {
        String host = NetUtil.toAddressString(sender);
        return Xml.parse(datagram).stream()
                .flatMap(envelope -> envelope.all("Body", "ProbeMatches", "ProbeMatch").stream())
                .flatMap(match -> read(match, host).stream())
                .toList();
    }

    private static Optional<ProbeMatch> read(Xml match, String host) {
        Scopes scopes = new Scopes(List.of(match.text("Scopes").split("\\s+")));
        if (!scopes.isOnvif() && !match.text("Types").contains("NetworkVideoTransmitter")) {
            return Optional.empty();
        }
        // Plain HTTP first: a camera's certificate is self-signed, and nobody has pinned it yet.
        Endpoint endpoint = Arrays.stream(match.text("XAddrs").split("\\s+"))
                .flatMap(address -> ReportedAddress.parse(address).stream())
                // The path goes into wall.yaml, where an @ in it could name another host.
                .filter(address -> address.isHttp() && address.rest().matches("/[\\w./~-]*"))
                .min(Comparator.comparing(ReportedAddress::isSecure)
                        .thenComparing(address -> !address.host().equals(host)))
                .map(address -> new Endpoint(
                        address.isSecure(),
                        host,
                        address.port(),
                        address.rest().equals("/") ? Endpoint.USUAL_PATH : address.rest()))
                .orElse(new Endpoint(false, host, 80, Endpoint.USUAL_PATH));
        return Optional.of(new ProbeMatch(endpoint, scopes));
    }
}
