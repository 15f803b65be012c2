package dev.camwall.client.picture;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Each effect as a textbook gives it, one pixel at a time. */
final class Textbook {
    /** Towards the right, and downwards. */
    record Slope(double right, double down) {
        double length() {
            return Math.hypot(right, down);
        }
    }

    private Textbook() {}

    static Raster convolved(Raster in, double bias, double... weights) {
        return in.repainted((x, y) -> IntStream.range(0, 9)
                .mapToObj(i -> in.at(x + i % 3 - 1, y + i / 3 - 1).times(weights[i]))
                .reduce(Rgb.grey(bias), Rgb::plus)
                .clamped());
    }

    static Raster blurred(Raster in, double sigma) {
        return blurred(blurred(in, sigma, 1, 0), sigma, 0, 1);
    }

    private static Raster blurred(Raster in, double sigma, int right, int down) {
        int reach = (int) Math.ceil(4 * sigma);
        IntToDoubleFunction weight = away -> Math.exp(-0.5 * away * away / sigma / sigma);
        double total = IntStream.rangeClosed(-reach, reach).mapToDouble(weight).sum();
        return in.repainted((x, y) -> IntStream.rangeClosed(-reach, reach)
                .mapToObj(away -> in.at(x + away * right, y + away * down).times(weight.applyAsDouble(away) / total))
                .reduce(Rgb::plus)
                .orElseThrow());
    }

    /** The middle row weighs 2 for Sobel, and 1 for Prewitt. */
    static Slope slope(Raster in, int x, int y, int middle) {
        double right = 0;
        double down = 0;
        for (int along = -1; along <= 1; along++) {
            double weight = (along == 0 ? middle : 1) / (2.0 + middle);
            right += weight
                    * (in.at(x + 1, y + along).luma() - in.at(x - 1, y + along).luma());
            down += weight
                    * (in.at(x + along, y + 1).luma() - in.at(x + along, y - 1).luma());
        }
        return new Slope(right, down);
    }

    static double smoothStep(double from, double to, double value) {
        double share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }

    static Raster edges(Raster in, int middle, double gain, double threshold, double softness) {
        return in.repainted((x, y) -> {
            double strength = Math.min(1, gain * slope(in, x, y, middle).length());
            return Rgb.grey(strength * smoothStep(threshold - softness, threshold + softness, strength));
        });
    }

    static Raster directions(Raster in, Raster edges) {
        return in.repainted((x, y) -> {
            Slope slope = slope(in, x, y, 2);
            double angle = Math.atan2(slope.down, slope.right);
            return new Rgb(0, 1, 2)
                    .map(third -> 0.5 + 0.5 * Math.cos(angle - third * 2 * Math.PI / 3))
                    .times(edges.at(x, y).green());
        });
    }

    static Raster overlaid(Raster in, Raster edges, Rgb color, double opacity) {
        return in.repainted((x, y) ->
                in.at(x, y).mix(color, opacity * edges.at(x, y).largest()));
    }

    /** A weak edge is followed for this many pixels from a strong one. */
    static Raster canny(Raster in, double sigma, double low, double high, int reach) {
        Raster smooth = blurred(in, sigma);
        Raster steep = in.repainted((x, y) -> Rgb.grey(slope(smooth, x, y, 2).length()));
        Raster ridges = in.repainted((x, y) -> {
            Slope slope = slope(smooth, x, y, 2);
            double angle = Math.round(Math.atan2(slope.down, slope.right) / (Math.PI / 4)) * Math.PI / 4;
            int right = (int) Math.round(Math.cos(angle));
            int down = (int) Math.round(Math.sin(angle));
            double own = steep.at(x, y).green();
            return Rgb.grey(
                    own > steep.at(x + right, y + down).green()
                                    && own >= steep.at(x - right, y - down).green()
                            ? own
                            : 0);
        });
        Raster edges = ridges.map(ridge -> Rgb.grey(ridge.green() >= high ? 1 : 0));
        for (int step = 0; step < reach; step++) {
            Raster touched = convolved(edges, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1);
            edges = in.repainted((x, y) -> ridges.at(x, y).green() >= low ? touched.at(x, y) : Rgb.grey(0));
        }
        return edges;
    }

    static Raster cartoon(Raster in, int levels, double outline) {
        Raster smooth = blurred(in, 1.5);
        return in.repainted((x, y) -> smooth.at(x, y)
                .map(value -> rounded(smooth.at(x, y).luma(), levels - 1)
                        + rounded(value - smooth.at(x, y).luma(), 2 * (levels - 1)))
                .clamped()
                .times(1
                        - smoothStep(
                                0.03, 0.06, outline * slope(smooth, x, y, 2).length())));
    }

    private static double rounded(double value, int steps) {
        return (double) Math.round(value * steps) / steps;
    }

    static Raster lifted(Raster in, double amount) {
        Raster light = blurred(in.shrunk(4), 4);
        return in.repainted((x, y) -> {
            double across = (x + 0.5) / 4 - 0.5;
            double down = (y + 0.5) / 4 - 0.5;
            int left = (int) Math.floor(across);
            int top = (int) Math.floor(down);
            IntFunction<Rgb> row = at -> light.at(left, at).mix(light.at(left + 1, at), across - left);
            double dark = 1 - row.apply(top).mix(row.apply(top + 1), down - top).luma();
            return in.at(x, y).map(value -> 1 - Math.pow(1 - value, 1 + 8 * amount * Math.pow(dark, 3)));
        });
    }

    static Raster moved(Raster before, Raster now, double threshold, Rgb color) {
        Raster change =
                now.repainted((x, y) -> now.at(x, y).plus(before.at(x, y).times(-1)));
        return now.repainted((x, y) -> {
            Rgb mean = IntStream.range(0, 9)
                    .mapToObj(i -> change.at(x + i % 3 - 1, y + i / 3 - 1)
                            .times((i % 3 == 1 ? 2 : 1) * (i / 3 == 1 ? 2 : 1) / 16.0))
                    .reduce(Rgb::plus)
                    .orElseThrow();
            return now.at(x, y)
                    .mix(
                            color,
                            0.7
                                    * smoothStep(
                                            threshold,
                                            2 * threshold,
                                            mean.map(Math::abs).largest()));
        });
    }
}
