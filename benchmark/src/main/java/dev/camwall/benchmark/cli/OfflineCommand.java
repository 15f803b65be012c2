package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.ScreenTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "offline", description = "Measures camwall with 64 cameras that refuse every connection.")
final class OfflineCommand implements Callable<Integer> {
    private static final int CAMERAS = 64;

    @Mixin
    Runs runs;

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        String work = CAMERAS + " offline";
        runs.print(
                runs.medians(
                        work,
                        runs.alternate(
                                work, Map.of(Player.CAMWALL.title(), () -> ScreenTrial.runOffline(CAMERAS, plan)))),
                Figure.CORES,
                Figure.MEMORY);
        return 0;
    }
}
