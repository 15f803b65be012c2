package dev.camwall.simulator.service;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.device.Reported;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Xml;
import java.util.Arrays;

/** GetServices, and each service's GetServiceCapabilities. */
public final class Capabilities {
    public static final int MAX_PULL_POINTS = 16;
    static final Xml VERSION = Xml.of("<tt:Major>21</tt:Major><tt:Minor>12</tt:Minor>");

    private final Device device;

    public Capabilities(Device device) {
        this.device = device;
    }

    public Operation operationOf(Service service) {
        return Operation.of(
                service.namespace(), "GetServiceCapabilities", Operation.Access.PRE_AUTH, "", call -> of(service));
    }

    Xml services(SoapCall call) {
        if (device.has(Quirk.NO_GET_SERVICES)) {
            throw SoapFault.receiver("ActionNotSupported", "Optional Action Not Implemented");
        }
        boolean detailed = call.arguments().child("IncludeCapability").value().asBoolean();
        return Xml.all(Arrays.stream(Service.values())
                .filter(device::offers)
                .map(service -> Xml.of(
                        """
                        <tds:Service>
                          <tds:Namespace>{}</tds:Namespace><tds:XAddr>{}</tds:XAddr>{}<tds:Version>{}</tds:Version>
                        </tds:Service>
                        """,
                        service.namespace().uri(),
                        device.addresses().http(Reported.IN_SERVICES, call.local(), service.path()),
                        Xml.of("<tds:Capabilities>{}</tds:Capabilities>", of(service))
                                .onlyIf(detailed),
                        VERSION))
                .toList());
    }

    private Xml of(Service service) {
        return switch (service) {
            case DEVICE ->
                Xml.of("""
                        <tds:Capabilities>
                          <tds:Network/>
                          <tds:Security UsernameToken="{}" HttpDigest="{}"/>
                          <tds:System DiscoveryResolve="false" DiscoveryBye="false"/>
                        </tds:Capabilities>
                        """, device.login().takesToken(), device.login().takesDigest());
            case MEDIA -> Xml.of("""
                    <trt:Capabilities SnapshotUri="false">
                      <trt:ProfileCapabilities MaximumNumberOfProfiles="{}"/>
                      <trt:StreamingCapabilities RTPMulticast="false" RTP_TCP="false" RTP_RTSP_TCP="true"/>
                    </trt:Capabilities>
                    """, device.profiles().size());
            case MEDIA2 -> Xml.of("""
                        <tr2:Capabilities SnapshotUri="false">
                          <tr2:ProfileCapabilities MaximumNumberOfProfiles="{}"
                            ConfigurationsSupported="VideoSource VideoEncoder{}"/>
                          <tr2:StreamingCapabilities RTSPStreaming="true" RTPMulticast="false" RTP_RTSP_TCP="true"/>
                        </tr2:Capabilities>
                        """, device.profiles().size(), device.offers(Service.PTZ) ? " PTZ" : "");
            case PTZ -> Xml.of("<tptz:Capabilities MoveStatus=\"true\" StatusPosition=\"true\"/>");
            case EVENTS -> Xml.of("""
                    <tev:Capabilities WSSubscriptionPolicySupport="true" WSPullPointSupport="true"
                      MaxNotificationProducers="0" MaxPullPoints="{}"/>
                    """, MAX_PULL_POINTS);
            case SEARCH -> Xml.of("<tse:Capabilities MetadataSearch=\"false\" GeneralStartEvents=\"false\"/>");
            case REPLAY -> Xml.of("""
                    <trp:Capabilities ReversePlayback="true" SessionTimeoutRange="60 60" RTP_RTSP_TCP="true"/>
                    """);
        };
    }
}
