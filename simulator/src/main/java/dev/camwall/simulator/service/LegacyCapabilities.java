package dev.camwall.simulator.service;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Reported;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Xml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** GetCapabilities, the older way to find a device's services. */
final class LegacyCapabilities {
    private final Device device;

    LegacyCapabilities(Device device) {
        this.device = device;
    }

    Xml answer(SoapCall call) {
        List<String> asked = call.arguments().all("Category").stream()
                .map(tag -> tag.value().oneOf("All", "Analytics", "Device", "Events", "Imaging", "Media", "PTZ"))
                .toList();
        Map<String, Service> offered = offered();
        boolean all = asked.isEmpty() || asked.contains("All");
        if (!all && !offered.keySet().containsAll(asked)) {
            throw SoapFault.receiver("ActionNotSupported", "The requested service category is not supported");
        }
        List<Xml> categories = new ArrayList<>();
        offered.forEach(
                (name, service) -> categories.add(category(name, service, call).onlyIf(all || asked.contains(name))));
        if (all && device.offers(Service.SEARCH)) {
            categories.add(Xml.of(
                    "<tt:Extension>{}{}</tt:Extension>",
                    category("Search", Service.SEARCH, call),
                    category("Replay", Service.REPLAY, call)));
        }
        return Xml.of("<tds:Capabilities>{}</tds:Capabilities>", categories);
    }

    private Xml category(String name, Service service, SoapCall call) {
        String address = device.addresses().http(Reported.IN_SERVICES, call.local(), service.path());
        return Xml.of("<tt:{}><tt:XAddr>{}</tt:XAddr>{}</tt:{}>", name, address, details(service), name);
    }

    /** In the schema's order. */
    private Map<String, Service> offered() {
        Map<String, Service> offered = new LinkedHashMap<>();
        offered.put("Device", Service.DEVICE);
        offered.put("Events", Service.EVENTS);
        offered.put("Media", Service.MEDIA);
        offered.put("PTZ", Service.PTZ);
        offered.values().removeIf(service -> !device.offers(service));
        return offered;
    }

    private Xml details(Service service) {
        return switch (service) {
            case DEVICE -> Xml.of("""
                    <tt:System>
                      <tt:DiscoveryResolve>false</tt:DiscoveryResolve>
                      <tt:DiscoveryBye>false</tt:DiscoveryBye>
                      <tt:RemoteDiscovery>false</tt:RemoteDiscovery>
                      <tt:SystemBackup>false</tt:SystemBackup>
                      <tt:SystemLogging>false</tt:SystemLogging>
                      <tt:FirmwareUpgrade>false</tt:FirmwareUpgrade>
                      <tt:SupportedVersions>{}</tt:SupportedVersions>
                    </tt:System>
                    <tt:IO><tt:InputConnectors>{}</tt:InputConnectors><tt:RelayOutputs>0</tt:RelayOutputs></tt:IO>
                    """, Capabilities.VERSION, device.inputs().size());
            case EVENTS -> Xml.of("""
                    <tt:WSSubscriptionPolicySupport>true</tt:WSSubscriptionPolicySupport>
                    <tt:WSPullPointSupport>true</tt:WSPullPointSupport>
                    <tt:WSPausableSubscriptionManagerInterfaceSupport>false</tt:WSPausableSubscriptionManagerInterfaceSupport>
                    """);
            case MEDIA -> Xml.of("""
                    <tt:StreamingCapabilities>
                      <tt:RTPMulticast>false</tt:RTPMulticast>
                      <tt:RTP_TCP>false</tt:RTP_TCP>
                      <tt:RTP_RTSP_TCP>true</tt:RTP_RTSP_TCP>
                    </tt:StreamingCapabilities>
                    """);
            case SEARCH -> Xml.of("<tt:MetadataSearch>false</tt:MetadataSearch>");
            case MEDIA2, PTZ, REPLAY -> Xml.NONE;
        };
    }
}
