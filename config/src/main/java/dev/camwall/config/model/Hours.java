package dev.camwall.config.model;

import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times of the week, on the local clock. */
public record Hours(List<Span> spans) {
    /** From a minute of each of these days. One that ends no later than it starts runs into the next day. */
    public record Span(Set<DayOfWeek> days, int fromMinute, int toMinute) {
        private static final Pattern FORM =
                Pattern.compile("([a-z, -]*?) *(?:(\\d?\\d):([0-5]\\d) *- *(\\d?\\d):([0-5]\\d))?");

        /** Throws IllegalArgumentException with a message for the user. */
        public static Span parse(String text) {
            Matcher form = FORM.matcher(text.strip().toLowerCase(Locale.ROOT).replace('–', '-'));
            if (text.isBlank() || !form.matches()) {
                throw malformed();
            }
            Set<DayOfWeek> days = form.group(1).isEmpty() ? EnumSet.allOf(DayOfWeek.class) : days(form.group(1));
            return form.group(2) == null
                    ? new Span(days, 0, DAY)
                    : new Span(days, minute(form.group(2), form.group(3)), minute(form.group(4), form.group(5)));
        }

        private static int minute(String hour, String minute) {
            int ofDay = Integer.parseInt(hour) * 60 + Integer.parseInt(minute);
            if (ofDay > DAY) {
                throw malformed();
            }
            return ofDay;
        }

        private static Set<DayOfWeek> days(String list) {
            Set<DayOfWeek> days = EnumSet.noneOf(DayOfWeek.class);
            for (String range : list.split(",", -1)) {
                String[] ends = range.split("-", 2);
                DayOfWeek last = day(ends[ends.length - 1]);
                for (DayOfWeek day = day(ends[0]); day != last; day = day.plus(1)) {
                    days.add(day);
                }
                days.add(last);
            }
            return days;
        }

        private static DayOfWeek day(String name) {
            String start = name.strip().toUpperCase(Locale.ROOT);
            return Arrays.stream(DayOfWeek.values())
                    .filter(day -> start.length() >= 3 && day.name().startsWith(start))
                    .findFirst()
                    .orElseThrow(Span::malformed);
        }

        private static IllegalArgumentException malformed() {
            return new IllegalArgumentException("expected days, hours or both, such as Mon-Fri 18:00-07:00");
        }

        boolean includes(LocalDateTime time) {
            int minute = time.getHour() * 60 + time.getMinute();
            boolean overnight = toMinute <= fromMinute;
            return (days.contains(time.getDayOfWeek()) && minute >= fromMinute && (overnight || minute < toMinute))
                    || (overnight && days.contains(time.getDayOfWeek().minus(1)) && minute < toMinute);
        }
    }

    private static final int DAY = 24 * 60;
    public static final Hours ALWAYS = new Hours(List.of(new Span(EnumSet.allOf(DayOfWeek.class), 0, DAY)));

    public boolean includes(LocalDateTime time) {
        return spans.stream().anyMatch(span -> span.includes(time));
    }
}
