package dev.camwall.config.picture;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The effects that a file may name. The renderer has them, and this module only checks files against them.
 *
 * @param builtIn each effect's parameters, by its name
 * @param declaredIn finds the parameters in a user's shader
 */
public record EffectCatalog(Map<String, List<Parameter>> builtIn, Function<String, List<Parameter>> declaredIn) {
    public static final EffectCatalog EMPTY = new EffectCatalog(Map.of(), glsl -> List.of());

    /** How a parameter is written. */
    public enum Kind {
        NUMBER,
        SWITCH,
        COLOR,
        KERNEL
    }

    /** The bounds are those of each of its numbers. */
    public record Parameter(String name, Kind kind, double least, double most) {}
}
