package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.LargeTrial;
import dev.camwall.benchmark.trial.PageTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "page", description = "Measures opening the page and saving, in Chromium, with 1,024 cameras.")
final class PageCommand implements Callable<Integer> {
    @Mixin
    Runs runs;

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        String work = LargeTrial.CAMERAS + " with nine on the screen";
        runs.print(
                runs.medians(
                        work,
                        runs.alternate(
                                work, Map.of(Player.CAMWALL.title(), () -> PageTrial.run(LargeTrial.CAMERAS, plan)))),
                Figure.PAGE,
                Figure.SET_UP_PAGE,
                Figure.SAVE,
                Figure.WORST_SAVE,
                Figure.WORST_FPS);
        return 0;
    }
}
