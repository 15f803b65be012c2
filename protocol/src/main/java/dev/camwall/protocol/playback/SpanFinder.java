package dev.camwall.protocol.playback;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.archive.Span;
import dev.camwall.media.base.NanoClock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Searches one channel, by the recorder's clock. It runs on the device's thread. */
final class SpanFinder {
    /** Recorders list whole seconds, and end one file a second before the next begins. */
    private static final Duration BETWEEN_FILES = Duration.ofSeconds(1);

    /** Seeks come close together, so the search for one serves those that follow. */
    private static final Duration NEARBY = Duration.ofMinutes(30);

    private static final long FRESH_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final int WIDENING = 8;

    private record Found(Span window, List<Span> spans, long nanos) {}

    private final RecorderChannel channel;
    private final NanoClock clock;
    private @Nullable Found last;

    SpanFinder(RecorderChannel channel, NanoClock clock) {
        this.channel = channel;
        this.clock = clock;
    }

    /** In order, merged, and cut to the window. */
    CompletableFuture<List<Span>> search(Span window, BooleanSupplier dropped) {
        if (dropped.getAsBoolean() || window.length().isZero()) {
            return completedFuture(List.of());
        }
        Span whole = new Span(
                window.start().truncatedTo(ChronoUnit.SECONDS).minus(BETWEEN_FILES),
                window.end().truncatedTo(ChronoUnit.SECONDS).plus(BETWEEN_FILES).plusSeconds(1));
        return channel.search(whole, dropped)
                .thenApply(found -> Span.merged(found, BETWEEN_FILES).stream()
                        .flatMap(span -> span.within(window).stream())
                        .toList());
    }

    /**
     * The first recording that starts before the end of {@code rest}, and either starts after its start or goes on for more
     * than {@code slack} from there.
     */
    CompletableFuture<Optional<Span>> next(Span rest, Duration slack, BooleanSupplier dropped) {
        if (last != null && last.window.contains(rest.start()) && clock.nanos() - last.nanos < FRESH_NANOS) {
            Optional<Span> known = firstOf(last.spans, rest, slack);
            if (known.isPresent()) {
                return completedFuture(known.filter(span -> span.start().isBefore(rest.end())));
            }
        }
        return next(rest, slack, NEARBY, dropped);
    }

    private CompletableFuture<Optional<Span>> next(Span rest, Duration slack, Duration ahead, BooleanSupplier dropped) {
        Instant until =
                Collections.min(List.of(rest.start().plus(ahead), rest.end().plus(NEARBY)));
        Span window = new Span(rest.start().minus(NEARBY), until);
        return search(window, dropped).thenCompose(spans -> {
            if (dropped.getAsBoolean()) {
                return completedFuture(Optional.empty());
            }
            last = new Found(window, spans, clock.nanos());
            Optional<Span> first = firstOf(spans, rest, slack);
            return first.isEmpty() && until.isBefore(rest.end())
                    ? next(rest, slack, ahead.multipliedBy(WIDENING), dropped)
                    : completedFuture(first.filter(span -> span.start().isBefore(rest.end())));
        });
    }

    private static Optional<Span> firstOf(List<Span> spans, Span rest, Duration slack) {
        return spans.stream()
                .filter(span -> span.start().isAfter(rest.start())
                        || span.end().isAfter(rest.start().plus(slack)))
                .findFirst();
    }
}
