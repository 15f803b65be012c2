package dev.camwall.simulator.service;

import static dev.camwall.simulator.soap.Operation.Access.PRE_AUTH;
import static dev.camwall.simulator.soap.Operation.Access.READ;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Identity;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.Xml;
import java.net.Inet4Address;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;

/** The part of devicemgmt.wsdl that clients read. */
public final class DeviceService {
    public static final String GET_CLOCK = "GetSystemDateAndTime";
    /** Not UTC, so that a client which reads the local time is found out. */
    private static final ZoneOffset ZONE = ZoneOffset.ofHours(2);
    /** POSIX counts hours to the west. */
    private static final String POSIX_ZONE = "EET-2";

    private DeviceService() {}

    public static List<Operation> operations(Device device) {
        Identity identity = device.identity();
        Capabilities capabilities = new Capabilities(device);
        return List.of(
                Operation.of(Ns.DEVICE, GET_CLOCK, PRE_AUTH, "", call -> clock(device)),
                Operation.of(Ns.DEVICE, "GetServices", PRE_AUTH, "IncludeCapability", capabilities::services),
                Operation.of(
                        Ns.DEVICE, "GetCapabilities", PRE_AUTH, "Category*", new LegacyCapabilities(device)::answer),
                capabilities.operationOf(Service.DEVICE),
                Operation.of(Ns.DEVICE, "GetHostname", PRE_AUTH, "", call -> hostname(identity)),
                Operation.of(
                        Ns.DEVICE,
                        "GetEndpointReference",
                        PRE_AUTH,
                        "",
                        call -> Xml.of("<tds:GUID>{}</tds:GUID>", identity.endpointReference())),
                Operation.of(Ns.DEVICE, "GetDeviceInformation", READ, "", call -> information(identity)),
                Operation.of(Ns.DEVICE, "GetScopes", READ, "", call -> scopes(identity)),
                Operation.of(Ns.DEVICE, "GetNetworkInterfaces", READ, "", call -> network(identity, call)));
    }

    private static Xml clock(Device device) {
        OffsetDateTime utc = device.now().atOffset(ZoneOffset.UTC);
        return Xml.of("""
                <tds:SystemDateAndTime>
                  <tt:DateTimeType>Manual</tt:DateTimeType>
                  <tt:DaylightSavings>false</tt:DaylightSavings>
                  <tt:TimeZone><tt:TZ>{}</tt:TZ></tt:TimeZone>
                  <tt:UTCDateTime>{}</tt:UTCDateTime>
                  <tt:LocalDateTime>{}</tt:LocalDateTime>
                </tds:SystemDateAndTime>
                """, POSIX_ZONE, dateTime(utc), dateTime(utc.withOffsetSameInstant(ZONE)));
    }

    private static Xml dateTime(OffsetDateTime at) {
        return Xml.of(
                """
                <tt:Time><tt:Hour>{}</tt:Hour><tt:Minute>{}</tt:Minute><tt:Second>{}</tt:Second></tt:Time>
                <tt:Date><tt:Year>{}</tt:Year><tt:Month>{}</tt:Month><tt:Day>{}</tt:Day></tt:Date>
                """,
                at.getHour(),
                at.getMinute(),
                at.getSecond(),
                at.getYear(),
                at.getMonthValue(),
                at.getDayOfMonth());
    }

    private static Xml hostname(Identity identity) {
        return Xml.of("""
                <tds:HostnameInformation>
                  <tt:FromDHCP>false</tt:FromDHCP><tt:Name>{}</tt:Name>
                </tds:HostnameInformation>
                """, identity.hostname());
    }

    private static Xml information(Identity identity) {
        return Xml.of("""
                <tds:Manufacturer>{}</tds:Manufacturer>
                <tds:Model>{}</tds:Model>
                <tds:FirmwareVersion>1.0</tds:FirmwareVersion>
                <tds:SerialNumber>{}</tds:SerialNumber>
                <tds:HardwareId>1</tds:HardwareId>
                """, identity.maker(), identity.model(), identity.serialNumber());
    }

    private static Xml scopes(Identity identity) {
        return Xml.all(identity.scopes().stream()
                .map(scope -> Xml.of(
                        "<tds:Scopes><tt:ScopeDef>Fixed</tt:ScopeDef><tt:ScopeItem>{}</tt:ScopeItem></tds:Scopes>",
                        scope))
                .toList());
    }

    /** Clients know a device again by its hardware address. This one is of the locally administered kind. */
    private static Xml network(Identity identity, SoapCall call) {
        byte[] own = HexFormat.of().parseHex(identity.id().toString(), 26, 36);
        Xml address = Xml.of("""
                <tt:IPv4>
                  <tt:Enabled>true</tt:Enabled>
                  <tt:Config>
                    <tt:Manual><tt:Address>{}</tt:Address><tt:PrefixLength>24</tt:PrefixLength></tt:Manual>
                    <tt:DHCP>false</tt:DHCP>
                  </tt:Config>
                </tt:IPv4>
                """, call.local().getAddress().getHostAddress());
        return Xml.of(
                """
                <tds:NetworkInterfaces token="eth0">
                  <tt:Enabled>true</tt:Enabled>
                  <tt:Info><tt:Name>eth0</tt:Name><tt:HwAddress>02:{}</tt:HwAddress><tt:MTU>1500</tt:MTU></tt:Info>
                  {}
                </tds:NetworkInterfaces>
                """,
                HexFormat.ofDelimiter(":").formatHex(own),
                address.onlyIf(call.local().getAddress() instanceof Inet4Address));
    }
}
