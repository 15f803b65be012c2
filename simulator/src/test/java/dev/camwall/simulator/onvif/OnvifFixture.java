package dev.camwall.simulator.onvif;

import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Gives each test two small cameras, a fixed one with a sub stream and a steerable one, and no device yet. */
@Timeout(90)
abstract class OnvifFixture {
    static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    OnvifSimulator onvif;
    SimulatedCamera gate;
    SimulatedCamera dome;
    private Simulator rtsp;

    @BeforeEach
    void open() throws IOException {
        rtsp = Simulator.start(
                LOOPBACK,
                List.of(
                        CameraSpec.testCard("Gate & <yard>", 0x3060c0)
                                .withSize(130, 72)
                                .withSubStream(96, 64),
                        CameraSpec.ptzCard("Dome").withSize(112, 64)));
        gate = rtsp.cameras().get(0);
        dome = rtsp.cameras().get(1);
        onvif = new OnvifSimulator();
    }

    @AfterEach
    void close() {
        onvif.close();
        rtsp.close();
    }

    DeviceSpec camera() {
        return DeviceSpec.camera(gate);
    }

    DeviceSpec recorder() {
        return DeviceSpec.recorder(List.of(gate, dome));
    }

    /** Of a service, such as "media2". */
    static String at(SimulatedDevice device, String service) {
        return device.serviceUrl().replace("device_service", service);
    }
}
