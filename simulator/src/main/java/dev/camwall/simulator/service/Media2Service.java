package dev.camwall.simulator.service;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Profile;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.Xml;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The part of Media2 (ver20/media) that clients read. Its WSDL has no GetVideoSources. */
public final class Media2Service {
    private static final String[] TYPES =
            "All VideoSource VideoEncoder AudioSource AudioEncoder AudioOutput AudioDecoder Metadata Analytics PTZ Receiver"
                    .split(" ");

    private final Device device;

    public Media2Service(Device device) {
        this.device = device;
    }

    public List<Operation> operations() {
        return List.of(
                new Capabilities(device).operationOf(Service.MEDIA2),
                read("GetProfiles", "Token? Type*", this::profiles),
                read("GetVideoSourceConfigurations", ProfileSelection.SHAPE, this::sources),
                read("GetVideoEncoderConfigurations", ProfileSelection.SHAPE, this::encoders),
                read("GetStreamUri", "Protocol ProfileToken", this::streamUri));
    }

    private static Operation read(String name, String shape, Function<SoapCall, Xml> handler) {
        return Operation.of(Ns.MEDIA2, name, Operation.Access.READ, shape, handler);
    }

    /** Media2 5.1.2: a request that names no type gets no configurations. */
    private Xml profiles(SoapCall call) {
        List<String> types = call.arguments().all("Type").stream()
                .map(type -> type.value().oneOf(TYPES))
                .toList();
        Predicate<String> wanted = type -> types.contains(type) || types.contains("All");
        return Xml.all(ProfileSelection.oneOrAll(device, call, "Token").stream()
                .map(profile -> Xml.of(
                        "<tr2:Profiles token=\"{}\" fixed=\"true\"><tr2:Name>{}</tr2:Name>{}</tr2:Profiles>",
                        profile.token(),
                        profile.name(),
                        configurations(profile, wanted).onlyIf(!types.isEmpty())))
                .toList());
    }

    private static Xml configurations(Profile profile, Predicate<String> wanted) {
        return Xml.of(
                "<tr2:Configurations>{}{}{}</tr2:Configurations>",
                Configurations.source("tr2:VideoSource", profile.input()).onlyIf(wanted.test("VideoSource")),
                Configurations.encoder2("tr2:VideoEncoder", profile).onlyIf(wanted.test("VideoEncoder")),
                PtzTypes.configuration("tr2:PTZ", profile.input()).onlyIf(wanted.test("PTZ")));
    }

    private Xml sources(SoapCall call) {
        return Xml.all(
                ProfileSelection.configured(
                                device, call, profile -> profile.input().sourceConfigurationToken())
                        .stream()
                        .map(Profile::input)
                        .distinct()
                        .map(input -> Configurations.source("tr2:Configurations", input))
                        .toList());
    }

    private Xml encoders(SoapCall call) {
        return Xml.all(ProfileSelection.configured(device, call, Profile::encoderToken).stream()
                .map(profile -> Configurations.encoder2("tr2:Configurations", profile))
                .toList());
    }

    private Xml streamUri(SoapCall call) {
        Profile profile = device.profile(call.text("ProfileToken"));
        if (!List.of("RTSP", "RtspUnicast").contains(call.text("Protocol"))) {
            throw MediaService.unsupportedSetup();
        }
        return Xml.of("<tr2:Uri>{}</tr2:Uri>", device.addresses().stream(profile, call.local()));
    }
}
