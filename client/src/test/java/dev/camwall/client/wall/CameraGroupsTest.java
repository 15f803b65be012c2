package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.RunningCamera;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CameraGroupsTest {
    private static final String WALL = """
            cameras:
              - {name: Desk, url: "rtsp://desk.example/1"}
              - {name: Dock, url: "onvif://dock.example", group: Warehouse/Outside}
            """;

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @Test
    void search_partOfAGroup_findsItsCamera() {
        rig.open(WALL).pass(500);
        rig.type("fouts");
        rig.pass(100);

        assertThat(rig.words())
                .contains("Warehouse", "Outside", "Dock", "1 of 2")
                .doesNotContain("Desk");
    }

    @Test
    void reload_onlyTheGroupChanged_keepsTheCameraConnected() {
        rig.open(WALL).pass(500);
        List<RunningCamera> before = rig.wall.cameras();
        Object subscriber = rig.cameras.subscriberOf("Dock");

        rig.reload(WALL.replace("Outside", "Inside"));
        rig.pass(100);

        assertThat(rig.snapshot().groups()).isEqualTo(Map.of("Dock", "Warehouse/Inside"));
        assertThat(rig.wall.cameras()).isEqualTo(before);
        assertThat(rig.cameras.subscriberOf("Dock")).isNotNull().isSameAs(subscriber);
    }
}
