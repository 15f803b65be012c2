package dev.camwall.client.api.http;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.HistoryCsv;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.client.ui.kit.TranslatedRows;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.Role;
import dev.camwall.media.archive.Span;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The routes of the history, of past activity and of the evidence. Their replies are made on the journal's search thread. */
final class HistoryRoutes {
    /** A row as others see it: with no path and no source. */
    record Row(
            long id,
            Event.Kind kind,
            Instant start,
            @Nullable Instant end,
            String camera,
            String text,
            Event.Outcome outcome,
            int count,
            int priority,
            String by,
            String via,
            String note,
            @Nullable Long alarm) {
        static Row of(Event row) {
            return new Row(
                    row.id(),
                    row.kind(),
                    row.start(),
                    row.end(),
                    row.camera(),
                    row.text(),
                    row.outcome(),
                    row.count(),
                    row.priority(),
                    Actor.of(row.by()).who(),
                    Actor.of(row.by()).way(),
                    row.note(),
                    alarmOf(row));
        }
    }

    /** The ID is its row's. */
    record SavedFile(
            long id,
            Event.Kind kind,
            Instant start,
            String camera,
            String name,
            long bytes,
            Event.Outcome outcome,
            String by,
            String note,
            @Nullable Long alarm,
            Instant from,
            Instant to) {
        static SavedFile of(Event row, Reply.FileBody file) {
            Span taken = SavedClip.spanOf(row);
            return new SavedFile(
                    row.id(),
                    row.kind(),
                    row.start(),
                    row.camera(),
                    file.name(),
                    file.bytes(),
                    row.outcome(),
                    Actor.of(row.by()).who(),
                    row.note(),
                    alarmOf(row),
                    taken.start(),
                    taken.end());
        }
    }

    private static final List<Event.Kind> OF_FILES = List.of(Event.Kind.CLIP, Event.Kind.SNAPSHOT);
    private static final List<Event.Outcome> WITH_A_FILE = List.of(Event.Outcome.SAVED, Event.Outcome.PARTIAL);
    private static final Map<String, String> TYPES = Map.of(
            "mp4",
            "video/mp4",
            "mkv",
            "video/x-matroska",
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "json",
            "application/json");

    /** A client that hangs up leaves its search waiting, so the connections alone do not bound them. */
    private final Semaphore room = new Semaphore(Clients.MAX_CONNECTIONS);

    private final WallControl wall;
    private final Journal journal;

    HistoryRoutes(WallControl wall) {
        this.wall = wall;
        journal = wall.journal();
    }

    List<Route> all() {
        return List.of(
                get(
                        "/api/history",
                        request -> rows(request)
                                .thenApply(rows ->
                                        Reply.json(rows.stream().map(Row::of).toList()))),
                get("/api/history.csv", request -> rows(request).thenApply(rows -> csv(rows, request))),
                get(
                        "/api/evidence",
                        request ->
                                files(HistoryQuery.read(request.rawQuery(), OF_FILES, WITH_A_FILE), new ArrayList<>())),
                get("/api/history/{id}/before.jpg", request -> picture(request.levels(), Journal.Moment.BEFORE)),
                get("/api/history/{id}/after.jpg", request -> picture(request.levels(), Journal.Moment.AFTER)),
                get("/api/cameras/{camera}/activity", request -> activity(request.levels(), request.rawQuery())),
                get("/api/evidence/{id}", Role.OPERATOR, request -> download(request, "")),
                get("/api/evidence/{id}/sidecar", Role.OPERATOR, request -> download(request, ".json")));
    }

    private Route get(String path, Route.Handler handler) {
        return get(path, Role.VIEWER, handler);
    }

    private Route get(String path, Role role, Route.Handler handler) {
        return new Route(HttpMethod.GET, path, role, request -> {
            if (!room.tryAcquire()) {
                throw new Refusal(Refusal.Kind.BUSY, "too many searches are waiting");
            }
            return CompletableFuture.completedFuture(request)
                    .thenCompose(same -> handler.answer(request))
                    .whenComplete((reply, failure) -> room.release())
                    .copy();
        });
    }

    private CompletableFuture<List<Event>> rows(Request request) {
        Journal.Query query =
                HistoryQuery.read(request.rawQuery(), List.of(Event.Kind.values()), List.of(Event.Outcome.values()));
        // A browser names its languages. A program that names none searches the English that it is given.
        boolean translated = request.headers().contains(HttpHeaderNames.ACCEPT_LANGUAGE);
        return journal.find(
                        translated
                                ? query.readAs(TranslatedRows.in(Words.of(
                                        PageText.languageFor(request, wall).locale())))
                                : query)
                .thenApply(HistoryRoutes::reversed);
    }

