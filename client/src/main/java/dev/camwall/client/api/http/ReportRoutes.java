package dev.camwall.client.api.http;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.report.Report;
import dev.camwall.client.journal.report.ReportCsv;
import dev.camwall.client.journal.report.ReportTally;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.Role;
import dev.camwall.media.archive.Span;
import io.netty.handler.codec.http.HttpMethod;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** The routes of a shift's report. Their replies are made on the journal's search thread. */
final class ReportRoutes {
    private static final int USUAL_ROWS = 200;
    /** The wall's own hand-over waits behind them, and one may read every row. */
    private static final int MOST_AT_ONCE = 3;

    private static final DateTimeFormatter IN_A_NAME = DateTimeFormatter.ofPattern("uuuu-MM-dd_HHmm", Locale.ROOT);

    private final Semaphore room = new Semaphore(MOST_AT_ONCE);
    private final WallControl wall;

    ReportRoutes(WallControl wall) {
        this.wall = wall;
    }

    List<Route> all() {
        return List.of(
                new Route(
                        HttpMethod.GET, "/api/report", Role.VIEWER, request -> reply(request, USUAL_ROWS, Reply::json)),
                new Route(
                        HttpMethod.GET,
                        "/api/report.csv",
                        Role.VIEWER,
                        request -> reply(request, QueryString.MOST_ROWS, report -> download(report, request))));
    }

    private CompletableFuture<Reply> reply(Request request, int usualRows, Function<Report, Reply> form) {
        QueryString query = new QueryString(request.rawQuery(), List.of("from", "to", "limit"));
        Span span = RecordingRoutes.windowOf(query);
        int rows =
                query.number("limit", QueryString.MOST_ROWS).map(Long::intValue).orElse(usualRows);
        if (!room.tryAcquire()) {
            throw new Refusal(Refusal.Kind.BUSY, "too many reports are being made");
        }
        return ReportTally.of(wall.journal(), span, Instant.now(), rows)
                .thenApply(form)
                .whenComplete((reply, failure) -> room.release())
                .copy();
    }

    private Reply download(Report report, Request request) {
        ZoneId zone = ZoneId.systemDefault();
        String name = "camwall-report_" + IN_A_NAME.format(report.from().atZone(zone)) + ".csv";
        return HistoryRoutes.csv(name, ReportCsv.of(report, zone), request, wall);
    }
}
