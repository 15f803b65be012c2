package dev.camwall.client.history;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The history for a spreadsheet. */
public final class Csv {
    /** Without it, Excel reads UTF-8 as the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern FORMULA = Pattern.compile("(?sU)[\\t\\r\\n].*|\\s*[=+\\-@＝＋－＠].*");

    private Csv() {}

    public static String of(List<Event> events, ZoneId zone) {
        StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK + "start,end,kind,camera,text,outcome,count\r\n");
        for (Event event : events) {
            csv.append(String.join(
                            ",",
                            time(event.start(), zone),
                            time(event.end(), zone),
                            Event.idOf(event.kind()),
                            text(event.camera()),
                            text(event.text()),
                            Event.idOf(event.outcome()),
                            String.valueOf(event.count())))
                    .append("\r\n");
        }
        return csv.toString();
    }

    private static String time(@Nullable Instant instant, ZoneId zone) {
        return instant == null
                ? ""
                : DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                        instant.truncatedTo(ChronoUnit.SECONDS).atZone(zone));
    }

    private static String text(String text) {
        return '"' + (FORMULA.matcher(text).matches() ? "'" : "") + text.replace("\"", "\"\"") + '"';
    }
}
