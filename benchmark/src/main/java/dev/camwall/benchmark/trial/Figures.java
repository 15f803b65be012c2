package dev.camwall.benchmark.trial;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one trial measured, or the medians of several. */
public final class Figures {
    private final Map<Figure, Double> values = new EnumMap<>(Figure.class);

    public Figures with(Figure figure, double value) {
        values.put(figure, value);
        return this;
    }

    public Set<Figure> known() {
        return values.keySet();
    }

    /** NaN if it was not measured. */
    public double get(Figure figure) {
        return values.getOrDefault(figure, Double.NaN);
    }

    /** Of each figure by itself. */
    public static Figures median(List<Figures> runs) {
        Figures medians = new Figures();
        for (Figure figure : runs.get(0).known()) {
            double[] sorted =
                    runs.stream().mapToDouble(run -> run.get(figure)).sorted().toArray();
            medians.with(figure, (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2);
        }
        return medians;
    }

    /** From each tile's count of pictures. */
    Figures withRates(double[] pictures, double seconds) {
        DoubleSummaryStatistics counts = Arrays.stream(pictures).summaryStatistics();
        return with(Figure.FPS, counts.getAverage() / seconds).with(Figure.WORST_FPS, counts.getMin() / seconds);
    }
}
