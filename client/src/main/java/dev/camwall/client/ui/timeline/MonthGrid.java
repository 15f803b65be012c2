package dev.camwall.client.ui.timeline;

import dev.camwall.media.archive.Span;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A month as six weeks from the week's first day, so that every month takes the same room. */
record MonthGrid(YearMonth month, DayOfWeek firstWeekday) {
    static final int WEEKS = 6;

    List<LocalDate> days() {
        LocalDate first = month.atDay(1).with(TemporalAdjusters.previousOrSame(firstWeekday));
        return first.datesUntil(first.plusWeeks(WEEKS)).toList();
    }

    static Span spanOf(LocalDate day, ZoneId zone) {
        return new Span(
                day.atStartOfDay(zone).toInstant(),
                day.plusDays(1).atStartOfDay(zone).toInstant());
    }

    /** As far as it has come. */
    Span span(ZonedDateTime now) {
        Instant start = spanOf(days().get(0), now.getZone()).start();
        LocalDate last = days().get(7 * WEEKS - 1);
        return new Span(
                start,
                spanOf(last.isAfter(now.toLocalDate()) ? now.toLocalDate() : last, now.getZone())
                        .end());
    }

    /** Those of its days that any of the spans touches. */
    Set<LocalDate> daysIn(Stream<Span> spans, ZoneId zone) {
        List<LocalDate> days = days();
        Span whole = new Span(
                spanOf(days.get(0), zone).start(),
                spanOf(days.get(days.size() - 1), zone).end());
        return spans.flatMap(span -> span.within(whole).stream())
                .flatMap(span -> LocalDate.ofInstant(span.start(), zone)
                        .datesUntil(LocalDate.ofInstant(span.end().minusNanos(1), zone)
                                .plusDays(1)))
                .collect(Collectors.toSet());
    }
}
