package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.compat.JsonNames;
import dev.camwall.client.compat.Pinned;
import dev.camwall.client.e2e.rig.MediaMtx;
import dev.camwall.client.e2e.rig.MediaMtxRecorder;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ProbeArchiveTest {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void probe_archivesOfCamerasThatAreDown_saysWhichPlay() throws IOException {
        MediaMtxRecorder recorder = new MediaMtxRecorder(rig, Instant.now().minus(Duration.ofDays(3)));
        recorder.add(0, 50, "160x90", "dock");
        String camera = "\n  - {url: 'rtsp://127.0.0.1:" + rig.refusingPort() + "/', ";
        String file = Files.writeString(
                        rig.file("wall.yaml"),
                        "cameras:" + camera + recorder.key("dock") + "}" + camera + recorder.key("yard") + "}" + camera
                                + recorder.key("no path") + "}")
                .toString();

        JsonNode archive = new ObjectMapper()
                .readTree(Outcome.of("probe", file, "--json").out())
                .at("/0/archive");

        assertThat(archive.get("width").asInt()).isEqualTo(160);
        Pinned.assertListed("probe-archive.txt", JsonNames.of("", archive).toList());
        assertThat(Outcome.of("probe", file).out())
                .containsSubsequence(
                        "ok  h264, 160x90", "has no recording", "FAILED  no such stream", "2 of 3 archives");
        assertThat(Outcome.of("check", file).out())
                .contains("mediamtx archive at " + recorder.url() + ", name dock, user viewer with a password")
                .doesNotContain(MediaMtx.PASSWORD);
    }
}
