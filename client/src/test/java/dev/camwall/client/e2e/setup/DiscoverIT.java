package dev.camwall.client.e2e.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Namespace;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DiscoverIT {
    private static final String PASSWORD = "k3y #1 '${x}";
    private static final Map<String, String> LOGIN = Map.of("CAMERA_PASSWORD", PASSWORD);

    @RegisterExtension
    final Rig rig = new Rig();

    private Child camwall(Namespace where, Map<String, String> environment, String arguments) throws IOException {
        return Camwall.command(rig, where.command(), environment, arguments.split(" "));
    }

    @Test
    @Tag("slow")
    void discover_onTwoNetworks_writesAWallThatPlaysUnedited() throws Exception {
        Namespace desk = Namespace.create(rig);
        String simulate = "simulate --announce cam --login admin --cameras ";
        Child north = camwall(desk.neighbour("north", "10.0.1"), LOGIN, simulate + 2);
        Child south = camwall(desk.neighbour("south", "10.0.2"), LOGIN, simulate + 1);
        north.awaitOutput("(onvif://)");
        south.awaitOutput("(onvif://)");

        Child all = camwall(desk, LOGIN, "discover --user admin");
        Child named = camwall(desk, Map.of(), "discover 10.0.2.1");
        Child one = camwall(desk, LOGIN, "discover --user admin --interface north --yaml");

        assertThat(List.of(all.exitStatus(), named.exitStatus(), one.exitStatus()))
                .containsOnly(0);
        assertThat(all.out().lines()).hasSize(1 + 3);
        assertThat(named.out()).containsOnlyOnce("password needed").doesNotContain("10.0.1.1");
        assertThat(one.out()).contains("url: rtsp://10.0.1.1:8554/cam/2").doesNotContain("10.0.2.1");
        assertThat(all.output() + Files.readString(rig.file("wall.yaml"))).doesNotContain("k3y");
        camwall(desk, LOGIN, "run wall.yaml --headless --size 640x360 --stats").awaitOutput("(3/3 live)");
    }

    @Test
    void discover_withNoNetwork_saysSoAndFails() throws Exception {
        Child discover = camwall(Namespace.create(rig), Map.of(), "discover");

        assertThat(discover.exitStatus()).isEqualTo(1);
        assertThat(discover.err()).contains("No network interface is up", "channels: 1-16");
    }
}
