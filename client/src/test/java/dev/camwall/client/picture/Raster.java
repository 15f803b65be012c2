package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A picture in the tests' own arithmetic. Past an edge, the edge repeats. */
record Raster(int width, int height, List<Rgb> pixels) {
    interface Painter {
        Rgb at(int x, int y);
    }

    static Raster of(int width, int height, Painter painter) {
        return new Raster(
                width,
                height,
                IntStream.range(0, width * height)
                        .mapToObj(i -> painter.at(i % width, i / width))
                        .toList());
    }

    Rgb at(int x, int y) {
        return pixels.get(Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x)));
    }

    Raster repainted(Painter painter) {
        return of(width, height, painter);
    }

    Raster map(UnaryOperator<Rgb> each) {
        return new Raster(width, height, pixels.stream().map(each).toList());
    }

    /** Each pixel is the mean of a square of this side. */
    Raster shrunk(int side) {
        return of(
                width / side,
                height / side,
                (x, y) -> IntStream.range(0, side * side)
                        .mapToObj(i -> at(x * side + i % side, y * side + i / side))
                        .reduce(Rgb::plus)
                        .orElseThrow()
                        .times(1.0 / side / side));
    }

    /** For each pixel, of 255. */
    DoubleStream errorsFrom(Raster other) {
        assertThat(List.of(width, height)).isEqualTo(List.of(other.width, other.height));
        return IntStream.range(0, pixels.size()).mapToDouble(i -> pixels.get(i).stepsFrom(other.pixels.get(i)));
    }

    double worstErrorFrom(Raster other) {
        return errorsFrom(other).max().orElseThrow();
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
