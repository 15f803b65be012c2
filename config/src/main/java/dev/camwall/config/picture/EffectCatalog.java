package dev.camwall.config.picture;

import dev.camwall.media.presentation.EffectParameter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The effects that a file may name. The renderer has them, and this module only checks files against them.
 *
 * @param builtIn each effect's parameters, by its name
 * @param declaredIn finds the parameters in a user's shader
 */
public record EffectCatalog(
        Map<String, List<EffectParameter>> builtIn, Function<String, List<EffectParameter>> declaredIn) {
    public static final EffectCatalog EMPTY = new EffectCatalog(Map.of(), glsl -> List.of());
}
