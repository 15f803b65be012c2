package dev.camwall.simulator.service;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.ptz.Head;
import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Xml;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The part of ptz.wsdl that only reads. {@link PtzMoves} has the rest. */
public final class PtzService {
    private final Device device;

    public PtzService(Device device) {
        this.device = device;
    }

    public List<Operation> operations() {
        List<Operation> operations = new ArrayList<>(new PtzMoves(device).operations());
        operations.addAll(List.of(
                new Capabilities(device).operationOf(Service.PTZ),
                read("GetNodes", "", call -> each(PtzTypes::node)),
                read("GetNode", "NodeToken", this::node),
                read("GetConfigurations", "", call -> each(PtzService::configuration)),
                read(
                        "GetConfiguration",
                        "PTZConfigurationToken",
                        call -> configuration(configured(call.text("PTZConfigurationToken")))),
                read("GetConfigurationOptions", "ConfigurationToken", this::options),
                read("GetStatus", "ProfileToken", this::status),
                read("GetPresets", "ProfileToken", this::presets)));
        return operations;
    }

    private static Operation read(String name, String shape, Function<SoapCall, Xml> handler) {
        return Operation.of(Ns.PTZ, name, Operation.Access.READ, shape, handler);
    }

    /** Of the profile that the call names. */
    static Head head(Device device, SoapCall call) {
        VideoInput input = device.profile(call.text("ProfileToken")).input();
        if (!input.isSteerable()) {
            throw SoapFault.invalid("NoPTZProfile", "The requested profile has no PTZ configuration");
        }
        return input.camera().head();
    }

    private List<VideoInput> steerable() {
        return device.inputs().stream().filter(VideoInput::isSteerable).toList();
    }

    private Xml each(Function<VideoInput, Xml> writer) {
        return Xml.all(steerable().stream().map(writer).toList());
    }

    private static Xml configuration(VideoInput input) {
        return PtzTypes.configuration("tptz:PTZConfiguration", input);
    }

    private Xml node(SoapCall call) {
        return steerable().stream()
                .filter(input -> input.ptzNodeToken().equals(call.text("NodeToken")))
                .map(PtzTypes::node)
                .findFirst()
                .orElseThrow(() -> SoapFault.invalid("NoEntity", "No such PTZ node on the device"));
    }

    private VideoInput configured(String token) {
        return steerable().stream()
                .filter(input -> input.ptzConfigurationToken().equals(token))
                .findFirst()
                .orElseThrow(() -> SoapFault.invalid("NoConfig", "The requested configuration does not exist"));
    }

    private Xml options(SoapCall call) {
        configured(call.text("ConfigurationToken"));
        return PtzTypes.options();
    }

    private Xml status(SoapCall call) {
        Head head = head(device, call);
        Ptz velocity = head.velocity();
        return Xml.of(
                """
                <tptz:PTZStatus>
                  <tt:Position>{}</tt:Position>
                  <tt:MoveStatus><tt:PanTilt>{}</tt:PanTilt><tt:Zoom>{}</tt:Zoom></tt:MoveStatus>
                  <tt:UtcTime>{}</tt:UtcTime>
                </tptz:PTZStatus>
                """,
                PtzTypes.vector(head.position(), PtzTypes.POSITION),
                velocity.pan() == 0 && velocity.tilt() == 0 ? "IDLE" : "MOVING",
                velocity.zoom() == 0 ? "IDLE" : "MOVING",
                device.now().truncatedTo(ChronoUnit.SECONDS));
    }

    private Xml presets(SoapCall call) {
        return Xml.all(head(device, call).presets().stream()
                .map(preset -> Xml.of(
                        "<tptz:Preset token=\"{}\"><tt:Name>{}</tt:Name><tt:PTZPosition>{}</tt:PTZPosition></tptz:Preset>",
                        preset.token(),
                        preset.name(),
                        PtzTypes.vector(preset.position(), PtzTypes.POSITION)))
                .toList());
    }
}
