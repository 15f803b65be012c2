package dev.camwall.simulator.service;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Profile;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import java.util.List;
import java.util.function.Function;

/** The part of the first media service (ver10/media) that clients read. */
public final class MediaService {
    private final Device device;

    public MediaService(Device device) {
        this.device = device;
    }

    public List<Operation> operations() {
        return List.of(
                new Capabilities(device).operationOf(Service.MEDIA),
                read("GetProfiles", "", call -> each(device.profiles(), found -> profile("trt:Profiles", found))),
                read(
                        "GetProfile",
                        "ProfileToken",
                        call -> profile("trt:Profile", device.profile(call.text("ProfileToken")))),
                read(
                        "GetVideoSources",
                        "",
                        call -> each(
                                device.listedInputs(), input -> Configurations.videoSource("trt:VideoSources", input))),
                read(
                        "GetVideoSourceConfigurations",
                        "",
                        call -> each(device.inputs(), input -> Configurations.source("trt:Configurations", input))),
                read(
                        "GetVideoEncoderConfigurations",
                        "",
                        call -> each(device.profiles(), found -> encoder("trt:Configurations", found))),
                read(
                        "GetVideoEncoderConfiguration",
                        "ConfigurationToken",
                        call -> encoder("trt:Configuration", byEncoder(call))),
                read(
                        "GetVideoEncoderConfigurationOptions",
                        ProfileSelection.SHAPE,
                        call -> Configurations.encoderOptions(byEncoder(call))),
                read("GetAudioSources", "", call -> Xml.NONE),
                read("GetStreamUri", "StreamSetup ProfileToken", this::streamUri));
    }

    private static Operation read(String name, String shape, Function<SoapCall, Xml> handler) {
        return Operation.of(Ns.MEDIA, name, Operation.Access.READ, shape, handler);
    }

    private static <T> Xml each(List<T> items, Function<T, Xml> writer) {
        return Xml.all(items.stream().map(writer).toList());
    }

    private Xml profile(String tag, Profile profile) {
        return Xml.of(
                "<{} token=\"{}\" fixed=\"true\"><tt:Name>{}</tt:Name>{}{}{}</{}>",
                tag,
                profile.token(),
                profile.name(),
                Configurations.source("tt:VideoSourceConfiguration", profile.input()),
                encoder("tt:VideoEncoderConfiguration", profile),
                PtzTypes.configuration("tt:PTZConfiguration", profile.input()),
                tag);
    }

    private Xml encoder(String tag, Profile profile) {
        String encoding = device.has(Quirk.MEDIA1_MISREPORTS_ENCODER)
                ? "H264"
                : profile.format().codec().name();
        return Configurations.encoder(tag, profile, encoding).onlyIf(!device.has(Quirk.MEDIA1_HIDES_ENCODER));
    }

    private Profile byEncoder(SoapCall call) {
        if (device.has(Quirk.MEDIA1_HIDES_ENCODER)) {
            throw SoapFault.invalid("NoConfig", "The requested configuration does not exist");
        }
        return ProfileSelection.configured(device, call, Profile::encoderToken).get(0);
    }

    /** Of the argument StreamSetup. */
    public static void requireUnicastRtsp(SoapCall call) {
        Tag setup = call.arguments().child("StreamSetup").expect(Ns.SCHEMA, "Stream Transport ...");
        String stream = setup.child("Stream").value().oneOf("RTP-Unicast", "RTP-Multicast");
        Tag transport = setup.child("Transport").expect(Ns.SCHEMA, "Protocol Tunnel?");
        String protocol = transport.child("Protocol").value().oneOf("UDP", "TCP", "RTSP", "HTTP");
        if (stream.equals("RTP-Multicast") || protocol.equals("HTTP")) {
            throw unsupportedSetup();
        }
    }

    private Xml streamUri(SoapCall call) {
        requireUnicastRtsp(call);
        Profile profile = device.profile(call.text("ProfileToken"));
        return Xml.of("""
                <trt:MediaUri>
                  <tt:Uri>{}</tt:Uri>
                  <tt:InvalidAfterConnect>false</tt:InvalidAfterConnect>
                  <tt:InvalidAfterReboot>false</tt:InvalidAfterReboot>
                  <tt:Timeout>PT0S</tt:Timeout>
                </trt:MediaUri>
                """, device.addresses().stream(profile, call.local()));
    }

    static SoapFault unsupportedSetup() {
        return SoapFault.invalid("InvalidStreamSetup", "The stream type or transport is not supported");
    }
}
