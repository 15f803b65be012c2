package dev.camwall.client.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class JudgementTest {
    private static final long HEAP = 20_000_000;
    private static final Usage USAGE = new Usage(200_000_000, 30, 18, 60, 40);
    private static final Checkpoint STEADY = new Checkpoint(30, 1000, USAGE, HEAP, 0, 4096, 10, 30, 400);
    private static final String LOG = "2025-01-01 10:00:00.000 WARN Lobby is down: no answer\n";

    @Test
    void verdicts_justWithinEveryTolerance_allPass() {
        Usage usage = new Usage(209_900_000, 30, 18, 60, 56);
        assertThat(broken(STEADY, new Checkpoint(30, 1000, usage, 22_900_000, 0, 4096, 12.9, 49.9, 381)))
                .isEmpty();
    }

    @Test
    void verdicts_usageGrew_failThatPromiseAlone() {
        assertOnly("Resident", broken(STEADY, using(new Usage(210_100_000, 30, 18, 60, 40))));
        assertOnly("Threads", broken(STEADY, using(new Usage(200_000_000, 31, 18, 60, 40))));
        assertOnly("Sockets", broken(STEADY, using(new Usage(200_000_000, 30, 19, 60, 40))));
        assertOnly("File", broken(STEADY, using(new Usage(200_000_000, 30, 18, 61, 40))));
        assertOnly("Shared-memory", broken(STEADY, using(new Usage(200_000_000, 30, 18, 60, 57))));
        assertOnly("The heap", broken(STEADY, new Checkpoint(30, 1000, USAGE, 23_100_000, 0, 4096, 10, 30, 400)));
        assertOnly("No unfinished", broken(new Checkpoint(30, 1000, USAGE, HEAP, 1, 4096, 10, 30, 400), STEADY));
    }

    @Test
    void verdicts_riseOnlyOnTheWay_fail() {
        assertOnly("Threads", broken(STEADY, using(new Usage(200_000_000, 31, 18, 60, 40)), STEADY));
    }

    @Test
    void verdicts_figureWorsened_failThatPromiseAlone() {
        assertOnly("Faults", broken(STEADY, new Checkpoint(30, 999, USAGE, HEAP, 0, 4096, 10, 30, 400)));
        assertOnly("Texture", broken(STEADY, new Checkpoint(30, 1000, USAGE, HEAP, 0, 4097, 10, 30, 400)));
        assertOnly("Mean", broken(STEADY, new Checkpoint(30, 1000, USAGE, HEAP, 0, 4096, 13.1, 30, 400)));
        assertOnly("Mean", broken(STEADY, new Checkpoint(30, 1000, USAGE, HEAP, 0, 4096, Double.NaN, 30, 400)));
        assertOnly("p99", broken(STEADY, new Checkpoint(30, 1000, USAGE, HEAP, 0, 4096, 10, 50.1, 400)));
        assertOnly("Frame", broken(STEADY, new Checkpoint(30, 1000, USAGE, HEAP, 0, 4096, 10, 30, 379)));
    }

    @Test
    void verdicts_badEvent_failThatPromiseAlone() {
        List<Checkpoint> flat = List.of(STEADY, STEADY);
        assertOnly("Netty", broken(new Judgement(30, flat, List.of(), List.of(), LOG + "LEAK: ByteBuf.release()", 0)));
        assertOnly(
                "The log", broken(new Judgement(30, flat, List.of(), List.of(), LOG + "10:00:01.000 ERROR Stuck", 0)));
        assertOnly("The log", broken(new Judgement(30, flat, List.of(), List.of(), LOG + "\tat a.B.c(B.java:1)", 0)));
        assertOnly("Every camera", broken(new Judgement(30, flat, List.of("Lobby after STALL"), List.of(), LOG, 0)));
        assertOnly("All that", broken(new Judgement(30, flat, List.of(), List.of("export"), LOG, 0)));
        assertOnly("The wall", broken(new Judgement(30, flat, List.of(), List.of(), LOG, 143)));
    }

    @Test
    void latency_betweenTwoScrapes_leavesOutEarlierFrames() {
        Scrape gained = scrape(98, 100, 150, 101).since(scrape(0, 0, 50, 100));
        assertThat(gained.meanMillis()).isEqualTo(10);
        assertThat(gained.p99Millis()).isEqualTo(15);
    }

    @Test
    void bunching_picturesAWholeFrameApart_countAsTogether() {
        assertThat(LatencyFactors.bunching(aged(0.005, 0.015, 0.025, 0.035))).isZero();
        assertThat(LatencyFactors.bunching(aged(0.005, 0.006, 0.045, 0.025))).isEqualTo(1.5);
    }

    private static List<Sighting> aged(double... seconds) {
        return Arrays.stream(seconds)
                .mapToObj(age -> new Sighting(WallApi.JSON.createObjectNode().put("picture_age_seconds", age)))
                .toList();
    }

    private static Scrape scrape(int within10Millis, int within20Millis, int count, int seconds) {
        return Scrape.parse("""
                camwall_latency_seconds_bucket{le="0.01"} %d
                camwall_latency_seconds_bucket{le="0.02"} %d
                camwall_latency_seconds_count %d
                camwall_latency_seconds_sum %d
                """.formatted(within10Millis, within20Millis, count, seconds));
    }

    private static Checkpoint using(Usage usage) {
        return new Checkpoint(30, 1000, usage, HEAP, 0, 4096, 10, 30, 400);
    }

    private static List<String> broken(Checkpoint... checkpoints) {
        return broken(new Judgement(30, List.of(checkpoints), List.of(), List.of(), LOG, 0));
    }

    private static List<String> broken(Judgement judgement) {
        return judgement.verdicts().stream()
                .filter(verdict -> !verdict.kept())
                .map(Judgement.Verdict::promise)
                .toList();
    }

    private static void assertOnly(String promise, List<String> broken) {
        assertThat(broken).singleElement().asString().startsWith(promise);
    }
}
