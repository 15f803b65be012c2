package dev.camwall.protocol.onvif.model;

import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Tag;
import dev.camwall.protocol.soap.Xml;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Where a device's services are, as seen from here. */
public final class Services {
    private final Endpoint endpoint;
    private final Map<Service, ReportedAddress> reported;

    private Services(Endpoint endpoint, Map<Service, ReportedAddress> reported) {
        this.endpoint = endpoint;
        this.reported = reported;
    }

    /** Takes the reply to GetServices or to GetCapabilities. */
    public static Services read(Endpoint endpoint, Xml reply) {
        Map<Service, ReportedAddress> reported = new EnumMap<>(Service.class);
        for (Service service : Service.values()) {
            Stream.concat(
                            reply.all("Service").stream()
                                    .filter(each -> each.text("Namespace").equals(service.namespace())),
                            Stream.concat(
                                    reply.all("Capabilities", service.capability).stream(),
                                    reply.all("Capabilities", "Extension", service.capability).stream()))
                    .flatMap(each -> ReportedAddress.parse(each.text("XAddr")).stream())
                    .filter(ReportedAddress::isHttp)
                    .findFirst()
                    .ifPresent(address -> reported.put(service, address));
        }
        return new Services(endpoint, reported);
    }

    public Services without(Service service) {
        Map<Service, ReportedAddress> fewer = new EnumMap<>(reported);
        fewer.remove(service);
        return new Services(endpoint, fewer);
    }

    /** With the other's addresses for those of these services that are missing here. */
    public Services plus(Services other, Service... wanted) {
        Map<Service, ReportedAddress> more = new EnumMap<>(other.reported);
        more.keySet().retainAll(List.of(wanted));
        more.putAll(reported);
        return new Services(endpoint, more);
    }

    public boolean has(Service service) {
        return reported.containsKey(service);
    }

    /** Whether it has Profile G. */
    public boolean playsRecordings() {
        return has(Service.SEARCH) && has(Service.REPLAY);
    }

    public String urlOf(Service service) {
        return reach(Objects.requireNonNull(reported.get(service)));
    }

    public SoapRequest request(Service service, String operation, Tag... fields) {
        return service.request(urlOf(service), operation, fields);
    }

    /**
     * The URL to dial for an HTTP address of the device's. A port that it gives for its device service too is the one
     * that we reach that by, which differs behind a port forward. TLS is neither given up nor begun.
     */
    public String reach(ReportedAddress address) {
        ReportedAddress own = reported.get(Service.DEVICE);
        boolean isOurs = address.isSecure() != endpoint.secure() || (own != null && own.port() == address.port());
        return endpoint.urlOf(
                endpoint.secure() ? "https" : "http", isOurs ? endpoint.port() : address.port(), address.rest());
    }
}
