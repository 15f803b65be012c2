package dev.camwall.client.view;

import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.picture.EffectCatalog;
import dev.camwall.renderer.effect.Effect;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Tells the configuration which effects the renderer has, and finds them again by what it has read. */
public final class BuiltInEffects {
    private BuiltInEffects() {}

    public static EffectCatalog ofEffects() {
        return new EffectCatalog(
                Effects.ALL.stream().collect(Collectors.toMap(Effect::name, Effect::parameters)),
                glsl -> Effect.ofGlsl(Path.of("unnamed"), glsl).parameters());
    }

    public static TunedEffect find(PictureConfig.Effect given) {
        String glsl = given.glsl();
        return new TunedEffect(
                glsl == null ? Effects.named(given.name()) : Effect.ofGlsl(Path.of(given.name()), glsl),
                given.values());
    }
}
