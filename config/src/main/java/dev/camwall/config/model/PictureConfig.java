package dev.camwall.config.model;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.presentation.Inscription;
import dev.camwall.media.presentation.Mask;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is done to a camera's picture, in this order. */
public record PictureConfig(ColorOverride color, List<Mask> masks, List<Effect> effects, List<Inscription> texts) {
    public static final PictureConfig PLAIN = new PictureConfig(ColorOverride.NONE, List.of(), List.of(), List.of());

    /**
     * One link of the chain.
     *
     * @param name of a built-in effect, or the path of a user's shader
     * @param glsl that shader's text, as it was when the file was read
     * @param values of the parameters that are given; a colour is three from 0 to 1, and a switch is 0 or 1
     */
    public record Effect(String name, @Nullable String glsl, Map<String, List<Double>> values) {}
}
