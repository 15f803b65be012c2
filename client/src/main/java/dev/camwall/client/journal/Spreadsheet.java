package dev.camwall.client.journal;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One CSV table, written so that a spreadsheet takes no text in it for a formula or for further cells. */
public final class Spreadsheet {
    /** Without it, Excel reads UTF-8 as the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern FORMULA = Pattern.compile("(?sU)[\\t\\r\\n].*|\\s*[=+\\-@＝＋－＠].*");
    /** The columns that hold what people and cameras have written. */
    private static final Set<String> FREE_TEXT = Set.of("camera", "text", "by", "note");

    private final StringWriter out = new StringWriter().append(BYTE_ORDER_MARK);
    private final List<String> columns;
    private final ZoneId zone;
    private final CsvWriter csv;

    public Spreadsheet(ZoneId zone, List<String> columns) {
        this.columns = columns;
        this.zone = zone;
        // Lines count from 1, and fields from 0.
        QuoteStrategy quoting = new QuoteStrategy() {
            @Override
            public boolean quoteEmpty(int line, int field) {
                return line > 1 && FREE_TEXT.contains(columns.get(field));
            }

            @Override
            public boolean quoteValue(int line, int field, String value) {
                return quoteEmpty(line, field);
            }
        };
        csv = CsvWriter.builder().quoteStrategy(quoting).bufferSize(0).build(out);
        csv.writeRecord(columns);
    }

    /** A null is an empty cell, and so is each that is left off the end. */
    public void add(@Nullable Object... cells) {
        csv.writeRecord(IntStream.range(0, columns.size())
                .mapToObj(i -> textOf(i < cells.length ? cells[i] : null))
                .toList());
    }

    private String textOf(@Nullable Object cell) {
        if (cell instanceof Instant time) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                    time.truncatedTo(ChronoUnit.SECONDS).atZone(zone));
        } else if (cell instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        } else if (cell instanceof String text) {
            return FORMULA.matcher(text).matches() ? "'" + text : text;
        }
        return cell == null ? "" : cell.toString();
    }

    public String text() {
        return out.toString();
    }
}
