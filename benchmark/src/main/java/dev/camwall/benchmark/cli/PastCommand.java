package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.RecordedMonth;
import dev.camwall.benchmark.rig.Workload;
import dev.camwall.benchmark.trial.BareRequests;
import dev.camwall.benchmark.trial.ExportTrial;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.Figures;
import dev.camwall.benchmark.trial.InStepTrial;
import dev.camwall.benchmark.trial.JumpTrial;
import dev.camwall.benchmark.trial.PastWall;
import dev.camwall.benchmark.trial.TimelineTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "past", description = "Measures looking back, on a month of recordings. It needs mediamtx on PATH.")
final class PastCommand implements Callable<Integer> {
    private static final List<Integer> SEGMENT_MINUTES = List.of(1, 2, 5, 10, 15, 20, 30, 60);
    private static final int JUMPS = 7;

    /** Each gives a table. */
    enum Part {
        JUMP,
        RING,
        SCRUB,
        PLAY,
        SPANS,
        EXPORT
    }

    /** @param bare the same asked of MediaMTX alone, for so many cameras */
    private record Case(
            int cameras,
            String doing,
            PastWall.Work work,
            @Nullable BiFunction<RecordedMonth, Integer, Figures> bare) {}

    @Mixin
    Runs runs;

    @Option(
            names = "--segment",
            paramLabel = "MINUTES",
            description = "MediaMTX's recordSegmentDuration. Default: ${DEFAULT-VALUE}, which is its own.")
    int segmentMinutes = 60;

    @Parameters(paramLabel = "PART", description = "Of jump, ring, scrub, play, spans and export. Default: all.")
    List<Part> parts = List.of(Part.values());

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        if (!SEGMENT_MINUTES.contains(segmentMinutes)) {
            throw new ParameterException(runs.spec.commandLine(), "--segment must be one of " + SEGMENT_MINUTES);
        }
        try (RecordedMonth month = new RecordedMonth(plan.clip(), Duration.ofMinutes(segmentMinutes))) {
            for (Part part : parts) {
                List<Row> rows = new ArrayList<>();
                for (Case each : casesOf(part)) {
                    rows.addAll(measure(each, month, plan));
                }
                runs.print(rows, Figure.values());
            }
        }
        return 0;
    }

    private List<Row> measure(Case each, RecordedMonth month, TrialPlan plan) throws IOException {
        Workload load = new Workload(each.cameras(), Workload.Quality.SUB);
        Map<String, Runs.Trial> trials = new LinkedHashMap<>();
        trials.put(Player.CAMWALL.title(), () -> PastWall.run(each.work(), load, month, plan));
        BiFunction<RecordedMonth, Integer, Figures> bare = each.bare();
        if (bare != null) {
            trials.put("MediaMTX's replies alone", () -> bare.apply(month, each.cameras()));
        }
        String title = load + ", " + each.doing();
        return runs.medians(title, runs.alternate(title, trials));
    }

    private static List<Case> casesOf(Part part) {
        int all = RecordedMonth.CAMERAS;
        BiFunction<RecordedMonth, Integer, Figures> bareJump =
                (month, cameras) -> BareRequests.jump(month, cameras, JUMPS);
        return switch (part) {
            case JUMP ->
                List.of(
                        new Case(4, "jumping on MediaMTX", wall -> JumpTrial.onRecorder(wall, JUMPS), bareJump),
                        new Case(all, "jumping on MediaMTX", wall -> JumpTrial.onRecorder(wall, JUMPS), bareJump));
            case RING -> List.of(new Case(all, "jumping in the ring", wall -> JumpTrial.inRing(wall, JUMPS), null));
            case SCRUB -> List.of(new Case(1, "scrubbing", TimelineTrial::scrub, null));
            case PLAY -> List.of(new Case(all, "playing in step", InStepTrial::run, null));
            case SPANS -> List.of(new Case(all, "a month's spans", TimelineTrial::drawMonth, BareRequests::listMonth));
            case EXPORT ->
                List.of(new Case(
                        all,
                        "exporting ten minutes of one",
                        wall -> ExportTrial.run(wall, Duration.ofMinutes(10)),
                        null));
        };
    }
}
