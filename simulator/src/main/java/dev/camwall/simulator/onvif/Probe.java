package dev.camwall.simulator.onvif;

import dev.camwall.simulator.device.Identity;
import dev.camwall.simulator.soap.Envelope;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A Probe of WS-Discovery (April 2005, 5.2), as ONVIF Core 7.3 uses it.
 *
 * @param typesMatch whether an ONVIF camera is of all the types that it asks for
 */
record Probe(String messageId, boolean typesMatch, List<String> scopes) {
    private static final String TO_ALL = "urn:schemas-xmlsoap-org:ws:2005:04:discovery";
    private static final String BY_PREFIX = Ns.DISCOVERY.uri() + "/rfc3986";

    /** Throws a {@link SoapFault} if it is anything else. */
    static Probe parse(byte[] datagram) {
        Envelope envelope = Envelope.parse(datagram);
        envelope.understandOnly(Ns.DISCOVERY_ADDRESSING, Ns.DISCOVERY);
        Tag probe = envelope.content();
        if (!probe.is(Ns.DISCOVERY, "Probe")) {
            throw SoapFault.sender("UnknownAction", probe + " is not a Probe");
        }
        probe.expect(Ns.DISCOVERY, "Types? Scopes? ...");
        header(envelope, "Action").value().oneOf(Ns.DISCOVERY.uri() + "/Probe");
        header(envelope, "To").value().oneOf(TO_ALL);
        Optional<Tag> scopes = probe.find("Scopes");
        scopes.flatMap(tag -> tag.attribute("MatchBy"))
                .ifPresent(rule -> rule.oneOf(BY_PREFIX, Ns.DISCOVERY.uri() + "/rfc2396"));
        boolean typesMatch = probe.find("Types")
                .map(types -> words(types).stream().allMatch(type -> isOurs(types, type)))
                .orElse(true);
        return new Probe(
                header(envelope, "MessageID").value().text(),
                typesMatch,
                scopes.map(Probe::words).orElse(List.of()));
    }

    /** Each scope that it asks for must begin one of the device's, in whole segments. */
    boolean matches(Identity identity) {
        return typesMatch
                && scopes.stream()
                        .map(asked -> asked.endsWith("/") ? asked : asked + "/")
                        .allMatch(asked -> identity.scopes().stream().anyMatch(own -> (own + "/").startsWith(asked)));
    }

    String match(Identity identity, String serviceAddress, long instance, long messageNumber) {
        Xml headers = Xml.of(
                """
                <wsadis:MessageID>urn:uuid:{}</wsadis:MessageID>
                <wsadis:RelatesTo>{}</wsadis:RelatesTo>
                <wsadis:To>{}/role/anonymous</wsadis:To>
                <wsadis:Action>{}/ProbeMatches</wsadis:Action>
                <d:AppSequence InstanceId="{}" MessageNumber="{}"/>
                """,
                UUID.randomUUID(),
                messageId,
                Ns.DISCOVERY_ADDRESSING.uri(),
                Ns.DISCOVERY.uri(),
                instance,
                messageNumber);
        return Envelope.write(
                headers,
                Xml.of("""
                <d:ProbeMatches>
                  <d:ProbeMatch>
                    <wsadis:EndpointReference><wsadis:Address>{}</wsadis:Address></wsadis:EndpointReference>
                    <d:Types>dn:NetworkVideoTransmitter tds:Device</d:Types>
                    <d:Scopes>{}</d:Scopes>
                    <d:XAddrs>{}</d:XAddrs>
                    <d:MetadataVersion>1</d:MetadataVersion>
                  </d:ProbeMatch>
                </d:ProbeMatches>
                """, identity.endpointReference(), String.join(" ", identity.scopes()), serviceAddress));
    }

    private static boolean isOurs(Tag types, String type) {
        return types.localPart(type, Ns.NETWORK).equals(Optional.of("NetworkVideoTransmitter"))
                || types.localPart(type, Ns.DEVICE).equals(Optional.of("Device"));
    }

    private static Tag header(Envelope envelope, String name) {
        return envelope.header(Ns.DISCOVERY_ADDRESSING, name)
                .orElseThrow(() -> SoapFault.sender("Tag", "The header " + name + " of 2004/08 addressing is missing"));
    }

    private static List<String> words(Tag list) {
        return Arrays.stream(list.text().split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
