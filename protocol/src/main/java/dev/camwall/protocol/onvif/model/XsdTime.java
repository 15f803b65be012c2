package dev.camwall.protocol.onvif.model;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times and durations as devices write them. */
public final class XsdTime {
    private static final Pattern TIME =
            Pattern.compile("(\\d{4})-(\\d{1,2})-(\\d{1,2})T(\\d{1,3}):(\\d{1,3}):(\\d{1,3})"
                    + "(?:\\.(?<fraction>\\d{0,9})\\d*)?(?:Z|([-+])(\\d\\d):?(\\d\\d))?");

    private XsdTime() {}

    /** To the second. A field that overflows, as in 00:61:16Z, carries into the next. No zone means UTC. */
    public static Optional<Instant> parse(String text) {
        return parseExactly(text).map(time -> time.truncatedTo(ChronoUnit.SECONDS));
    }

    /** The same, with the fraction of the second. */
    public static Optional<Instant> parseExactly(String text) {
        Matcher parts = TIME.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        IntUnaryOperator field = group -> Integer.parseInt(parts.group(group));
        int east = parts.group(8) == null ? 0 : 60 * field.applyAsInt(9) + field.applyAsInt(10);
        return Optional.of(LocalDateTime.of(field.applyAsInt(1), 1, 1, 0, 0)
                .plusMonths(field.applyAsInt(2) - 1L)
                .plusDays(field.applyAsInt(3) - 1L)
                .plusHours(field.applyAsInt(4))
                .plusMinutes(field.applyAsInt(5) + (long) ("-".equals(parts.group(8)) ? east : -east))
                .plusSeconds(field.applyAsInt(6))
                .plusNanos(Long.parseLong(
                        (Objects.requireNonNullElse(parts.group("fraction"), "") + "000000000").substring(0, 9)))
                .toInstant(ZoneOffset.UTC));
    }

    /** Empty for one in years or months, which have no fixed length. */
    public static Optional<Duration> parseDuration(String text) {
        try {
            return Optional.of(Duration.parse(text.replaceFirst("^P(0+Y)?(0+M)?", "P")));
        } catch (DateTimeParseException unreadable) {
            return Optional.empty();
        }
    }
}
