package dev.camwall.client.e2e.camera;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.MediaMtx;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class MediaMtxIT {
    private static final String USER = "username: " + MediaMtx.USERNAME;
    private static final String PASSWORD = "password: " + MediaMtx.PASSWORD;

    @RegisterExtension
    final Rig rig = new Rig();

    private MediaMtx server;
    private Path h264;
    private Child publisher;
    private String pin;

    @BeforeEach
    void startServer() throws IOException {
        server = new MediaMtx(rig);
        pin = "fingerprint: " + WallFile.quoted(server.fingerprint());
        h264 = Quarters.encoded(rig, "h264.mp4", 20, "-c:v libx264 -pix_fmt yuv420p -g 10 -bf 0");
        publisher = server.publish("ffmpeg", h264, "h264");
    }

    @Test
    void run_everyProtocol_showsThePictureThenTheOutageThenRecovers() throws Exception {
        WallFile file = new WallFile();
        Map.of(
                        "rtsp", List.<String>of(),
                        "rtsps", List.of(pin),
                        "https", List.of(pin),
                        "rtmp", List.<String>of(),
                        "srt", List.<String>of())
                .forEach((scheme, keys) -> file.camera(scheme, server.url(scheme, "h264"), keys(keys)));
        file.camera("udp", server.url("rtsp", "h264"), keys(List.of("transport: udp")));
        file.camera("tunnel", server.url("rtsp", "h264"), keys(List.of("transport: http")));
        file.camera("rtspx", server.url("rtsps", "h264").replace("rtsps", "rtspx") + "?enableSrtp", keys(List.of(pin)));
        file.camera("tls tunnel", server.url("rtsps", "h264"), keys(List.of(pin, "transport: http")));
        Camwall wall = Showing.allRight(rig, file);
        for (String name : wall.cameras().findValuesAsText("name")) {
            assertThat(wall.metrics().ofCamera("camwall_received_bytes_total", name))
                    .as(name)
                    .isPositive();
        }

        publisher.close();
        server.stop();
        eventually(() -> assertThat(wall.states()).containsOnly("offline"));
        server.start();
        server.publish("ffmpeg", h264, "h264");

        wall.awaitAllLive();
        assertThat(wall.process().output() + wall.cameras() + wall.metrics().text())
                .doesNotContain(MediaMtx.PASSWORD);
    }

    @Test
    void run_h265Av1AndMpeg4_showsThePicture() throws Exception {
        server.publish(
                "ffmpeg", Quarters.encoded(rig, "h265.mp4", 20, "-c:v libx265 -pix_fmt yuv420p -g 10 -bf 0"), "h265");
        // The system's ffmpeg is too old to put AV1 into RTP.
        String newer = Loader.load(org.bytedeco.ffmpeg.ffmpeg.class);
        server.publish(
                newer,
                Quarters.encoded(rig, "av1.mp4", 20, "-c:v libaom-av1 -usage realtime -pix_fmt yuv420p -g 10"),
                "av1");
        server.publish("ffmpeg", Quarters.encoded(rig, "mpeg4.mp4", 20, "-c:v mpeg4 -q:v 2 -g 10"), "mpeg4");
        WallFile file = new WallFile().camera("mpeg4", server.url("rtsp", "mpeg4"), USER, PASSWORD);
        for (String codec : List.of("h265", "av1")) {
            file.camera(codec + " tcp", server.url("rtsp", codec), USER, PASSWORD);
            file.camera(codec + " udp", server.url("rtsp", codec), USER, PASSWORD, "transport: udp");
            file.camera(codec + " hls", server.url("https", codec), USER, PASSWORD, pin);
        }

        Camwall wall = Showing.allRight(rig, file);

        assertThat(wall.cameras().findValuesAsText("codec"))
                .containsExactly("mpeg4", "h265", "h265", "h265", "av1", "av1", "av1");
    }

    @Test
    void probe_selfSignedAndNotPinned_failsAtTlsWithTheValueToPaste() throws Exception {
        WallFile file = new WallFile()
                .camera("rtsps", server.url("rtsps", "h264"))
                .camera("https", server.url("https", "h264"));

        Child probe = Camwall.command(rig, Map.of(), "probe", file.save(rig), "--json");

        assertThat(probe.exitStatus()).isOne();
        JsonNode results = new ObjectMapper().readTree(probe.out());
        String value = server.fingerprint().split("=")[1];
        assertThat(results).hasSize(2).allSatisfy(result -> {
            assertThat(result.get("step").asText()).isEqualTo("tls");
            assertThat(result.get("error").asText()).contains("fingerprint: \"" + value + "\"");
        });
    }

    private static String[] keys(List<String> own) {
        return Stream.concat(Stream.of(USER, PASSWORD, "stale_after: 5s"), own.stream())
                .toArray(String[]::new);
    }
}
