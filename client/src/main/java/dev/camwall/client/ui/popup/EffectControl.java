package dev.camwall.client.ui.popup;

import dev.camwall.client.command.EffectSettings;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.media.presentation.EffectParameter;
import dev.camwall.renderer.scene.Inspection;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * One row of the picture panel: something about the effect settings that the operator can turn.
 *
 * @param reading its value in words
 * @param fraction how far it is turned, from 0 to 1
 * @param stepped the settings after so many steps up
 * @param turned the settings with it at a fraction
 */
record EffectControl(
        Kind kind,
        String words,
        String reading,
        double fraction,
        IntFunction<EffectSettings> stepped,
        DoubleFunction<EffectSettings> turned) {
    /** How it is drawn. */
    enum Kind {
        EFFECT,
        SWITCH,
        SLIDER,
        CHOICE
    }

    private static final List<String> CHANNELS = List.of("red", "green", "blue");
    private static final List<String> WEIGHTS =
            List.of("top_left", "top", "top_right", "left", "centre", "right", "bottom_left", "bottom", "bottom_right");
    /** Any other parameter, as of a user's shader, goes by its own name. */
    private static final Set<String> TRANSLATED =
            Set.of("amount radius bias gain threshold softness direction high low opacity levels outline".split(" "));

    private static final int FEWEST_STEPS = 20;

    /** The file allows more, and a slider over all of that could not reach the usual kernels. */
    private static final double HEAVIEST_WEIGHT = 10;

    static List<EffectControl> allOf(EffectSettings settings, Words words) {
        List<EffectControl> controls = new ArrayList<>();
        for (int i = 0; i < settings.steps().size(); i++) {
            int index = i;
            EffectSettings.Step step = settings.steps().get(index);
            controls.add(toggle(
                    Kind.EFFECT,
                    words.translate(step.tuned().effect().title()),
                    step.on(),
                    on -> settings.with(index, new EffectSettings.Step(step.tuned(), on))));
            for (EffectParameter parameter :
                    step.on() ? step.tuned().effect().parameters() : List.<EffectParameter>of()) {
                List<Double> values = step.tuned().valueOf(parameter);
                IntStream.range(0, values.size())
                        .forEach(part -> controls.add(of(parameter, part, values.get(part), words, value -> {
                            List<Double> changed = new ArrayList<>(values);
                            changed.set(part, value);
                            return settings.with(
                                    index, new EffectSettings.Step(step.tuned().with(parameter, changed), true));
                        })));
            }
        }
        controls.add(inspection(settings, words));
        return controls;
    }

    private static EffectControl of(
            EffectParameter parameter, int part, double value, Words words, DoubleFunction<EffectSettings> set) {
        String name = TRANSLATED.contains(parameter.name())
                ? words.get("views.parameter." + parameter.name())
                : parameter.name();
        return switch (parameter.kind()) {
            case SWITCH -> toggle(Kind.SWITCH, name, value != 0, on -> set.apply(on ? 1 : 0));
            case NUMBER -> slider(name, value, parameter.least(), parameter.most(), words, set);
            case COLOR -> slider(words.get("views.channel." + CHANNELS.get(part)), value, 0, 1, words, set);
            case KERNEL ->
                slider(
                        words.get("views.weight." + WEIGHTS.get(part)),
                        value,
                        Math.min(value, -HEAVIEST_WEIGHT),
                        Math.max(value, HEAVIEST_WEIGHT),
                        words,
                        set);
        };
    }

    /** No step, which is Enter, switches it over. */
    private static EffectControl toggle(Kind kind, String words, boolean on, Function<Boolean, EffectSettings> set) {
        return new EffectControl(
                kind, words, "", on ? 1 : 0, steps -> set.apply(steps == 0 ? !on : steps > 0), any -> set.apply(!on));
    }

    private static EffectControl slider(
            String name, double value, double least, double most, Words words, DoubleFunction<EffectSettings> set) {
        double span = Math.max(most - least, 1e-6);
        BigDecimal step = roundStep(span / FEWEST_STEPS);
        DoubleFunction<EffectSettings> snapped = wanted -> set.apply(Math.max(
                least,
                Math.min(
                        most,
                        step.multiply(BigDecimal.valueOf(Math.round(wanted / step.doubleValue())))
                                .doubleValue())));
        BigDecimal reading = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
        return new EffectControl(
                Kind.SLIDER,
                name,
                words.number(reading.doubleValue(), Math.max(0, reading.scale())),
                (value - least) / span,
                steps -> steps == 0 ? set.apply(value) : snapped.apply(value + steps * step.doubleValue()),
                fraction -> snapped.apply(least + fraction * span));
    }

    /** The largest of 1 and 5, times a power of ten, that is less than this. */
    private static BigDecimal roundStep(double limit) {
        BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(limit * 0.999)));
        BigDecimal five = power.multiply(BigDecimal.valueOf(5));
        return five.doubleValue() < limit * 0.999 ? five : power;
    }

    private static EffectControl inspection(EffectSettings settings, Words words) {
        Inspection present = settings.inspection();
        IntFunction<EffectSettings> stepped = steps -> {
            List<Inspection> all = settings.inspections();
            int next = Math.floorMod(all.indexOf(present) + (steps < 0 ? -1 : 1), all.size() + 1);
            return settings.inspecting(next < all.size() ? all.get(next) : null);
        };
        return new EffectControl(
                Kind.CHOICE,
                words.get("views.effects.debug"),
                present == null ? words.get("views.effects.debug.off") : words.translate(present.words()),
                0,
                stepped,
                any -> stepped.apply(1));
    }
}
