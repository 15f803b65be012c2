package dev.camwall.client.picture;

import java.util.function.DoubleUnaryOperator;

/** A colour from 0 to 1 in each channel, for the tests' own arithmetic. */
record Rgb(double red, double green, double blue) {
    static Rgb grey(double level) {
        return new Rgb(level, level, level);
    }

    static Rgb of(int rgb) {
        return new Rgb((rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
    }

    Rgb map(DoubleUnaryOperator each) {
        return new Rgb(each.applyAsDouble(red), each.applyAsDouble(green), each.applyAsDouble(blue));
    }

    Rgb plus(Rgb other) {
        return new Rgb(red + other.red, green + other.green, blue + other.blue);
    }

    Rgb times(double factor) {
        return map(value -> value * factor);
    }

    Rgb mix(Rgb other, double share) {
        return times(1 - share).plus(other.times(share));
    }

    Rgb clamped() {
        return map(value -> Math.max(0, Math.min(1, value)));
    }

    double luma() {
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }

    double largest() {
        return Math.max(red, Math.max(green, blue));
    }

    /** In the channel that differs most, of 255. */
    double stepsFrom(Rgb other) {
        return 255 * plus(other.times(-1)).map(Math::abs).largest();
    }
}
