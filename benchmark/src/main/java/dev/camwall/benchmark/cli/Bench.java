package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Chart;
import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.Workload;
import dev.camwall.benchmark.trial.CpuProfile;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.Figures;
import dev.camwall.benchmark.trial.ScreenTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The benchmark's entry. Each run goes to standard error, and the medians to standard output, as Markdown. */
@Command(
        name = "bench",
        description = "Shows the same cameras with camwall and its peers, and reads the screen.",
        subcommands = {
            GpuCommand.class,
            PartsCommand.class,
            OfflineCommand.class,
            JobsCommand.class,
            LargeCommand.class,
            PanelCommand.class,
            PageCommand.class,
            PastCommand.class,
            FeatureCommand.class,
            ActivityCommand.class
        })
public final class Bench implements Callable<Integer> {
    private static final int MAX_LEGIBLE_TILES = 64;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Mixin
    Runs runs;

    @Option(
            names = "--players",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Of camwall, gstreamer, ffmpeg and mpv, which are the default; nvdec and cudascale: GStreamer on an"
                            + " NVIDIA GPU; and unwatched: camwall without activity and tampering. Ratios are to GStreamer, or"
                            + " else to the last.")
    List<Player> players = List.of(Player.CAMWALL, Player.GSTREAMER, Player.FFMPEG, Player.MPV);

    @Option(names = "--chart", paramLabel = "FILE.svg", description = "Also draw CPU and age.")
    @Nullable
    Path chart;

    @Option(names = "--profile", description = "Also give the cores that each library takes. It needs perf, and root.")
    boolean profiled;

    @Parameters(paramLabel = "WORK", description = "Up to 64 cameras. Default: 16x360p 4x1080p 36x360p.")
    List<Workload> works =
            Stream.of("16x360p", "4x1080p", "36x360p").map(Workload::parse).toList();

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Workload.class, Workload::parse)
                .setExecutionExceptionHandler((cause, command, parsed) -> {
                    if (!(cause instanceof IOException || cause instanceof UncheckedIOException)) {
                        throw cause;
                    }
                    command.getErr().println("bench: " + cause.getMessage());
                    return 1;
                });
    }

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        if (works.stream().anyMatch(work -> work.cameras() > MAX_LEGIBLE_TILES)) {
            throw new ParameterException(
                    runs.spec.commandLine(),
                    "the screen cannot be read with more than " + MAX_LEGIBLE_TILES + " tiles");
        }
        List<Row> rows = new ArrayList<>();
        for (Workload work : works) {
            Map<String, Runs.Trial> trials = new LinkedHashMap<>();
            players.forEach(player -> trials.put(player.title(), () -> ScreenTrial.run(player, work, plan, profiled)));
            Map<String, List<Figures>> results = runs.alternate(work, trials);
            if (results.size() > 1) {
                Runs.addRatios(results, baseline().title());
            }
            rows.addAll(runs.medians(work, results));
        }
        runs.print(
                rows,
                Figure.FPS,
                Figure.WORST_FPS,
                Figure.AGE,
                Figure.AGE_P99,
                Figure.CORES,
                Figure.MEMORY,
                Figure.CPU_RATIO,
                Figure.AGE_RATIO);
        runs.print(rows, Figure.WINDOW, Figure.FIRST_PICTURE, Figure.ALL_SHOWN);
        if (profiled) {
            runs.print(rows, CpuProfile.columns());
        }
        if (chart != null) {
            Files.writeString(chart, Chart.of(rows));
        }
        return 0;
    }

    /** The first GStreamer, or else the last player. */
    private Player baseline() {
        return players.stream()
                .filter(player ->
                        Set.of(Player.GSTREAMER, Player.NVDEC, Player.CUDASCALE).contains(player))
                .findFirst()
                .orElse(players.get(players.size() - 1));
    }
}
