package dev.camwall.client.ui.popup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.EffectSettings;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.media.presentation.EffectParameter;
import dev.camwall.renderer.effect.Effect;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EffectControlTest {
    private static EffectSettings only(Effect effect) {
        return new EffectSettings(List.of(new EffectSettings.Step(new TunedEffect(effect), true)), null, false);
    }

    private static EffectControl control(EffectSettings settings, String words) {
        return EffectControl.allOf(settings, Words.ENGLISH).stream()
                .filter(control -> control.words().equals(words))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void everySlider_steppedUpAndDown_movesEachTimeAndStopsAtItsBounds() {
        for (Effect effect : Effects.ALL) {
            for (EffectParameter parameter : effect.parameters().stream()
                    .filter(each -> each.kind() == EffectParameter.Kind.NUMBER)
                    .toList()) {
                for (int way : List.of(1, -1)) {
                    EffectSettings settings = only(effect);
                    for (int i = 0; i < 120; i++) {
                        settings = control(settings, parameter.name()).stepped().apply(way);
                    }
                    assertThat(settings.effects().get(0).valueOf(parameter))
                            .as("%s %s", effect.name(), parameter.name())
                            .containsExactly(way > 0 ? parameter.most() : parameter.least());
                }
            }
        }
    }

    @Test
    void debugView_goesThroughThePlanesAndPassesBackToOff() {
        EffectSettings settings = only(Effects.named("blur"));
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            settings = control(settings, "Debug view").stepped().apply(1);
            seen.add(control(settings, "Debug view").reading());
        }

        assertThat(seen).containsExactly("Y alone", "U alone", "V alone", "Blur: across", "Blur", "off");
        assertThat(control(control(settings, "Debug view").stepped().apply(-1), "Debug view")
                        .reading())
                .isEqualTo("Blur");
    }
}
