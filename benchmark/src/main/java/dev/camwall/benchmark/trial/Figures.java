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
    private final Map<Figure, String> spreads = new EnumMap<>(Figure.class);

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

    /** A ratio that is the median of runs that differ comes with the least and the most of them. */
    public String text(Figure figure) {
        return figure.text(get(figure)) + spreads.getOrDefault(figure, "");
    }

    /** Of each figure by itself. */
    public static Figures median(List<Figures> runs) {
        Figures medians = new Figures();
        for (Figure figure : runs.get(0).known()) {
            double[] sorted =
                    runs.stream().mapToDouble(run -> run.get(figure)).sorted().toArray();
            medians.with(figure, (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2);
            double most = sorted[sorted.length - 1];
            if (figure.isRatio() && sorted[0] < most) {
                medians.spreads.put(figure, " (" + figure.text(sorted[0]) + " to " + figure.text(most) + ")");
            }
        }
        return medians;
    }

    /** Of CPU and age, where both have them. */
    public Figures withRatiosTo(Figures other) {
        Map.of(Figure.CORES, Figure.CPU_RATIO, Figure.AGE, Figure.AGE_RATIO).forEach((figure, ratio) -> {
            if (known().contains(figure) && other.known().contains(figure)) {
                with(ratio, get(figure) / other.get(figure));
            }
        });
        return this;
    }

    /** From each tile's count of pictures. */
    Figures withRates(double[] pictures, double seconds) {
        DoubleSummaryStatistics counts = Arrays.stream(pictures).summaryStatistics();
        return with(Figure.FPS, counts.getAverage() / seconds).with(Figure.WORST_FPS, counts.getMin() / seconds);
    }
}
