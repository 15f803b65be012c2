package dev.camwall.client.e2e.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.GstServer;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    @Tag("slow")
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
        assumeTrue(
                rig.start(Map.of(), List.of("unshare", "-rn", "true")).exitStatus() == 0,
                "this system allows no network namespace");
        List<String> inside = enter(List.of("unshare", "-rn"), "ip link set lo up");
        // The server will not share its group's ports, so it gets a second namespace, at the other end of a cable.
        String cable = "ip link add name cam type veth peer name wall netns " + inside.get(inside.size() - 1)
                + "; ip address add 10.0.0.1/24 dev cam; ip link set cam up; ip route add 224.0.0.0/4 dev cam";
        List<String> camera = enter(with(inside, "unshare", "-n"), cable);
        rig.run(
                Map.of(),
                with(inside, "sh", "-ec", "ip address add 10.0.0.2/24 dev wall; ip link set wall up")
                        .toArray(String[]::new));
        GstServer server = GstServer.start(rig, camera, "10.0.0.1");
        String file = new WallFile()
                .camera("Group", server.url("h264", GstServer.PASSWORD), "transport: multicast")
                .save(rig);

        Child probe = Camwall.command(rig, inside, Map.of(), "probe", file, "--verbose");

        assertThat(probe.exitStatus()).isZero();
        assertThat(probe.out())
                .contains("destination=239.255.7.", "h264, 256x192, 10.0 fps")
                .doesNotContain("Note:", "k3y");
    }

    /** Makes a namespace, and returns the command that runs programs in it. Its last word is the owner's process id. */
    private List<String> enter(List<String> unshare, String setUp) throws IOException {
        Child owner = rig.start(Map.of(), with(unshare, "sh", "-ec", setUp + "; echo ready; exec cat"));
        owner.awaitOutput("(ready)");
        return List.of("nsenter", "--preserve-credentials", "-U", "-n", "-t", String.valueOf(owner.pid()));
    }

    private static List<String> with(List<String> command, String... more) {
        return Stream.concat(command.stream(), Stream.of(more)).toList();
    }
}
