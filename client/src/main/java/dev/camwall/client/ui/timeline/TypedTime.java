package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.Words;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a person means by a typed time. Nothing is guessed in silence: 2:10, 3/4/2026 and the hour that comes twice in
 * autumn each have two meanings, and both are given.
 *
 * @param meanings in the past, the most literal first
 * @param problem why there are none, or empty
 */
record TypedTime(List<Instant> meanings, String problem) {
    private static final DateTimeFormatter WRITTEN = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    private static final DateTimeFormatter OFFSET = DateTimeFormatter.ofPattern("xxx", Locale.ROOT);
    private static final Pattern WITH_OFFSET =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[t ](\\d\\d:\\d\\d[\\d:.]*) ?(z|[+-]\\d\\d:\\d\\d)");
    private static final Pattern LENGTH = Pattern.compile(
            "(\\d{1,5}) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)(?![a-z]) ?");
    private static final Pattern AGO = Pattern.compile("-? ?((?:" + LENGTH.pattern() + ")+)(?:ago)?");
    private static final Pattern CLOCK = Pattern.compile(
            "(\\d{1,2})(?:[:.h ]?(\\d\\d)(?:[:. ]?(\\d\\d)(?:\\.(\\d{1,9}))?)?)?:? ?(?:([ap])\\.?(?:m\\.?)?)?");
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)");
    private static final Pattern DAY_FIRST = Pattern.compile("(\\d\\d?)\\.(\\d\\d?)\\.(\\d{4})?");
    private static final Pattern EITHER_FIRST = Pattern.compile("(\\d\\d?)[-/](\\d\\d?)(?:[-/](\\d{4}|\\d\\d))?");
    private static final Pattern NAMED_MONTH = Pattern.compile(
            "(?:[a-z]{3,9} )??(?:(\\d\\d?)(?:st|nd|rd|th|\\.)? ?([a-z]{3,9})|([a-z]{3,9}) ?(\\d\\d?)(?:st|nd|rd|th)?)(?: (20\\d\\d))?");

    /** A time with no date is on {@code day}, or on the day before if it has yet to come. A date alone is its start. */
    static TypedTime of(String typed, LocalDate day, ZonedDateTime now, Words words) {
        TimeVocabulary vocabulary = TimeVocabulary.of(words);
        TypedTime read = read(vocabulary.inEnglish(typed), day, now, vocabulary.putsMonthFirst());
        return read.meanings.isEmpty() ? none(words.get(read.problem)) : read;
    }

    /** For a field. It is read back as the same second, in any language. */
    static String written(ZonedDateTime time) {
        return WRITTEN.format(time) + (Words.comesTwice(time) ? OFFSET.format(time) : "");
    }

    /** Until {@link #of} returns it, a problem is its message's key. */
    private static TypedTime read(String text, LocalDate day, ZonedDateTime now, boolean monthFirst) {
        try {
            return exact(text, now)
                    .map(instant -> past(List.of(instant), now))
                    .orElseGet(() -> local(text, day, now, monthFirst));
        } catch (DateTimeException impossible) {
            return none("timeline.typed.impossible");
        }
    }

    private static TypedTime none(String problem) {
        return new TypedTime(List.of(), problem);
    }

    private static TypedTime past(List<Instant> instants, ZonedDateTime now) {
        List<Instant> past = instants.stream()
                .filter(instant -> !instant.isAfter(now.toInstant()))
                .distinct()
                .toList();
        if (past.isEmpty()) {
            return none("timeline.typed.future");
        }
        return past.get(0).isBefore(Instant.EPOCH) ? none("timeline.typed.too_old") : new TypedTime(past, "");
    }

    private static Optional<Instant> exact(String text, ZonedDateTime now) {
        Matcher full = WITH_OFFSET.matcher(text);
        if (full.matches()) {
            return Optional.of(OffsetDateTime.parse(full.group(1) + "T" + full.group(2) + full.group(3))
                    .toInstant());
        }
        if (!text.equals("now") && !AGO.matcher(text).matches()) {
            return Optional.empty();
        }
        Instant instant = now.toInstant();
        for (Matcher part = LENGTH.matcher(text); part.find(); ) {
            Duration unit = switch (part.group(2).charAt(0)) {
                case 's' -> Duration.ofSeconds(1);
                case 'm' -> Duration.ofMinutes(1);
                case 'h' -> Duration.ofHours(1);
                case 'd' -> Duration.ofDays(1);
                default -> ChronoUnit.WEEKS.getDuration();
            };
            instant = instant.minus(unit.multipliedBy(Long.parseLong(part.group(1))));
        }
        return Optional.of(instant);
    }

    /** The date may come before the time or after it. */
    private static TypedTime local(String typed, LocalDate day, ZonedDateTime now, boolean monthFirst) {
        String text = typed.replaceFirst("(?<=\\d)t(?=\\d)", " ");
        LocalDate today = now.toLocalDate();
        if (CLOCK.matcher(text).matches()) {
            List<LocalDateTime> times = clockTimes(text).stream()
                    .map(day::atTime)
                    .map(time ->
                            day.equals(today) && time.atZone(now.getZone()).isAfter(now) ? time.minusDays(1) : time)
                    .toList();
            return inZone(times, now);
        }
        // The longest date first, so that "2 jan 2027" is not at 20:27.
        List<String[]> splits = new ArrayList<>();
        splits.add(new String[] {text, "00:00"});
        for (int space = text.lastIndexOf(' '); space > 0; space = text.lastIndexOf(' ', space - 1)) {
            splits.add(new String[] {text.substring(0, space), text.substring(space + 1)});
            splits.add(new String[] {text.substring(space + 1), text.substring(0, space)});
        }
        for (String[] split : splits) {
            List<LocalDate> dates = CLOCK.matcher(split[1]).matches() ? dates(split[0], today, monthFirst) : List.of();
            if (!dates.isEmpty()) {
                return inZone(
                        dates.stream()
                                .flatMap(date -> clockTimes(split[1]).stream().map(date::atTime))
                                .toList(),
                        now);
            }
        }
        return none("timeline.typed.unread");
    }

    private static TypedTime inZone(List<LocalDateTime> times, ZonedDateTime now) {
        List<Instant> instants = times.stream()
                .flatMap(time -> time.toLocalTime().equals(LocalTime.MIDNIGHT)
                        ? List.of(time.atZone(now.getZone()).toInstant()).stream()
                        : now.getZone().getRules().getValidOffsets(time).stream()
                                .map(time::toInstant))
                .toList();
        return instants.isEmpty() ? none("timeline.typed.skipped") : past(instants, now);
    }

    private static List<LocalTime> clockTimes(String text) {
        Matcher clock = CLOCK.matcher(text);
        if (!clock.matches()) {
            return List.of();
        }
        int hour = number(clock.group(1));
        String half = clock.group(5);
        String fraction = clock.group(4);
        LocalTime time = LocalTime.of(
                half != null && hour <= 12 ? hour % 12 + (half.equals("p") ? 12 : 0) : hour,
                number(clock.group(2)),
                number(clock.group(3)),
                fraction == null ? 0 : number((fraction + "00000000").substring(0, 9)));
        boolean eitherHalf = half == null && clock.group(1).length() == 1 && hour > 0;
        return eitherHalf ? List.of(time, time.plusHours(12)) : List.of(time);
    }

    /** None if it is no date. */
    private static List<LocalDate> dates(String text, LocalDate today, boolean monthFirst) {
        if (text.equals("today") || text.equals("yesterday")) {
            return List.of(text.equals("today") ? today : today.minusDays(1));
        }
        Matcher date = YEAR_FIRST.matcher(text);
        if (date.matches()) {
            return List.of(date(date.group(1), number(date.group(2)), number(date.group(3)), today));
        }
        if (date.usePattern(DAY_FIRST).matches()) {
            return List.of(date(date.group(3), number(date.group(2)), number(date.group(1)), today));
        }
        if (date.usePattern(EITHER_FIRST).matches()) {
            int first = number(date.group(monthFirst ? 2 : 1));
            int second = number(date.group(monthFirst ? 1 : 2));
            return List.of(
                    second > 12 ? date(date.group(3), first, second, today) : date(date.group(3), second, first, today),
                    first > 12 ? date(date.group(3), second, first, today) : date(date.group(3), first, second, today));
        }
        if (date.usePattern(NAMED_MONTH).matches()) {
            boolean dayFirst = date.group(1) != null;
            int day = number(date.group(dayFirst ? 1 : 4));
            String year = date.group(5);
            return named(Month.values(), date.group(dayFirst ? 2 : 3)).stream()
                    .map(month -> date(year, month.getValue(), day, today))
                    .toList();
        }
        return named(DayOfWeek.values(), text).stream()
                .map(weekday -> today.with(TemporalAdjusters.previous(weekday)))
                .flatMap(last -> (last.plusWeeks(1).equals(today) ? List.of(today, last) : List.of(last)).stream())
                .toList();
    }

    /** With no year, the latest that has come. */
    private static LocalDate date(@Nullable String year, int month, int day, LocalDate today) {
        if (year != null) {
            return LocalDate.of(number(year) + (year.length() == 2 ? 2000 : 0), month, day);
        }
        boolean come =
                month < today.getMonthValue() || (month == today.getMonthValue() && day <= today.getDayOfMonth());
        return LocalDate.of(today.getYear() - (come ? 0 : 1), month, day);
    }

    private static <E extends Enum<E>> Optional<E> named(E[] all, String start) {
        return Arrays.stream(all)
                .filter(each -> start.length() >= 3 && each.name().startsWith(start.toUpperCase(Locale.ROOT)))
                .findFirst();
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
