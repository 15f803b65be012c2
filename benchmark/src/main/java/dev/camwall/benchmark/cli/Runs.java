package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.report.Table;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.Figures;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
    double warmUpSeconds = 4;

    @Mixin
    CacheOption cache = new CacheOption();

    TrialPlan plan() {
        if (runs < 1 || !(seconds > 0) || !(warmUpSeconds >= 0)) {
            throw new ParameterException(
                    spec.commandLine(), "--runs and --seconds must be above 0, and --warm-up at least 0");
        }
        return new TrialPlan(warmUpSeconds, seconds, cache.folder);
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
                spec.commandLine()
                        .getErr()
                        .printf(
                                "%s, %s, run %d: %s%n",
                                work,
                                turn.getKey(),
                                run,
                                figures.known().stream()
                                        .map(figure -> figure.title() + " " + figure.text(figures.get(figure)))
                                        .collect(Collectors.joining("; ")));
            }
            Collections.rotate(order, -1);
        }
        return results;
    }

    List<Row> medians(Object work, Map<String, List<Figures>> results) {
        return results.entrySet().stream()
                .map(each -> new Row(work.toString(), each.getKey(), Figures.median(each.getValue())))
                .toList();
    }

    void print(List<Row> rows, Figure... columns) {
        spec.commandLine().getOut().println(Table.of(rows, List.of(columns)));
    }
}
