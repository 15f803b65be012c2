package dev.camwall.benchmark.report;

import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.trial.Figure;
import java.util.List;
import java.util.Locale;

/** Rows as an SVG picture: bars for the CPU, and beside them bars for the age, on a logarithmic scale. */
public final class Chart {
    private static final int ROW = 22;
    private static final int BAR = 220;
    private static final int CORES_X = 260;
    private static final int AGE_X = 620;
    private static final int WIDTH = 920;
    /** From 1 ms to the 10 s after which the footage repeats. */
    private static final int AGE_DECADES = 4;

    private static final double FULL_RATE_FPS = 24.5;

    private final StringBuilder body = new StringBuilder();
    private int y = ROW;

    private Chart() {}

    public static String of(List<Row> rows) {
        Chart chart = new Chart();
        chart.text(CORES_X, "bold", "CPU, in cores");
        chart.text(AGE_X, "bold", "Median age of a picture, logarithmic");
        double mostCores = rows.stream()
                .mapToDouble(row -> row.figures().get(Figure.CORES))
                .max()
                .orElse(1);
        String work = "";
        for (Row row : rows) {
            chart.y += row.work().equals(work) ? ROW : ROW * 3 / 2;
            if (!row.work().equals(work)) {
                work = row.work();
                chart.text(10, "bold", work);
            }
            chart.draw(row, mostCores);
        }
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-family=\"sans-serif\" font-size=\"13\">\n"
                        .formatted(WIDTH, chart.y + ROW)
                + "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n" + chart.body + "</svg>\n";
    }

    private void draw(Row row, double mostCores) {
        String colour = row.program().equals(Player.CAMWALL.title()) ? "#1a7f5a" : "#a5adb8";
        double cores = row.figures().get(Figure.CORES);
        double age = row.figures().get(Figure.AGE);
        double fps = row.figures().get(Figure.FPS);
        text(100, "normal", row.program());
        // A player that drops frames is not doing the same work.
        bar(
                CORES_X,
                cores / mostCores,
                colour,
                String.format(Locale.ROOT, "%.2f", cores)
                        + (fps < FULL_RATE_FPS ? ", at " + Math.round(fps) + " fps" : ""));
        bar(
                AGE_X,
                Double.isFinite(age) ? Math.log10(Math.max(1, age)) / AGE_DECADES : 0,
                colour,
                Figure.AGE_P99.text(age));
    }

    private void bar(int x, double share, String colour, String label) {
        int length = (int) Math.round(share * BAR);
        body.append("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"16\" fill=\"%s\"/>\n"
                .formatted(x, y - 13, length, colour));
        text(x + length + 6, "normal", label);
    }

    private void text(int x, String weight, String words) {
        body.append("<text x=\"%d\" y=\"%d\" font-weight=\"%s\">%s</text>\n".formatted(x, y, weight, words));
    }
}
