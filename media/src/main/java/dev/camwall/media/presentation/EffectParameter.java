package dev.camwall.media.presentation;

import java.util.List;

/**
 * A value that tunes an effect. Each of its passes gets it as the uniform of this name.
 *
 * @param least of each of its numbers, and {@code most} likewise
 */
public record EffectParameter(String name, Kind kind, List<Double> usual, double least, double most) {
    /** The uniform's type. */
    public enum Kind {
        /** A float. */
        NUMBER,
        /** A bool, from 0 or 1. */
        SWITCH,
        /** A vec3, from 0 to 1. */
        COLOR,
        /** Nine floats, in reading order. */
        KERNEL
    }

    public static EffectParameter number(String name, double usual, double least, double most) {
        return new EffectParameter(name, Kind.NUMBER, List.of(usual), least, most);
    }

    public static EffectParameter off(String name) {
        return new EffectParameter(name, Kind.SWITCH, List.of(0.0), 0, 1);
    }

    public static EffectParameter color(double red, double green, double blue) {
        return new EffectParameter("color", Kind.COLOR, List.of(red, green, blue), 0, 1);
    }
}
