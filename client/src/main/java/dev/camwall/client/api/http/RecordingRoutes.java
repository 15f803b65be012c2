package dev.camwall.client.api.http;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.Role;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import io.netty.handler.codec.http.HttpMethod;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Where a camera has video, in memory and on its recorder. */
final class RecordingRoutes {
    private static final Duration USUAL_WINDOW = Duration.ofDays(1);
    private static final long SEARCH_SECONDS = 25;
    private static final int MOST_SEARCHES = 64;

    private final WallControl wall;
    private final Semaphore searches = new Semaphore(MOST_SEARCHES);

    RecordingRoutes(WallControl wall) {
        this.wall = wall;
    }

    List<Route> all() {
        return List.of(new Route(
                HttpMethod.GET,
                "/api/cameras/{camera}/recordings",
                Role.VIEWER,
                request -> spans(request.levels(), request.rawQuery())));
    }

    private CompletableFuture<Reply> spans(Map<String, String> levels, String rawQuery) {
        String camera =
                wall.snapshot().camera(levels.getOrDefault("camera", "")).name();
        QueryString query = new QueryString(rawQuery, List.of("from", "to", "limit"));
        int limit = query.limit();
        Span window = windowOf(query);
        Archive archive = wall.archive(camera);
        if (!searches.tryAcquire()) {
            throw new Refusal(Refusal.Kind.BUSY, "earlier searches of recordings are still running");
        }
        CompletableFuture<List<Span>> asked =
                window.length().isZero() ? CompletableFuture.completedFuture(List.of()) : archive.spans(window);
        return asked.copy().orTimeout(SEARCH_SECONDS, TimeUnit.SECONDS).handle((spans, failure) -> {
            searches.release();
            asked.cancel(false);
            if (failure != null) {
                throw refusalOf(failure instanceof CompletionException ? failure.getCause() : failure);
            }
            return Reply.json(spans.stream().limit(limit).toList());
        });
    }

    /** Cut to the times that can have video, so that no recorder is asked about the year 9999. */
    static Span windowOf(QueryString query) {
        Instant now = Instant.now();
        Instant askedFrom = query.time("from");
        Instant askedTo = query.time("to");
        if (askedFrom != null && askedTo != null && askedTo.isBefore(askedFrom)) {
            throw Refusal.malformed("'to' must not be before 'from'");
        }
        Instant to = clamped(Objects.requireNonNullElse(askedTo, now), now);
        return new Span(clamped(Objects.requireNonNullElse(askedFrom, to.minus(USUAL_WINDOW)), to), to);
    }

    private static Instant clamped(Instant instant, Instant latest) {
        return instant.isBefore(Instant.EPOCH) ? Instant.EPOCH : instant.isAfter(latest) ? latest : instant;
    }

    private static RuntimeException refusalOf(@Nullable Throwable failure) {
        if (failure instanceof FaultException fault) {
            return Refusal.unavailable(
                    "the recorder cannot be searched: " + fault.fault().message());
        }
        return failure instanceof TimeoutException
                ? Refusal.unavailable("the recorder did not answer in time")
                : new CompletionException(failure);
    }
}
