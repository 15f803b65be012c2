package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ProbeCommandTest {
    @RegisterExtension
    final Rig rig = new Rig();

    private List<SimulatedCamera> cameras(int count) throws IOException {
        List<CameraSpec> specs = IntStream.range(0, count)
                .mapToObj(index -> CameraSpec.testCard("Card " + index, 0x336699)
                        .withSize(128, 72)
                        .withLogin("viewer", "hunter2"))
                .toList();
        return rig.own(Simulator.start(Rig.FREE_PORT, specs)).cameras();
    }

    private static String withLogin(SimulatedCamera camera, String password) {
        return camera.url().replace("://", "://viewer:" + password + "@");
    }

    @Test
    void probe_aFinishedPlaylist_failsAndSaysHowToShowARecording() throws IOException {
        byte[] playlist = "#EXTM3U\n#EXTINF:2,\na.ts\n#EXT-X-ENDLIST\n".getBytes(StandardCharsets.UTF_8);
        HttpServer server = HttpServer.create(Rig.FREE_PORT, 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, playlist.length);
                exchange.getResponseBody().write(playlist);
            }
        });
        server.start();
        try {
            Outcome outcome = Outcome.of(
                    "probe", "http://127.0.0.1:" + server.getAddress().getPort() + "/a.m3u8");

            assertThat(outcome.status()).isOne();
            assertThat(outcome.out()).contains("not a live stream", "the playlist has ended", "file:NAME");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void probe_aLoginInTheQuery_printsItInNoForm() throws IOException {
        String url = cameras(1).get(0).url() + "?loginpas=s3cret&u=guard&p=xyz&channel=1";

        for (Outcome outcome :
                List.of(Outcome.of("probe", url, "--verbose"), Outcome.of("probe", url, "--verbose", "--json"))) {
            assertThat(outcome.out() + outcome.err())
                    .contains("?loginpas=***&u=***&p=***&channel=1 RTSP/1.0")
                    .doesNotContain("s3cret", "guard", "xyz");
        }
    }

    @Test
    void probe_aUrlThatPlays_printsOneObjectWithItsStepsAndMeasures() throws IOException {
        Outcome outcome = Outcome.of("probe", withLogin(cameras(1).get(0), "hunter2"), "--json", "--verbose");

        JsonNode result = new ObjectMapper().readTree(outcome.out());
        assertThat(outcome.status()).isZero();
        assertThat(Stream.of(
                        "ok", "codec", "width", "height", "fps", "key_frame_interval_seconds", "b_frames", "error"))
                .map(field -> result.get(field).asText())
                .containsExactly("true", "h264", "128", "72", "25.0", "2.0", "false", "null");
        assertThat(result.get("bits_per_second").asDouble()).isPositive();
        assertThat(result.get("steps").findValuesAsText("step"))
                .containsExactly("name", "connect", "login", "describe", "setup", "first_packet", "first_picture");
        assertThat(outcome.out())
                .contains("> Authorization: Digest")
                .doesNotContain("hunter2")
                .doesNotContainPattern("response=\\W*\\w{32}");
    }

    @Test
    void probe_aFileOfFaultyCameras_namesEachFailingStepAndWhatToTry() throws IOException {
        List<SimulatedCamera> cameras = cameras(3);
        cameras.get(0).inject(Fault.NO_SUCH_STREAM);
        cameras.get(1).inject(Fault.DEVICE_FULL);
        WallFile file = new WallFile()
                .camera("Closed", "rtsp://127.0.0.1:" + rig.refusingPort() + "/")
                .camera("Anonymous", cameras.get(2).url())
                .camera("Path", withLogin(cameras.get(0), "hunter2"))
                .camera("Full", withLogin(cameras.get(1), "hunter2"))
                .camera("Missing", "file:missing.mp4");

        Outcome outcome = Outcome.of("probe", file.save(rig));

        assertThat(outcome.status()).isOne();
        assertThat(outcome.out()
                        .lines()
                        .filter(line -> line.contains("FAILED"))
                        .map(line ->
                                line.replaceAll(" +\\d+ ms +FAILED +", ": ").strip()))
                .zipSatisfy(
                        List.of(
                                "connect: refused",
                                "login: password needed",
                                "describe: no such stream",
                                "setup: device full",
                                ": no such stream"),
                        (line, words) -> assertThat(line).contains(words));
        assertThat(outcome.out().lines().filter(line -> line.startsWith("  Try: ")))
                .hasSize(5)
                .doesNotHaveDuplicates();
        assertThat(outcome.out()).contains("0 of 5 streams play.");
        assertThat(outcome.err()).contains("[5/5] ", "Full: the device was full; trying it alone");
    }

    @Test
    void probe_aRecorderWithAWrongPassword_sendsItAtMostTwice() throws IOException {
        List<SimulatedCamera> cameras = cameras(12);
        WallFile file = new WallFile();
        cameras.forEach(camera -> file.camera(camera.name(), withLogin(camera, "wrong")));

        Outcome outcome = Outcome.of("probe", file.save(rig), "--json");

        assertThat(new ObjectMapper().readTree(outcome.out()))
                .hasSize(12)
                .allMatch(result -> result.get("step").asText().equals("login"));
        assertThat(cameras.stream().mapToInt(SimulatedCamera::refusedLogins).sum())
                .isBetween(1, 2);
    }

    @Test
    @Tag("slow")
    void probe_bFramesALongGopAndNoSubStream_advisesOnEach() throws IOException {
        rig.run(
                Map.of(),
                "ffmpeg -nostdin -f lavfi -i color=s=1920x1080 -frames:v 125 -preset ultrafast -bf 2 hurtful.h264"
                        .split(" "));
        List<CameraSpec> specs = List.of(CameraSpec.recorded("Hurtful", rig.file("hurtful.h264")));

        Outcome outcome = Outcome.of(
                "probe",
                rig.own(Simulator.start(Rig.FREE_PORT, specs)).cameras().get(0).url());

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .contains("h264, 1920x1080", "Advice: B-frames", "Advice: Key frames are far apart", "sub_url");
    }
}
