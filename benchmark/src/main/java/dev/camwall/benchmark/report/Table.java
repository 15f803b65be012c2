package dev.camwall.benchmark.report;

import dev.camwall.benchmark.trial.Figure;
import dev.camwall.benchmark.trial.Figures;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows as Markdown. */
public final class Table {
    private Table() {}

    /** A column that no row has is left out. */
    public static String of(String workTitle, String programTitle, List<Row> rows, Collection<Figure> wanted) {
        List<Figure> columns = wanted.stream()
                .filter(figure ->
                        rows.stream().anyMatch(row -> row.figures().known().contains(figure)))
                .toList();
        return line(workTitle, programTitle, columns.stream().map(Figure::title)) + "|---".repeat(columns.size() + 2)
                + "|\n"
                + rows.stream()
                        .map(row -> line(
                                row.work(), row.program(), columns.stream().map(figure -> cell(row.figures(), figure))))
                        .collect(Collectors.joining());
    }

    private static String cell(Figures figures, Figure figure) {
        return figures.known().contains(figure) ? figures.text(figure) : "";
    }

    private static String line(String work, String program, Stream<String> cells) {
        return Stream.concat(Stream.of(work, program), cells).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
