package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.LargeTrial;
import dev.camwall.benchmark.trial.PanelTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "panel",
        description = "Times the side panel with 1,024 cameras, from a key or the wheel to the screen.")
final class PanelCommand implements Callable<Integer> {
    @Mixin
    Runs runs;

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        String work = LargeTrial.CAMERAS + " with nine on the screen";
        List<Row> rows =
                runs.medians(work, runs.alternate(work, Map.of(Player.CAMWALL.title(), () -> PanelTrial.run(plan))));
        runs.print(rows, Figure.FIRST_OPENING, Figure.OPENING, Figure.SCROLL, Figure.LETTER, Figure.REPLY_P95);
        runs.print(rows, Figure.SHOWN_CLOSED, Figure.SHOWN_IN_USE, Figure.ROUND, Figure.ROUND_OPEN);
        return 0;
    }
}
