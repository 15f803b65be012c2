package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.RecordedMonth;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Does each of camwall's occasional jobs at a usual size and at large ones. */
public record JobTrial(TrialPlan plan, Results results) {
    private static final List<Integer> CAMERAS = List.of(16, 160, LargeTrial.CAMERAS);
    private static final int ROWS_A_DAY = 10_000;
    private static final int JUMPS = 5;
    private static final Duration SEGMENT = Duration.ofMinutes(10);

    /** Takes a job's {@link Figure#TIME}, and whichever CPU times are known. */
    public interface Results {
        void add(String job, String size, Figures cost);
    }

    public void commands() throws IOException {
        for (int count : CAMERAS) {
            results.add("`check`", cameras(count), CommandTrial.check(count));
            results.add("`import`", cameras(count), CommandTrial.importList(count));
        }
        for (int count : List.of(1, CAMERAS.get(0))) {
            results.add("`probe`", cameras(count), CommandTrial.probe(count, plan));
        }
    }

    public void wall() throws IOException {
        for (int count : CAMERAS) {
            Figures reload = LargeWall.run(count, false, "", plan, wall -> {
                results.add("Starting", cameras(count), wall.starting);
                MonotonicClock.sleep(plan.warmUpSeconds());
                results.add("A scrape", cameras(count), wall.scrape());
                return wall.reload();
            });
            results.add("A reload", cameras(count), reload);
        }
    }

    public void page() throws IOException {
        for (int count : CAMERAS) {
            Figures page = PageTrial.run(count, plan);
            results.add("The page", cameras(count), millis(page.get(Figure.PAGE)));
            results.add("The set-up page", cameras(count), millis(page.get(Figure.SET_UP_PAGE)));
            results.add("Saving a change", cameras(count), millis(page.get(Figure.SAVE)));
        }
    }

    public void history() throws IOException {
        history(ROWS_A_DAY, Duration.ofDays(1));
        history(HistoryTrial.MANY_ROWS, HistoryTrial.SPAN);
    }

    private void history(int rows, Duration span) throws IOException {
        String size = "%,d rows".formatted(rows);
        Figures found = HistoryTrial.run(rows, span);
        results.add("A search by camera", size, millis(found.get(Figure.BY_CAMERA)));
        results.add("A search of every row", size, millis(found.get(Figure.BY_NO_WORD)));
        results.add(
                "A report of every row",
                size,
                millis(found.get(Figure.REPORT)).with(Figure.CPU_TIME, found.get(Figure.CPU_TIME)));
        results.add("A search during the report", size, millis(found.get(Figure.DURING_REPORT)));
    }

    public void past() throws IOException {
        try (RecordedMonth month = new RecordedMonth(plan.clip(), SEGMENT)) {
            for (int count : List.of(1, RecordedMonth.CAMERAS)) {
                Figures jumps = PastWall.run(
                        wall -> exportAndJump(wall, count == 1),
                        new Workload(count, Workload.Quality.SUB),
                        month,
                        plan);
                results.add("A jump", cameras(count), jumps.with(Figure.TIME, jumps.get(Figure.JUMP)));
                Figures bare = BareRequests.jump(month, count, JUMPS);
                results.add("MediaMTX's replies alone", cameras(count), bare.with(Figure.TIME, bare.get(Figure.JUMP)));
            }
        }
    }

    private Figures exportAndJump(PastWall wall, boolean exports) throws IOException {
        Figures jumps = JumpTrial.onRecorder(wall, JUMPS);
        for (int minutes : exports ? List.of(1, 10) : List.<Integer>of()) {
            Figures saved = ExportTrial.run(wall, Duration.ofMinutes(minutes));
            results.add("An export", minutes + " min", saved.with(Figure.TIME, 1e3 * saved.get(Figure.SAVED)));
        }
        return jumps;
    }

    private static Figures millis(double time) {
        return new Figures().with(Figure.TIME, time);
    }

    private static String cameras(int count) {
        return count == 1 ? "1 camera" : "%,d cameras".formatted(count);
    }
}
