package dev.camwall.client.ui.timeline;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Times as the timeline writes them. One in the hour that comes twice in autumn says which of the two it is. */
final class TimeWords {
    private static final DateTimeFormatter DAY = pattern("EEE d MMM");
    private static final DateTimeFormatter DATE = pattern("EEE d MMM uuuu");
    private static final DateTimeFormatter MINUTES = pattern("HH:mm");
    private static final DateTimeFormatter SECONDS = pattern("HH:mm:ss");
    private static final DateTimeFormatter TYPED = pattern("uuuu-MM-dd HH:mm:ss");
    private static final DateTimeFormatter ZONE = pattern(" zzz");
    private static final DateTimeFormatter OFFSET = pattern("xxx");

    private TimeWords() {}

    private static DateTimeFormatter pattern(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
    }

    static String day(ZonedDateTime time) {
        return DAY.format(time);
    }

    static String clock(ZonedDateTime time, boolean withSeconds) {
        return (withSeconds ? SECONDS : MINUTES).format(time) + (comesTwice(time) ? ZONE.format(time) : "");
    }

    /** It has a year only if that is not the present one. */
    static String full(ZonedDateTime time, ZonedDateTime now) {
        return (time.getYear() == now.getYear() ? DAY : DATE).format(time) + "  " + clock(time, true);
    }

    /** For a field. {@link TypedTime} reads it back as the same second. */
    static String typed(ZonedDateTime time) {
        return TYPED.format(time) + (comesTwice(time) ? OFFSET.format(time) : "");
    }

    private static boolean comesTwice(ZonedDateTime time) {
        return time.getZone().getRules().getValidOffsets(time.toLocalDateTime()).size() > 1;
    }
}
