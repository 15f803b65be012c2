package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Starts a headless wall on a history of so many rows, and searches it. */
public final class HistoryTrial {
    private static final Duration SPAN = Duration.ofDays(88);
    private static final double PATIENCE_SECONDS = 30;
    private static final int TIMES = 5;

    /** Answered alarms and recovered outages of 16 cameras, evenly spread. Takes the rows, the start and the step. */
    private static final String FILL = """
            WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
            INSERT INTO events
            SELECT n + 1000, kind, at, at + 9000, camera, text, outcome, 1, 0, '', at, '', '', 0, '',
                   upper(camera) || ':', upper(text || '  ' || kind || ', ' || outcome || ' ')
            FROM (SELECT n, %d + n * %d AS at, 'C' || (n %% 16) AS camera, 'Door ' || (n %% 97) AS text,
                         iif(n %% 5 < 3, 'alarm', 'outage') AS kind,
                         iif(n %% 5 < 3, 'acknowledged', 'recovered') AS outcome FROM numbers)""";

    private HistoryTrial() {}

    public static Figures run(int rows) throws IOException {
        try (ProcessGroup folder = new ProcessGroup()) {
            Path history = folder.file("history.db");
            String file = "cameras: [{name: C0, url: 'pattern:bars', raw: {size: 160x90}}]\nhistory: {file: '%s'}\n"
                    .formatted(history);
            // The wall makes the tables.
            try (ProcessGroup processes = new ProcessGroup()) {
                start(file, processes);
            }
            fill(history, rows);
            try (ProcessGroup processes = new ProcessGroup()) {
                double launch = MonotonicClock.now();
                String search = start(file, processes).site() + "/api/history?";
                return new Figures()
                        .with(Figure.HEALTHY, MonotonicClock.now() - launch)
                        .with(Figure.MEMORY, processes.residentMebibytes())
                        .with(Figure.FILE, Files.size(history) / 0x1p20)
                        .with(Figure.BY_CAMERA, time(search + "camera=C3", true))
                        .with(Figure.BY_WORD, time(search + "q=door", true))
                        .with(Figure.BY_NO_PAIR, time(search + "kind=outage&outcome=acknowledged", false))
                        .with(Figure.BY_NO_WORD, time(search + "q=giraffe", false));
            }
        }
    }

    private static StartedWall start(String file, ProcessGroup processes) throws IOException {
        StartedWall wall = StartedWall.headless(file, "640x360", processes);
        double end = MonotonicClock.now() + PATIENCE_SECONDS;
        while (Http.status("GET", wall.site() + "/healthz") != 200) {
            if (MonotonicClock.now() > end) {
                throw new IOException("the wall does not become healthy");
            }
            MonotonicClock.sleep(0.01);
        }
        return wall;
    }

    private static void fill(Path history, int rows) throws IOException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + history);
                Statement sql = database.createStatement()) {
            sql.execute("PRAGMA cache_size = -300000");
            sql.execute(FILL.formatted(rows, Instant.now().minus(SPAN).toEpochMilli(), SPAN.toMillis() / rows));
            sql.execute("UPDATE progress SET last_id = (SELECT max(id) FROM events)");
        } catch (SQLException failed) {
            throw new IOException("the history cannot be filled: " + failed.getMessage(), failed);
        }
    }

    private static double time(String url, boolean finds) throws IOException {
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < TIMES; i++) {
            millis.add(Stopwatch.time(() -> {
                if (Http.get(url).contains("Door") != finds) {
                    throw new IOException(url + (finds ? " finds no row" : " finds rows"));
                }
            }));
            // The wall holds searches to a share of a core.
            MonotonicClock.sleep(millis.get(i) / 1e3);
        }
        return Stopwatch.rank(millis, 0.5);
    }
}
