package dev.camwall.client.ui.timeline;

import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps the answer to one question up to date for a window of time that moves. It has one request out at most. */
final class WindowQuery<T> {
    /**
     * What has come so far.
     *
     * @param covered the time that it speaks for; null before the first answer
     * @param failure of the last request; the items are then those of an earlier one
     */
    record Answer<T>(
            List<T> items, @Nullable Span covered, @Nullable Throwable failure) {}

    /** A wheel that spins must not send a recorder a search for each notch. */
    private static final Duration BETWEEN_REQUESTS = Duration.ofMillis(250);

    private static final Duration STALEST = Duration.ofSeconds(30);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(10);

    private final Function<Span, CompletableFuture<List<T>>> source;
    private final Duration freshest;
    private final Executor wallThread;
    private Answer<T> answer = new Answer<>(List.of(), null, null);
    private @Nullable CompletableFuture<List<T>> request;
    private @Nullable Span asked;
    private long sinceNanos;
    private boolean outdated;

    /** A window that stays is asked for again after {@code freshest} at the soonest. */
    WindowQuery(Function<Span, CompletableFuture<List<T>>> source, Duration freshest, Executor wallThread) {
        this.freshest = freshest;
        this.source = source;
        this.wallThread = wallThread;
    }

    /** The same object until another answer comes. */
    Answer<T> answer() {
        return answer;
    }

    /** It asks again soon, though its answer covers the window. */
    void outdate() {
        outdated = true;
    }

    /** Call in each round. A request that no longer covers the window is dropped. */
    void follow(Span window, Instant now, long nowNanos) {
        if (isDue(window, now, Duration.ofNanos(nowNanos - sinceNanos))) {
            Duration margin = window.length().dividedBy(8);
            ask(new Span(window.start().minus(margin), window.end().plus(margin)), now, nowNanos);
        }
    }

    private boolean isDue(Span window, Instant now, Duration waited) {
        Span last = asked;
        if (last == null) {
            return true;
        }
        if (answer.failure != null) {
            return request == null && waited.compareTo(AFTER_FAILURE) >= 0;
        }
        if (outdated || !window.without(List.of(last)).isEmpty()) {
            return waited.compareTo(BETWEEN_REQUESTS) >= 0;
        }
        return request == null && waited.compareTo(lifetime(window, last, now)) >= 0;
    }

    /** Only the present changes quickly, and by less than a pixel unless the window is short. */
    private Duration lifetime(Span window, Span asked, Instant now) {
        Duration pixel = window.length().dividedBy(1000);
        if (asked.end().isBefore(now.minus(STALEST)) || pixel.compareTo(STALEST) > 0) {
            return STALEST;
        }
        return pixel.compareTo(freshest) < 0 ? freshest : pixel;
    }

    private void ask(Span span, Instant now, long nowNanos) {
        close();
        CompletableFuture<List<T>> mine = source.apply(span);
        request = mine;
        asked = span;
        outdated = false;
        sinceNanos = nowNanos;
        Span covered = span.contains(now) ? new Span(span.start(), now) : span;
        var unused = mine.whenCompleteAsync(
                (items, failure) -> {
                    if (mine == request) {
                        request = null;
                        answer = failure == null
                                ? new Answer<>(items, covered, null)
                                : new Answer<>(
                                        answer.items,
                                        answer.covered,
                                        failure instanceof CompletionException ? failure.getCause() : failure);
                    }
                },
                wallThread);
    }

    void close() {
        CompletableFuture<List<T>> dropped = request;
        request = null;
        if (dropped != null) {
            dropped.cancel(false);
        }
    }
}
