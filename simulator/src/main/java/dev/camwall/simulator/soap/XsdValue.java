package dev.camwall.simulator.soap;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of an element or attribute, read by the rules of XML Schema, which are narrower than Java's. */
public record XsdValue(String name, String text) {
    private static final Pattern FLOAT = Pattern.compile("[+-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?");
    private static final Pattern DURATION = Pattern.compile("P(?=.)(?:(\\d+)Y)?(?:(\\d+)M)?(?:(\\d+)D)?"
            + "(?:T(?=.)(?:(\\d+)H)?(?:(\\d+)M)?(?:(\\d+(?:\\.\\d+)?)S)?)?");
    private static final double[] UNIT_SECONDS = {365 * 86_400, 30 * 86_400, 86_400, 3600, 60, 1};
    /** Keeps sums of nanoseconds far from overflow. */
    private static final double LONGEST_SECONDS = 10 * UNIT_SECONDS[0];

    private static final Pattern DATE_TIME =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?(Z|[+-]\\d\\d:\\d\\d)");

    public boolean asBoolean() {
        return List.of("true", "1").contains(oneOf("true", "false", "1", "0"));
    }

    public int asInt() {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException malformed) {
            throw wrong("an xs:int");
        }
    }

    public double asFloat() {
        if (!FLOAT.matcher(text).matches()) {
            throw wrong("a finite xs:float");
        }
        return Double.parseDouble(text);
    }

    public Duration asDuration() {
        Matcher parts = DURATION.matcher(text);
        if (!parts.matches()) {
            throw wrong("an xs:duration that is not negative");
        }
        double seconds = 0;
        for (int unit = 0; unit < UNIT_SECONDS.length; unit++) {
            String count = parts.group(unit + 1);
            seconds += count == null ? 0 : Double.parseDouble(count) * UNIT_SECONDS[unit];
        }
        return Duration.ofMillis(Math.round(Math.min(seconds, LONGEST_SECONDS) * 1000));
    }

    public Instant asInstant() {
        try {
            if (DATE_TIME.matcher(text).matches()) {
                return OffsetDateTime.parse(text).toInstant();
            }
        } catch (DateTimeParseException outOfRange) {
            throw wrong("a time that exists");
        }
        throw wrong("an xs:dateTime with a zone");
    }

    public String oneOf(String... choices) {
        if (!List.of(choices).contains(text)) {
            throw wrong("one of " + String.join(", ", choices));
        }
        return text;
    }

    private SoapFault wrong(String expected) {
        return SoapFault.sender("InvalidArgs", name + " must be " + expected);
    }

    /** Leaves out the text, which may be part of a login. */
    @Override
    public String toString() {
        return name;
    }
}
