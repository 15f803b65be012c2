package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.report.Row;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.trial.AlarmTrial;
import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.HistoryTrial;
import dev.camwall.benchmark.trial.MapTrial;
import dev.camwall.benchmark.trial.MaskedClipTrial;
import dev.camwall.benchmark.trial.PictureTrial;
import dev.camwall.benchmark.trial.ScreenTrial;
import dev.camwall.benchmark.trial.TourTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "feature", description = "Measures tours, alarms, the history, effects, masked clips and the map.")
final class FeatureCommand implements Callable<Integer> {
    private static final int FEWEST_ROWS = 100;
    private static final int MOST_ROWS = 10_000_000;
    private static final String CORNERS = "[[0, 0], [0.4, 0], [0.4, 0.4], [0, 0.4]]";
    private static final String MASK = "masks: [" + CORNERS + "]";

    /** Each gives a table of these columns. */
    @SuppressWarnings("ImmutableEnumChecker") // The array is only read.
    enum Part {
        TOUR(
                Figure.SWITCHES,
                Figure.LONGEST_GAP,
                Figure.MEMORY,
                Figure.ENLARGING,
                Figure.WORST_ENLARGING,
                Figure.GOING_BACK),
        ALARMS(Figure.ALARM, Figure.WORST_ALARM, Figure.STORM, Figure.WORST_FPS, Figure.MEMORY),
        HISTORY(
                Figure.FILE,
                Figure.HEALTHY,
                Figure.MEMORY,
                Figure.BY_CAMERA,
                Figure.BY_WORD,
                Figure.BY_NO_PAIR,
                Figure.BY_NO_WORD,
                Figure.REPORT,
                Figure.DURING_REPORT),
        EFFECTS(Figure.FPS, Figure.GPU_TIME, Figure.UPLOAD, Figure.LATENCY, Figure.CORES),
        BESIDE(Figure.LARGE_FPS, Figure.WORST_FPS, Figure.AGE, Figure.AGE_P99, Figure.DRAW, Figure.CORES),
        CLIP(Figure.WORST_FPS, Figure.CORES, Figure.MEMORY, Figure.SAVED),
        MAP(Figure.MAP_FPS, Figure.GPU_TIME, Figure.WORST_FPS, Figure.LATENCY, Figure.CORES);

        final Figure[] columns;

        Part(Figure... columns) {
            this.columns = columns;
        }
    }

    private record Case(String title, Runs.Trial trial) {}

    @Mixin
    Runs runs;

    @Option(names = "--rows", description = "Of the large history. Default: ${DEFAULT-VALUE}.")
    int rows = HistoryTrial.MANY_ROWS;

    @Parameters(
            paramLabel = "PART",
            description = "Of tour, alarms, history, effects, beside, clip and map. Default: all.")
    List<Part> parts = List.of(Part.values());

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        if (rows < FEWEST_ROWS || rows > MOST_ROWS) {
            throw new ParameterException(
                    runs.spec.commandLine(), "--rows must be from " + FEWEST_ROWS + " to " + MOST_ROWS);
        }
        for (Part part : parts) {
            List<Row> table = new ArrayList<>();
            for (Case each : casesOf(part, plan)) {
                table.addAll(runs.medians(
                        each.title(), runs.alternate(each.title(), Map.of(Player.CAMWALL.title(), each.trial()))));
            }
            runs.print(table, part.columns);
        }
        return 0;
    }

    private static Case beside(String title, String keys, String tile, TrialPlan plan) {
        return new Case(title, () -> ScreenTrial.runBeside(keys, tile, plan));
    }

    private List<Case> casesOf(Part part, TrialPlan plan) {
        return switch (part) {
            case TOUR -> List.of(new Case("22 x 360p on tour", () -> TourTrial.run(plan)));
            case ALARMS -> List.of(new Case("15 x 360p and an alarm tile", () -> AlarmTrial.run(plan)));
            case HISTORY ->
                List.of(
                        new Case(FEWEST_ROWS + " rows", () -> HistoryTrial.run(FEWEST_ROWS, HistoryTrial.SPAN)),
                        new Case(rows + " rows", () -> HistoryTrial.run(rows, HistoryTrial.SPAN)));
            case EFFECTS ->
                List.of(
                        new Case("1080p, no effect", () -> PictureTrial.effects("", plan)),
                        new Case("1080p, grayscale", () -> PictureTrial.effects("grayscale", plan)),
                        new Case("1080p, three effects", () -> PictureTrial.effects("blur, sobel, overlay", plan)),
                        new Case("1080p, canny", () -> PictureTrial.effects("canny", plan)),
                        new Case("1080p, four fisheye views", () -> PictureTrial.fisheye(plan)),
                        new Case("Raw 4K at 60 fps", () -> PictureTrial.raw(plan)));
            case BESIDE ->
                List.of(
                        beside("Plain", "effects: []", "Large", plan),
                        beside("A solid mask", MASK, "Large", plan),
                        beside(
                                "A pixelated mask",
                                "masks: [{style: pixelated, points: " + CORNERS + "}]",
                                "Large",
                                plan),
                        beside("HDR", "color: {transfer: pq}", "Large", plan),
                        beside("Four fisheye views", "fisheye: {}", "{camera: Large, view: quad}", plan),
                        beside("The same, masked", "fisheye: {}, " + MASK, "{camera: Large, view: quad}", plan),
                        beside("Three effects", "effects: [blur, sobel, overlay]", "Large", plan));
            case CLIP ->
                List.of(
                        new Case("Four, at rest", () -> MaskedClipTrial.run(false, plan)),
                        new Case("Four, saving a masked clip", () -> MaskedClipTrial.run(true, plan)));
            case MAP ->
                List.of(
                        new Case("16 x 360p, a still model", () -> MapTrial.run(MapTrial.Kind.STILL, plan)),
                        new Case("16 x 360p, turning the model", () -> MapTrial.run(MapTrial.Kind.MODEL, plan)),
                        new Case("16 x 360p, turning a cloud", () -> MapTrial.run(MapTrial.Kind.CLOUD, plan)));
        };
    }
}