    private Reply csv(List<Event> rows, Request request) {
        return csv("camwall-history.csv", HistoryCsv.of(rows, ZoneId.systemDefault()), request, wall);
    }

    /** The download gets a row of its own. */
    static Reply csv(String name, String table, Request request, WallControl wall) {
        var unused = wall.send(new Command.Act(Event.Kind.DOWNLOAD, "", name), request.sender());
        return Reply.text("text/csv", table).with("content-disposition", "attachment; filename=" + name);
    }

    /** It asks again while files that have gone leave the page short. */
    private CompletableFuture<Reply> files(Journal.Query query, List<SavedFile> found) {
        return journal.find(query).thenCompose(rows -> {
            rows.stream()
                    .flatMap(row -> fileOf(row, "").map(file -> SavedFile.of(row, file)).stream())
                    .limit(query.limit() - (long) found.size())
                    .forEach(found::add);
            return rows.size() < query.limit() || found.size() == query.limit()
                    ? CompletableFuture.completedFuture(Reply.json(reversed(found)))
                    : files(query.after(rows.get(rows.size() - 1)), found);
        });
    }

    private CompletableFuture<Reply> picture(Map<String, String> levels, Journal.Moment moment) {
        return journal.picture(idOf(levels), moment)
                .thenApply(jpeg -> Reply.of(
                        HttpResponseStatus.OK,
                        "image/jpeg",
                        jpeg.orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "that row has no such picture"))));
    }

    private CompletableFuture<Reply> activity(Map<String, String> levels, String rawQuery) {
        String camera =
                wall.snapshot().camera(levels.getOrDefault("camera", "")).name();
        QueryString query = new QueryString(rawQuery, List.of("from", "to", "limit"));
        int limit = query.limit();
        return journal.activity(List.of(camera), RecordingRoutes.windowOf(query), Duration.ZERO)
                .thenApply(spans -> Reply.json(spans.stream().limit(limit).toList()));
    }

    /** 0, which no row has, for text that is no number. */
    private static long idOf(Map<String, String> levels) {
        String id = levels.getOrDefault("id", "");
        return id.matches("\\d{1,18}") ? Long.parseLong(id) : 0;
    }

    /** The ending is added to the name of the row's file. */
    private CompletableFuture<Reply> download(Request request, String ending) {
        return journal.row(idOf(request.levels())).thenApply(row -> {
            Reply.FileBody file =
                    row.flatMap(found -> fileOf(found, ending)).orElseThrow(() -> Refusal.unknown("file"));
            if (ending.isEmpty()) {
                requireMasks(row.orElseThrow().camera(), file.path());
            }
            String name = file.name();
            var unused = wall.send(
                    new Command.Act(Event.Kind.DOWNLOAD, row.orElseThrow().camera(), name), request.sender());
            String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
            // RFC 8187, as a camera's name may be in any script.
            String escaped = URLEncoder.encode(name, StandardCharsets.UTF_8)
                    .replace("+", "%20")
                    .replace("*", "%2A");
            return Reply.of(type, file).with("content-disposition", "attachment; filename*=UTF-8''" + escaped);
        });
    }

    /** A saved file is never changed, so one that is older than a mask shows what that hides. */
    private void requireMasks(String camera, Path file) {
        List<TimedMask> masks = wall.masks(camera)
                .orElseThrow(
                        () -> Refusal.impossible("that file's camera has left the wall, so its masks are unknown"));
        if (!TimedMask.areOn(file, masks)) {
            throw Refusal.impossible("that file may show what a privacy mask hides, as its sidecar does not list all"
                    + " of the camera's masks; export that time again");
        }
    }

    /** A link in the file's place is not followed. */
    private static Optional<Reply.FileBody> fileOf(Event row, String ending) {
        if (!OF_FILES.contains(row.kind())
                || !WITH_A_FILE.contains(row.outcome())
                || row.file().isEmpty()) {
            return Optional.empty();
        }
        try {
            Path path = Path.of(row.file() + ending);
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return file.isRegularFile() ? Optional.of(new Reply.FileBody(path, 0, file.size())) : Optional.empty();
        } catch (IOException | InvalidPathException gone) {
            return Optional.empty();
        }
    }

    private static @Nullable Long alarmOf(Event row) {
        return row.alarm() == 0 ? null : row.alarm();
    }

    private static <T> List<T> reversed(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.reverse(copy);
        return copy;
    }
}
