package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.Workload;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.Figures;
import dev.camwall.benchmark.trial.HeadlessTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "gpu",
        description = "Measures camwall headless at 3840x2160, beside bare decoding of the same streams.")
final class GpuCommand implements Callable<Integer> {
    @Mixin
    Runs runs;

    @Option(names = "--decoder", description = "cuda, vaapi or software. Default: ${DEFAULT-VALUE}.")
    String decoder = "cuda";

    @Option(names = "--no-bare", description = "Leave bare decoding out.")
    boolean noBare;

    @Option(names = "--unwatched", description = "Also run camwall without activity and tampering.")
    boolean unwatched;

    @Parameters(paramLabel = "WORK", description = "Default: 64x1080p 196x1080p 216x1080p 300x1080p.")
    List<Workload> works = Stream.of("64x1080p", "196x1080p", "216x1080p", "300x1080p")
            .map(Workload::parse)
            .toList();

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        List<Row> rows = new ArrayList<>();
        for (Workload work : works) {
            Map<String, Runs.Trial> trials = new LinkedHashMap<>();
            trials.put(Player.CAMWALL.title(), () -> HeadlessTrial.camwall(Player.CAMWALL, work, decoder, plan));
            if (unwatched) {
                trials.put(
                        Player.UNWATCHED.title(), () -> HeadlessTrial.camwall(Player.UNWATCHED, work, decoder, plan));
            }
            if (!noBare) {
                trials.put("Bare decoding", () -> HeadlessTrial.bare(work, decoder, plan));
            }
            Map<String, List<Figures>> results = runs.alternate(work, trials);
            Runs.addRatios(results, Player.UNWATCHED.title());
            rows.addAll(runs.medians(work, results));
        }
        runs.print(rows, Figure.values());
        return 0;
    }
}
