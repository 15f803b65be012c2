package dev.camwall.config.importing.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.camwall.config.yaml.Mistake;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of cameras in a CSV file, and what their columns hold.
 *
 * @param header null for a list of name, URL and group, as ZoneMinder takes it
 */
record Table(@Nullable Row header, Map<Column, Integer> columns, List<Row> rows) {
    private static final int MAX_COLUMNS = 256;
    private static final int MAX_TITLE_ROWS = 32;

    /** The separator is the one that gives the fullest header, or else the most rows with a URL. */
    static Optional<Table> find(String text) {
        List<List<Row>> readings = Stream.of(',', ';', '\t', '|')
                .map(separator -> split(text, separator))
                .toList();
        return readings.stream()
                .flatMap(rows -> headed(rows).stream())
                .max(Comparator.comparingInt(table -> table.columns.size()))
                .or(() -> readings.stream()
                        .filter(rows -> rowsWithUrl(rows) > 0)
                        .max(Comparator.comparingLong(Table::rowsWithUrl))
                        .map(Table::headless));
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
        return rows.stream()
                .limit(MAX_TITLE_ROWS)
                .filter(row -> row.firstUrl() < 0 && row.cells().size() <= MAX_COLUMNS)
                .map(row -> new Table(row, columnsOf(row), rows.subList(rows.indexOf(row) + 1, rows.size())))
                .filter(table -> Stream.of(Column.URL, Column.HOST, Column.PATH).anyMatch(table.columns::containsKey))
                .max(Comparator.comparingInt(table -> table.columns.size()));
    }

    private static Map<Column, Integer> columnsOf(Row header) {
        Map<Column, Integer> columns = new EnumMap<>(Column.class);
        for (int at : header.filled()) {
            Column.headed(header.cell(at))
                    .ifPresent(column -> columns.merge(
                            column,
                            at,
                            (first, next) ->
                                    column.rank(header.cell(next)) < column.rank(header.cell(first)) ? next : first));
        }
        return columns;
    }

    private static long rowsWithUrl(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.firstUrl() >= 0 && row.filled().size() > 1)
                .count();
    }

    /** A third column is taken for groups only where nothing suggests otherwise, since it might hold passwords. */
    private static Table headless(List<Row> all) {
        List<Row> rows = all.stream()
                .dropWhile(row -> row.firstUrl() < 0 || row.filled().size() < 2)
                .toList();
        Optional<Row> unknownHeader = all.subList(0, all.size() - rows.size()).stream()
                .filter(row -> row.filled().size() > 2)
                .reduce((first, last) -> last);
        int url = rows.get(0).firstUrl();
        int name = rows.get(0).filled().get(0) == url ? url + 1 : url - 1;
        int last = name < url && unknownHeader.isEmpty() ? url + 1 : Math.max(name, url);
        for (Row row : rows) {
            if (row.filled().stream().anyMatch(at -> at < Math.min(name, url) || at > last)) {
                throw new Mistake(
                        unknownHeader.orElse(row).line(),
                        "cannot tell what the columns hold; head them with name, url, sub_url, username, password and group");
            }
        }
        boolean thirdIsSub = rows.stream().anyMatch(row -> Row.isUrl(row.cell(url + 1)));
        return new Table(
                null,
                Map.of(
                        Column.NAME,
                        name,
                        Column.URL,
                        url,
                        thirdIsSub ? Column.SUB_URL : Column.GROUP,
                        name < url ? url + 1 : -1),
                rows);
    }

    /** -1 if the table has no such column. */
    int position(Column column) {
        return columns.getOrDefault(column, -1);
    }

    String cell(Row row, Column column) {
        return row.cell(position(column));
    }
}
