package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.LargeTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "large", description = "Measures camwall's rounds, commands and reloads with 1,024 cameras.")
final class LargeCommand implements Callable<Integer> {
    @Mixin
    Runs runs;

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        List<Row> rows = new ArrayList<>();
        for (boolean oneGrid : List.of(false, true)) {
            String work = LargeTrial.CAMERAS + (oneGrid ? " in one grid, with alarms" : " with nine on the screen");
            rows.addAll(runs.medians(
                    work, runs.alternate(work, Map.of(Player.CAMWALL.title(), () -> LargeTrial.run(oneGrid, plan)))));
        }
        runs.print(
                rows, Figure.ROUND, Figure.ROUND_P99, Figure.COMMAND, Figure.SCRAPE, Figure.RELOAD, Figure.UNHEALTHY);
        return 0;
    }
}
