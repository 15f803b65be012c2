package dev.camwall.client.journal;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.camwall.media.base.Named;
import java.io.StringWriter;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The history for a spreadsheet. */
public final class HistoryCsv {
    /** Without it, Excel reads UTF-8 as the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern FORMULA = Pattern.compile("(?sU)[\\t\\r\\n].*|\\s*[=+\\-@＝＋－＠].*");

    /** The camera, the text, the person and the note, below the heading. Lines count from 1, and fields from 0. */
    private static final QuoteStrategy FREE_TEXT = new QuoteStrategy() {
        @Override
        public boolean quoteEmpty(int line, int field) {
            return line > 1 && (field == 3 || field == 4 || field == 8 || field == 9);
        }

        @Override
        public boolean quoteValue(int line, int field, String value) {
            return quoteEmpty(line, field);
        }
    };

    private HistoryCsv() {}

    public static String of(List<Event> events, ZoneId zone) {
        StringWriter out = new StringWriter().append(BYTE_ORDER_MARK);
        CsvWriter csv =
                CsvWriter.builder().quoteStrategy(FREE_TEXT).bufferSize(0).build(out);
        csv.writeRecord(
                "start", "end", "kind", "camera", "text", "outcome", "count", "priority", "by", "note", "id", "alarm");
        for (Event event : events) {
            csv.writeRecord(
                    time(event.start(), zone),
                    time(event.end(), zone),
                    Named.idOf(event.kind()),
                    withoutFormula(event.camera()),
                    withoutFormula(event.text()),
                    Named.idOf(event.outcome()),
                    String.valueOf(event.count()),
                    String.valueOf(event.priority()),
                    withoutFormula(event.by()),
                    withoutFormula(event.note()),
                    String.valueOf(event.id()),
                    event.alarm() == 0 ? "" : String.valueOf(event.alarm()));
        }
        return out.toString();
    }

    private static String time(@Nullable Instant instant, ZoneId zone) {
        return instant == null
                ? ""
                : DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                        instant.truncatedTo(ChronoUnit.SECONDS).atZone(zone));
    }

    private static String withoutFormula(String text) {
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }
}
