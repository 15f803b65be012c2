package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.schema.WallSchema;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DemoWallTest {
    @Test
    void write_withLayoutsAndAMap_fitsTheSchema() throws IOException {
        List<CameraSpec> cards = Stream.of("Lobby", "Gate", "Yard", "Dock", DemoWall.FISHEYE)
                .map(name -> CameraSpec.testCard(name, 0).withSize(64, 64))
                .toList();
        try (Simulator simulator = Simulator.start(Rig.FREE_PORT, cards);
                OnvifSimulator devices = new OnvifSimulator();
                DemoWall demo = new DemoWall()) {
            List<SimulatedCamera> cameras = simulator.cameras();

            String yaml = Files.readString(demo.write(
                    cameras, devices.add(DeviceSpec.camera(cameras.get(0))), new DemoPast(cameras, devices)));

            assertThat(yaml).contains("floors:", "cycle:", "heading:", "archive:");
            WallSchema.assertValid(yaml);
        }
    }
}
