package dev.camwall.client.e2e;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Prometheus;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class PrometheusIT {
    private static final String QUOTED = "Gate \"A\", it's C:\\new\\";
    private static final String FOREIGN = "Entrée 東門 {1}";

    @RegisterExtension
    final Rig rig = new Rig();

    private Camwall wall;

    @BeforeEach
    void startWall() throws IOException {
        wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera(QUOTED, Cards.start(rig, 1).get(0).url())
                        .camera(FOREIGN, "rtsp://127.0.0.1:" + rig.refusingPort() + "/"));
        wall.awaitStates("live", "offline");
    }

    @Test
    void scrape_realPrometheus_answersQueriesWithOurData() throws Exception {
        Prometheus prometheus = Prometheus.scraping(rig, wall);

        eventually(() -> {
            assertThat(prometheus.query("camwall_camera_up", "camera")).isEqualTo(Map.of(QUOTED, 1.0, FOREIGN, 0.0));
            assertThat(prometheus.query("camwall_camera_state == 1", "state")).containsOnlyKeys("live", "offline");
            assertThat(prometheus.query("rate(camwall_frames_total[1m]) > 0", "stage"))
                    .containsOnlyKeys("received", "decoded", "presented");
            assertThat(prometheus.query("camwall_reconnects_total > 0", "reason"))
                    .containsKey("refused");
            assertThat(prometheus.query("histogram_quantile(0.5, camwall_latency_seconds_bucket) > 0", "job"))
                    .containsOnlyKeys("camwall");
        });
    }

    @Test
    void promtool_awkwardCameraNames_acceptsTheMetrics() throws Exception {
        Child promtool = rig.start(Map.of(), List.of("promtool", "check", "metrics"));
        String metrics = wall.metrics().text();
        promtool.feed(metrics);

        assertThat(promtool.exitStatus()).isZero();
        assertThat(promtool.output()).isEmpty();
        assertThat(metrics).contains(FOREIGN);
        assertThat(wall.cameras().findValuesAsText("name")).containsExactly(QUOTED, FOREIGN);
    }
}
