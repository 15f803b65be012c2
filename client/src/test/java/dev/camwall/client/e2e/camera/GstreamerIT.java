package dev.camwall.client.e2e.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.GstServer;
import dev.camwall.client.e2e.rig.Namespace;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class GstreamerIT {
    private static final List<String> PATHS = List.of(
            "h264",
            "h264-b-frames",
            "h264-slices",
            "h264-intra-refresh",
            "h264-422-10-bits",
            "h265",
            "h265-10-bits",
            "jpeg",
            "jpeg-422");

    @RegisterExtension
    final Rig rig = new Rig();

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "udp", "http"})
    void run_everyPayload_showsThePicture(String transport) throws Exception {
        GstServer server = GstServer.start(rig);
        WallFile file = new WallFile();
        PATHS.forEach(path -> file.camera(path, server.url(path, GstServer.PASSWORD), "transport: " + transport));

        Camwall wall = Showing.allRight(rig, file);

        assertThat(wall.cameras().findValuesAsText("codec"))
                .isEqualTo(PATHS.stream()
                        .map(path -> path.split("-")[0].replace("jpeg", "mjpeg"))
                        .toList());
    }

    @Test
    void probe_multicastInANamespaceOfItsOwn_decodesWithNoFallBack() throws Exception {
        Namespace inside = Namespace.create(rig);
        // The server will not share its group's ports, so it gets a second namespace.
        GstServer server =
                GstServer.start(rig, inside.neighbour("wall", "10.0.0").command(), "10.0.0.1");
        String file = new WallFile()
                .camera("Group", server.url("h264", GstServer.PASSWORD), "transport: multicast")
                .save(rig);

        Child probe = Camwall.command(rig, inside.command(), Map.of(), "probe", file, "--verbose");

        assertThat(probe.exitStatus()).isZero();
        assertThat(probe.out())
                .contains("destination=239.255.7.", "h264, 256x192, 10.0 fps")
                .doesNotContain("Note:", "k3y");
    }
}
