package dev.camwall.renderer.effect;

import dev.camwall.media.presentation.EffectParameter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An effect with those of its parameters that are not left as usual. */
public record TunedEffect(Effect effect, Map<String, List<Double>> values) {
    public TunedEffect {
        values = Map.copyOf(values);
    }

    public TunedEffect(Effect effect) {
        this(effect, Map.of());
    }

    public List<Double> valueOf(EffectParameter parameter) {
        return values.getOrDefault(parameter.name(), parameter.usual());
    }

    public TunedEffect with(EffectParameter parameter, List<Double> value) {
        Map<String, List<Double>> changed = new HashMap<>(values);
        changed.put(parameter.name(), List.copyOf(value));
        return new TunedEffect(effect, changed);
    }
}
