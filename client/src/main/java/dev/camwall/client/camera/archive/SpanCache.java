package dev.camwall.client.camera.archive;

import dev.camwall.media.archive.Span;
import dev.camwall.media.base.NanoClock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a recorder has lately said about where it has video. Any thread. */
final class SpanCache {
    private static final int MAX_ANSWERS = 128;
    /** A recorder lists video some time after it was taken, and some only once a file of an hour is closed. */
    private static final Duration USUAL_LAG = Duration.ofMinutes(2);

    private static final Duration LONGEST_LAG = Duration.ofHours(2);
    private static final Duration EDGE_LIFE = Duration.ofSeconds(1);
    private static final Duration SHORTEST_LIFE = Duration.ofSeconds(30);
    private static final Duration LONGEST_LIFE = Duration.ofMinutes(10);

    /** The spans that are known in a window, and its parts that must be asked for. */
    record Known(List<Span> spans, List<Span> missing) {}

    private record Answer(Span window, List<Span> spans, long untilNanos) {}

    private final NanoClock clock;
    private final InstantSource calendar;
    private final List<Answer> answers = new ArrayList<>();

    SpanCache(NanoClock clock, InstantSource calendar) {
        this.clock = clock;
        this.calendar = calendar;
    }

    synchronized Known within(Span window) {
        long now = clock.nanos();
        answers.removeIf(answer -> now - answer.untilNanos >= 0);
        return new Known(
                answers.stream()
                        .flatMap(answer -> answer.spans.stream())
                        .flatMap(span -> span.within(window).stream())
                        .toList(),
                window.without(answers.stream().map(Answer::window).toList()));
    }

    /** Old video is deleted in time, so no answer lasts. A wide one is costly, and shows little of a change. */
    synchronized void put(Span window, List<Span> spans) {
        Instant now = calendar.instant();
        Instant listedTo =
                spans.isEmpty() ? window.start() : spans.get(spans.size() - 1).end();
        Instant edge = Collections.max(
                List.of(now.minus(LONGEST_LAG), Collections.min(List.of(listedTo, now.minus(USUAL_LAG)))));
        Duration life = Collections.min(List.of(
                LONGEST_LIFE,
                Collections.max(List.of(SHORTEST_LIFE, window.length().dividedBy(1000)))));
        new Span(Instant.MIN, edge).within(window).ifPresent(settled -> keep(settled, spans, life));
        new Span(edge, Instant.MAX).within(window).ifPresent(growing -> keep(growing, spans, EDGE_LIFE));
    }

    private void keep(Span window, List<Span> spans, Duration life) {
        if (answers.size() == MAX_ANSWERS) {
            answers.remove(0);
        }
        answers.add(new Answer(
                window,
                spans.stream().flatMap(span -> span.within(window).stream()).toList(),
                clock.nanos() + life.toNanos()));
    }
}
