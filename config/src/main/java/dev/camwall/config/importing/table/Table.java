package dev.camwall.config.importing.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.camwall.config.camera.GroupPath;
import dev.camwall.config.importing.site.Groups;
import dev.camwall.config.yaml.Mistake;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of cameras in a CSV file, and what their columns hold.
 *
 * @param header null for a list of name, URL and group, as ZoneMinder takes it
 */
record Table(@Nullable Row header, Header columns, List<Row> rows) {
    private static final int MAX_COLUMNS = 256;
    private static final int MAX_TITLE_ROWS = 32;

    private record Reading(char separator, List<Row> rows) {}

    /**
     * The separator is the one that gives the fullest header, or else the most rows with an address. Throws {@link
     * Mistake} for a table that needs a header.
     */
    static Optional<Table> find(String text) {
        List<Reading> readings = Stream.of(',', ';', '\t', '|')
                .map(separator -> new Reading(separator, split(text, separator)))
                .toList();
        Optional<Table> table = readings.stream()
                .flatMap(reading -> headed(reading.rows).stream())
                .max(Comparator.comparingInt(found -> found.columns.size()))
                .or(() -> withMost(readings, Table::hasUrlAndMore).map(Table::headless));
        if (table.isEmpty()) {
            withMost(readings, Row::hasHost).ifPresent(reading -> {
                Row first =
                        reading.rows.stream().filter(Row::hasHost).findFirst().orElseThrow();
                throw MissingHeader.at(first.line(), first, reading.separator);
            });
        }
        return table;
    }

    private static Optional<Reading> withMost(List<Reading> readings, Predicate<Row> wanted) {
        return readings.stream()
                .filter(reading -> reading.rows.stream().anyMatch(wanted))
                .max(Comparator.comparingLong(
                        reading -> reading.rows.stream().filter(wanted).count()));
    }

    private static List<Row> split(String text, char separator) {
        try (Stream<Row> rows = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(text)
                .stream()
                .map(record -> new Row((int) record.getStartingLineNumber(), record.getFields()))) {
            return rows.filter(row -> !row.filled().isEmpty()).toList();
        } catch (CsvParseException notWithThisSeparator) {
            return List.of();
        }
    }

    private static Optional<Table> headed(List<Row> rows) {
        return IntStream.range(0, Math.min(rows.size(), MAX_TITLE_ROWS))
                .filter(at -> mayBeHeader(rows.get(at)))
                .boxed()
                .flatMap(at -> {
                    List<Row> below = rows.subList(at + 1, rows.size());
                    return Header.of(rows.get(at), below)
                            .map(columns -> new Table(rows.get(at), columns, below))
                            .stream();
                })
                .max(Comparator.comparingInt(table -> table.columns.size()));
    }

    private static boolean mayBeHeader(Row row) {
        return row.cells().size() <= MAX_COLUMNS && row.firstUrl() < 0 && !row.hasIpAddress();
    }

    private static boolean hasUrlAndMore(Row row) {
        return row.firstUrl() >= 0 && row.filled().size() > 1;
    }

    /** A third column is taken for groups only where nothing suggests otherwise, since it might hold passwords. */
    private static Table headless(Reading reading) {
        List<Row> all = reading.rows;
        List<Row> rows = all.stream().dropWhile(row -> !hasUrlAndMore(row)).toList();
        List<Row> above = all.subList(0, all.size() - rows.size());
        above.stream()
                .filter(row -> row.filled().size() > 1 && row.hasIpAddress())
                .findFirst()
                .ifPresent(row -> {
                    throw MissingHeader.at(row.line(), row, reading.separator);
                });
        Optional<Row> unknownHeader =
                above.stream().filter(row -> row.filled().size() > 2).reduce((first, last) -> last);
        int url = rows.get(0).firstUrl();
        int name = rows.get(0).filled().get(0) == url ? url + 1 : url - 1;
        int last = name < url && unknownHeader.isEmpty() ? url + 1 : Math.max(name, url);
        for (Row row : rows) {
            if (row.filled().stream().anyMatch(at -> at < Math.min(name, url) || at > last)) {
                throw MissingHeader.at(unknownHeader.orElse(row).line(), row, reading.separator);
            }
        }
        boolean nextIsSub = rows.stream().anyMatch(row -> Row.isUrl(row.cell(url + 1)));
        return new Table(
                null,
                new Header(
                        Map.of(Column.NAME, name, Column.URL, url, Column.SUB_URL, nextIsSub ? url + 1 : -1),
                        name < url && !nextIsSub ? List.of(url + 1) : List.of()),
                rows);
    }

    /** The row's places as one path; empty if it has none. */
    String group(Row row) {
        return columns.places().stream()
                .map(row::cell)
                .filter(Groups::isPlace)
                // A spreadsheet may have formatted floor 2 as 2.0.
                .map(place -> place.replaceFirst("^(-?\\d+)[.,]0+$", "$1"))
                .collect(Collectors.joining(GroupPath.SEPARATOR));
    }

    /** -1 if the table has no such column. */
    int position(Column column) {
        return columns.columns().getOrDefault(column, -1);
    }

    String cell(Row row, Column column) {
        return row.cell(position(column));
    }
}
