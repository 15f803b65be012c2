package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.report.Table;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.Figures;
import dev.camwall.benchmark.trial.JobTrial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "jobs",
        description = "Times everything but live video, at a usual size and at large ones. It needs mediamtx on PATH.")
final class JobsCommand implements Callable<Integer> {
    enum Part {
        COMMANDS,
        WALL,
        PAGE,
        HISTORY,
        PAST
    }

    @Mixin
    Runs runs = Runs.brief();

    @Parameters(paramLabel = "PART", description = "Of commands, wall, page, history and past. Default: all.")
    List<Part> parts = List.of(Part.values());

    /** Each run's figures, by job and then by size. */
    private final Map<String, Map<String, List<Figures>>> results = new LinkedHashMap<>();

    @Override
    public Integer call() throws IOException {
        JobTrial trial = new JobTrial(runs.plan(), this::add);
        for (int run = 0; run < runs.runs; run++) {
            for (Part part : parts) {
                switch (part) {
                    case COMMANDS -> trial.commands();
                    case WALL -> trial.wall();
                    case PAGE -> trial.page();
                    case HISTORY -> trial.history();
                    case PAST -> trial.past();
                }
            }
        }
        List<Row> rows = new ArrayList<>();
        results.forEach((job, sizes) -> rows.addAll(runs.medians(job, sizes)));
        runs.spec
                .commandLine()
                .getOut()
                .println(
                        Table.of("Job", "Size", rows, List.of(Figure.TIME, Figure.CPU_TIME, Figure.RECORDER_CPU_TIME)));
        return 0;
    }

    private void add(String job, String size, Figures cost) {
        results.computeIfAbsent(job, any -> new LinkedHashMap<>())
                .computeIfAbsent(size, any -> new ArrayList<>())
                .add(cost);
        runs.log(job + ", " + size, cost);
    }
}
