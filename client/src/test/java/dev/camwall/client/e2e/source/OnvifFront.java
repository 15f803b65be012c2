package dev.camwall.client.e2e.source;

import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;

/** The simulator's ONVIF device, naming a stream on another RTSP server. */
final class OnvifFront {
    /** Where the simulator has its first camera, and so where the other server must have its stream. */
    static final String STREAM_PATH = "cam/1";

    private OnvifFront() {}

    /** Returns the device's URL. */
    static String start(Rig rig, int rtspPort) throws IOException {
        // A device names only a simulated camera. So one is made at the same port of another loopback address, and
        // closed.
        List<CameraSpec> camera = List.of(CameraSpec.testCard("Front", 0).withSize(128, 72));
        try (Simulator placeholder = Simulator.start(new InetSocketAddress("127.0.0.2", rtspPort), camera)) {
            DeviceSpec device = DeviceSpec.camera(placeholder.cameras().get(0)).withReportedHost("127.0.0.1");
            return rig.own(new OnvifSimulator()).add(device).url();
        }
    }
}
