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
import java.util.concurrent.CompletableFuture;

/** Starts a headless wall on a history of so many rows, searches it, and has a report made of it all. */
public final class HistoryTrial {
    public static final Duration SPAN = Duration.ofDays(88);
    public static final int MANY_ROWS = 1_000_000;

    /** For the report to be under way. */
    private static final double REPORT_START_SECONDS = 0.03;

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

    public static Figures run(int rows, Duration span) throws IOException {
        try (ProcessGroup folder = new ProcessGroup()) {
            Path history = folder.file("history.db");
            String file = "cameras: [{name: C0, url: 'pattern:bars', raw: {size: 160x90}}]\nhistory: {file: '%s'}\n"
                    .formatted(history);
            // The wall makes the tables.
            try (ProcessGroup processes = new ProcessGroup()) {
                start(file, processes);
            }
            fill(history, rows, span);
            try (ProcessGroup processes = new ProcessGroup()) {
                double launch = MonotonicClock.now();
                StartedWall wall = start(file, processes);
                Figures figures = new Figures()
                        .with(Figure.HEALTHY, MonotonicClock.now() - launch)
                        .with(Figure.MEMORY, processes.residentMebibytes())
                        .with(Figure.FILE, Files.size(history) / 0x1p20)
                        .with(Figure.BY_CAMERA, time(wall, "camera=C3", true))
                        .with(Figure.BY_WORD, time(wall, "q=door", true))
                        .with(Figure.BY_NO_PAIR, time(wall, "kind=outage&outcome=acknowledged", false))
                        .with(Figure.BY_NO_WORD, time(wall, "q=giraffe", false));
                return withReport(figures, wall, span);
            }
        }
    }

    private static StartedWall start(String file, ProcessGroup processes) throws IOException {
        return StartedWall.headless(file, "640x360", processes).healthy();
    }

    private static Figures withReport(Figures figures, StartedWall wall, Duration span) throws IOException {
        Instant now = Instant.now();
        String url = wall.site() + "/api/report?from=" + now.minus(span).minus(Duration.ofHours(1)) + "&to=" + now;
        Figures cost = Stopwatch.cost(wall.processes()::cpuSeconds, () -> {
            CompletableFuture<String> report = CompletableFuture.supplyAsync(() -> Http.get(url));
            MonotonicClock.sleep(REPORT_START_SECONDS);
            figures.with(Figure.DURING_REPORT, Stopwatch.time(() -> search(wall, "camera=C3", true)));
            if (!report.join().contains("Door")) {
                throw new IOException("the report lists no row");
            }
        });
        return figures.with(Figure.REPORT, cost.get(Figure.TIME)).with(Figure.CPU_TIME, cost.get(Figure.CPU_TIME));
    }

    private static void fill(Path history, int rows, Duration span) throws IOException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + history);
                Statement sql = database.createStatement()) {
            sql.execute("PRAGMA cache_size = -300000");
            sql.execute(FILL.formatted(rows, Instant.now().minus(span).toEpochMilli(), span.toMillis() / rows));
            sql.execute("UPDATE progress SET last_id = (SELECT max(id) FROM events)");
        } catch (SQLException failed) {
            throw new IOException("the history cannot be filled: " + failed.getMessage(), failed);
        }
    }

    private static double time(StartedWall wall, String query, boolean finds) throws IOException {
        return Stopwatch.medianCost(wall.processes()::cpuSeconds, () -> search(wall, query, finds))
                .get(Figure.TIME);
    }

    private static void search(StartedWall wall, String query, boolean finds) throws IOException {
        if (Http.get(wall.site() + "/api/history?" + query).contains("Door") != finds) {
            throw new IOException(query + (finds ? " finds no row" : " finds rows"));
        }
    }
}
