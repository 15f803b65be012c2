package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.activity.SceneScoreBaseline;
import dev.camwall.benchmark.activity.Score;
import dev.camwall.benchmark.activity.ScoreTable;
import dev.camwall.benchmark.activity.WatchTrial;
import dev.camwall.benchmark.scene.Scene;
import dev.camwall.benchmark.scene.SceneCache;
import dev.camwall.benchmark.scene.Scenes;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "activity", description = "Scores activity and tampering on made scenes, beside FFmpeg's scene score.")
final class ActivityCommand implements Callable<Integer> {
    private record Result(Score camwall, SceneScoreBaseline baseline) {}

    @Spec
    CommandSpec spec;

    @Mixin
    CacheOption cache;

    @Option(
            names = "--footage",
            paramLabel = "FOLDER",
            description = "Has the clips of github.com/intel-iot-devkit/sample-videos. Default: only painted scenes.")
    @Nullable
    Path footage;

    @Option(names = "--held-out", description = "Also score the third that is kept aside. Never tune on it.")
    boolean heldOut;

    @Parameters(paramLabel = "SCENE", description = "Only the scenes with one of these in their name. Default: all.")
    List<String> names = List.of("");

    @Override
    public Integer call() throws IOException {
        List<Scene> development = choose(Scenes.development());
        List<Scene> keptAside = heldOut ? choose(Scenes.heldOut()) : List.of();
        if (development.isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "no development scene has such a name" + (footage == null ? ", or it needs --footage" : ""));
        }
        if (footage == null) {
            spec.commandLine().getErr().println("Without --footage, the scenes from real clips are left out.");
        }
        SceneCache scenes = new SceneCache(cache.folder, footage == null ? Path.of("") : footage);
        List<Result> tuning = run(development, scenes);
        double threshold = SceneScoreBaseline.bestThreshold(
                tuning.stream().map(Result::baseline).toList());
        ScoreTable table = new ScoreTable();
        add(table, "Development", tuning, threshold);
        if (!keptAside.isEmpty()) {
            add(table, "Held out", run(keptAside, scenes), threshold);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.println(table.markdown());
        out.printf(Locale.ROOT, "The scene score's best threshold on the development scenes is %.2g.%n", threshold);
        return 0;
    }

    private List<Scene> choose(List<Scene> scenes) {
        List<Scene> chosen = scenes.stream()
                .filter(scene -> names.stream().anyMatch(scene.name()::contains))
                .filter(scene -> footage != null || scene.footage().isEmpty())
                .toList();
        for (Scene scene : chosen) {
            for (String clip : scene.footage()) {
                if (footage != null && !Files.isRegularFile(footage.resolve(clip))) {
                    throw new ParameterException(spec.commandLine(), footage + " has no " + clip);
                }
            }
        }
        return chosen;
    }

    private List<Result> run(List<Scene> chosen, SceneCache scenes) {
        return chosen.parallelStream().map(scene -> run(scene, scenes)).toList();
    }

    private Result run(Scene scene, SceneCache scenes) {
        try {
            Score score = new Score(scene.answers(), scene.fps(), WatchTrial.run(scene, scenes.video(scene)));
            spec.commandLine().getErr().printf("%s, %d fps: %s%n", scene.name(), scene.fps(), score.describe());
            return new Result(score, new SceneScoreBaseline(scene.answers(), scene.fps(), scenes.sceneScores(scene)));
        } catch (IOException failed) {
            throw new UncheckedIOException(scene.name() + ": " + failed.getMessage(), failed);
        }
    }

    private static void add(ScoreTable table, String set, List<Result> results, double threshold) {
        List<Score> scores = results.stream().map(Result::camwall).toList();
        table.addActivity(set, "camwall", scores);
        table.addActivity(
                set,
                "FFmpeg's scene score",
                results.stream().map(each -> each.baseline().score(threshold)).toList());
        table.addTampering(set, scores);
    }
}
