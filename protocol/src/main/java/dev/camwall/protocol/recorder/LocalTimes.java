package dev.camwall.protocol.recorder;

import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Times that a device writes without a zone. In autumn an hour of them comes twice. */
final class LocalTimes {
    /** No zone puts its clocks back by more. */
    private static final Duration LONGEST_REPEAT = Duration.ofHours(2);

    /** Neighbouring files may overlap by this much. */
    private static final Duration OVERLAP = Duration.ofSeconds(15);

    /** One file of a listing. */
    record Listed(LocalDateTime start, LocalDateTime end) {}

    private final ZoneId zone;

    LocalTimes(ZoneId zone) {
        this.zone = zone;
    }

    LocalDateTime localOf(Instant instant) {
        return LocalDateTime.ofInstant(instant, zone);
    }

    Duration shiftAt(Instant instant) {
        return Duration.ofSeconds(zone.getRules().getOffset(instant).getTotalSeconds());
    }

    /** From an instant to the other that is written in the same way, or zero if there is none. */
    Duration ambiguityAt(Instant instant) {
        LocalDateTime local = localOf(instant);
        return Duration.between(instant, earlier(local).equals(instant) ? later(local) : earlier(local));
    }

    Instant nearest(LocalDateTime local, Instant to) {
        return Collections.min(
                List.of(earlier(local), later(local)),
                Comparator.comparing(each -> Duration.between(to, each).abs()));
    }

    /** What to search for. Near the repeated hour it has all of that, since only the whole listing tells the passes apart. */
    Listed around(Span window) {
        LocalDateTime start = localOf(window.start());
        LocalDateTime end = localOf(window.end());
        return new Listed(
                ambiguityAt(window.start()).isZero() ? start : start.minus(LONGEST_REPEAT),
                ambiguityAt(window.end()).isZero() ? end : end.plus(LONGEST_REPEAT));
    }

    /** An end to ask for that is written as later than the start. */
    LocalDateTime endOf(Span span) {
        return localOf(span.start()).plus(span.length()).isAfter(localOf(span.end()))
                ? localOf(span.start()).plus(span.length())
                : localOf(span.end());
    }

    /**
     * Takes files as they were listed. One is of the second pass if the first already has a file at that time, or a later
     * one.
     */
    List<Span> spansOf(List<Listed> files) {
        List<Span> spans = new ArrayList<>();
        Instant firstPassUntil = Instant.MIN;
        for (Listed file : files) {
            Instant start = earlier(file.start);
            boolean second =
                    !start.equals(later(file.start)) && start.plus(OVERLAP).isBefore(firstPassUntil);
            start = second ? later(file.start) : start;
            Instant end = earlier(file.end).isAfter(start) ? earlier(file.end) : later(file.end);
            if (end.isAfter(start)) {
                spans.add(new Span(start, end));
                firstPassUntil = second ? firstPassUntil : end;
            }
        }
        return spans;
    }

    private Instant earlier(LocalDateTime local) {
        return local.atZone(zone).withEarlierOffsetAtOverlap().toInstant();
    }

    private Instant later(LocalDateTime local) {
        return local.atZone(zone).withLaterOffsetAtOverlap().toInstant();
    }
}
