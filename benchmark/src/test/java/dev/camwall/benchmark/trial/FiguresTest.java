package dev.camwall.benchmark.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FiguresTest {
    private static Figures run(double cores, double age) {
        return new Figures().with(Figure.CORES, cores).with(Figure.AGE, age);
    }

    @Test
    void median_ofRuns_isTakenOfEachFigureByItself() {
        Figures odd = Figures.median(List.of(run(1, 30), run(9, 20), run(2, Double.POSITIVE_INFINITY)));
        assertThat(List.of(odd.get(Figure.CORES), odd.get(Figure.AGE))).containsExactly(2.0, 30.0);
        assertThat(Figures.median(List.of(run(1, 0), run(2, 0))).get(Figure.CORES))
                .isEqualTo(1.5);
    }

    @Test
    void ratio_ofSeveralRounds_isTakenWithinEachAndComesWithItsSpread() {
        Figures medians = Figures.median(List.of(
                run(1, 5).withRatiosTo(run(2, 20)),
                run(3, 5).withRatiosTo(run(4, 20)),
                run(2, 5).withRatiosTo(run(1, 20))));

        assertThat(medians.text(Figure.CPU_RATIO)).isEqualTo("0.75 (0.50 to 2.00)");
        assertThat(medians.text(Figure.AGE_RATIO)).isEqualTo("0.25");
        assertThat(medians.text(Figure.CORES)).isEqualTo("2.000");
    }

    @Test
    void latency_betweenTwoScrapes_isTheEdgeOfTheBucketThatHoldsTheShare() {
        String form = """
                # TYPE camwall_latency_seconds histogram
                camwall_latency_seconds_bucket{le="0.01"} %d
                camwall_latency_seconds_bucket{le="0.03"} %d
                camwall_latency_seconds_bucket{le="+Inf"} %3$d
                camwall_latency_seconds_count %3$d
                camwall_camera_up{camera="Street 1"} 1.0
                """;
        Scrape gain =
                Scrape.parse(form.formatted(1060, 1098, 1100)).since(Scrape.parse(form.formatted(1000, 1000, 1000)));
        assertThat(List.of(gain.latencyMillis(0.5), gain.latencyMillis(0.98), gain.latencyMillis(0.99)))
                .containsExactly(10.0, 30.0, Double.POSITIVE_INFINITY);
    }
}
