package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.report.Table;
import dev.camwall.benchmark.rig.StreetClip;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.Figures;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that all commands share, and the taking of turns. */
final class Runs {
    /** One run of one program. */
    interface Trial {
        Figures run() throws IOException;
    }

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--runs", description = "Of each program. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    @Option(names = "--seconds", description = "How long each run is watched. Default: ${DEFAULT-VALUE}.")
    double seconds = 8;

    @Option(
            names = "--warm-up",
            description = "Seconds from the last tile's first picture until then. Default: ${DEFAULT-VALUE}.")
    double warmUpSeconds = 12;

    @Option(
            names = "--video",
            paramLabel = "FILE",
            description = "The cameras loop its first 250 frames, in place of the painted street.")
    @Nullable
    Path video;

    @Mixin
    CacheOption cache = new CacheOption();

    /** With the defaults of a command that starts many walls. */
    static Runs brief() {
        Runs brief = new Runs();
        brief.runs = 1;
        brief.warmUpSeconds = 3;
        return brief;
    }

    TrialPlan plan() {
        if (runs < 1 || !(seconds > 0) || !(warmUpSeconds >= 0)) {
            throw new ParameterException(
                    spec.commandLine(), "--runs and --seconds must be above 0, and --warm-up at least 0");
        }
        if (video != null && !Files.isRegularFile(video)) {
            throw new ParameterException(spec.commandLine(), "--video: there is no file " + video);
        }
        return new TrialPlan(warmUpSeconds, seconds, new StreetClip(cache.folder, video));
    }

    /**
     * Each program's runs. They take turns, and a different one begins each round, so that a machine whose speed drifts
     * favours none.
     */
    Map<String, List<Figures>> alternate(Object work, Map<String, Trial> trials) throws IOException {
        Map<String, List<Figures>> results = new LinkedHashMap<>();
        List<Map.Entry<String, Trial>> order = new ArrayList<>(trials.entrySet());
        for (int run = 1; run <= runs; run++) {
            for (Map.Entry<String, Trial> turn : order) {
                Figures figures = turn.getValue().run();
                results.computeIfAbsent(turn.getKey(), name -> new ArrayList<>())
                        .add(figures);
                log(work + ", " + turn.getKey() + ", run " + run, figures);
            }
            Collections.rotate(order, -1);
        }
        return results;
    }

    void log(String what, Figures figures) {
        spec.commandLine()
                .getErr()
                .println(figures.known().stream()
                        .map(figure -> figure.title() + " " + figures.text(figure))
                        .collect(Collectors.joining("; ", what + ": ", "")));
    }

    /** Gives every program its ratios to this one, within each round. */
    static void addRatios(Map<String, List<Figures>> results, String baseline) {
        List<Figures> base = results.getOrDefault(baseline, List.of());
        for (List<Figures> runs : results.values()) {
            for (int i = 0; i < base.size(); i++) {
                runs.get(i).withRatiosTo(base.get(i));
            }
        }
    }

    List<Row> medians(Object work, Map<String, List<Figures>> results) {
        return results.entrySet().stream()
                .map(each -> new Row(work.toString(), each.getKey(), Figures.median(each.getValue())))
                .toList();
    }

    void print(List<Row> rows, Figure... columns) {
        spec.commandLine().getOut().println(Table.of("Cameras", "Program", rows, List.of(columns)));
    }
}
