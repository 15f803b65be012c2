package dev.camwall.simulator.search;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.service.Capabilities;
import dev.camwall.simulator.service.MediaService;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.Xml;
import java.util.List;

/** The part of replay.wsdl that gives a recording's address. */
public final class ReplayService {
    private ReplayService() {}

    public static List<Operation> operations(Device device) {
        return List.of(
                new Capabilities(device).operationOf(Service.REPLAY),
                Operation.of(
                        Ns.REPLAY,
                        "GetReplayUri",
                        Operation.Access.READ,
                        "StreamSetup RecordingToken",
                        call -> uri(device, call)));
    }

    private static Xml uri(Device device, SoapCall call) {
        VideoInput input = device.recordedInput(call.text("RecordingToken"));
        MediaService.requireUnicastRtsp(call);
        return Xml.of(
                "<trp:Uri>{}</trp:Uri>",
                device.addresses().rtsp(input.camera(), device.recording(input).url(), call.local()));
    }
}
