package dev.camwall.client.command;

import dev.camwall.renderer.effect.Effect;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.PassGraph;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.scene.Inspection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One camera's effects as the operator has them.
 *
 * @param steps those of the file in its order, among all the other built-in ones, which start switched off
 * @param bypassed the picture is shown as it came, and the steps wait
 */
public record EffectSettings(List<Step> steps, @Nullable Inspection inspection, boolean bypassed) {
    /** An effect keeps its place and its tuning while it is off. */
    public record Step(TunedEffect tuned, boolean on) {}

    /** By name, as comparing effects compares their shaders' text. */
    private static final List<String> ORDER =
            Effects.ALL.stream().map(Effect::name).toList();

    private static final EffectSettings NONE_FILED = arrange(List.of());

    public static EffectSettings of(List<TunedEffect> filed) {
        return filed.isEmpty() ? NONE_FILED : arrange(filed);
    }

    private static EffectSettings arrange(List<TunedEffect> filed) {
        List<Step> steps = new ArrayList<>(
                filed.stream().map(tuned -> new Step(tuned, true)).toList());
        for (Effect effect : Effects.ALL) {
            if (filed.stream().noneMatch(tuned -> tuned.effect().name().equals(effect.name()))) {
                int place = 0;
                while (place < steps.size()
                        && ORDER.indexOf(steps.get(place).tuned.effect().name()) < ORDER.indexOf(effect.name())) {
                    place++;
                }
                steps.add(place, new Step(new TunedEffect(effect), false));
            }
        }
        return new EffectSettings(List.copyOf(steps), null, false);
    }

    /** Those that are switched on. */
    public List<TunedEffect> effects() {
        return steps.stream().filter(Step::on).map(Step::tuned).toList();
    }

    /** A view of a pass ends with that pass. */
    public EffectSettings with(int index, Step step) {
        List<Step> changed = new ArrayList<>(steps);
        changed.set(index, step);
        EffectSettings next = new EffectSettings(List.copyOf(changed), inspection, false);
        return inspection == null || next.inspections().contains(inspection) ? next : next.inspecting(null);
    }

    public EffectSettings inspecting(@Nullable Inspection other) {
        return new EffectSettings(steps, other, false);
    }

    public EffectSettings toggled() {
        return new EffectSettings(steps, inspection, !bypassed);
    }

    /** All that can be looked at, in the picture's order. */
    public List<Inspection> inspections() {
        List<Inspection> all = new ArrayList<>(List.of(Inspection.Plane.values()));
        if (!effects().isEmpty()) {
            new PassGraph(effects(), null).names().forEach(name -> all.add(new Inspection.Output(name)));
        }
        return all;
    }

    /** What the tile says has been done to it, or nothing. */
    public String words() {
        if (bypassed) {
            return "";
        }
        return inspection != null
                ? "Debug view: " + inspection.words()
                : effects().stream().map(tuned -> tuned.effect().title()).collect(Collectors.joining(", "));
    }
}
