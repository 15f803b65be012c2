package dev.camwall.client.api.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.camwall.client.wall.LoopRig;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.lang.management.ManagementFactory;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraMetricsTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @ParameterizedTest
    @CsvSource({"Gate, 0", "Tor \"Süd\" \\ 大门 🚪, 1", "'two\nlines', NaN", "{a=b}, 0.025", "Dock, 123456789012"})
    void sample_withAnyNameAndValue_isWrittenAsTheLibraryWritesIt(String camera, double value) {
        PrometheusMeterRegistry library = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Gauge.builder("thing", () -> value)
                .description("Some help")
                .tags("camera", camera, "state", "live")
                .register(library);

        try (Exposition out = new Exposition()) {
            out.sample(
                    out.family("thing", "gauge", "Some help"),
                    Exposition.label("camera", camera).getBytes(UTF_8),
                    ",state=\"live\"".getBytes(UTF_8),
                    value);

            assertThat(new String(out.bytes(), UTF_8)).isEqualTo(library.scrape());
        }
    }

    @Test
    void scrape_ofManyCameras_leavesLessGarbageThanItsOwnSize() {
        rig.open(IntStream.range(0, 100)
                .mapToObj(i -> "  - {name: Cam %d, url: 'rtsp://cam%1$d.example/'}\n".formatted(i))
                .collect(Collectors.joining("", "layouts: [{name: A, grid: 1x1, tiles: [Cam 0]}]\ncameras:\n", "")));
        CameraMetrics cameras = new CameraMetrics(rig.wall(), rig.clock);
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Exposition first = new Exposition();
                Exposition second = new Exposition()) {
            cameras.writeTo(first);

            long before = thread.getCurrentThreadAllocatedBytes();
            cameras.writeTo(second);
            long garbage = thread.getCurrentThreadAllocatedBytes() - before;

            assertThat(garbage).isLessThan(second.bytes().length);
            assertThat(new String(second.bytes(), UTF_8))
                    .contains("# TYPE camwall_frames_total counter\n")
                    .contains("\ncamwall_camera_state{camera=\"Cam 99\",state=\"idle\"} 1.0\n")
                    .doesNotContain("camwall_camera_events_up");
        }
    }
}
