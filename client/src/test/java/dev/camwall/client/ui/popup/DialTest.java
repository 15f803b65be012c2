package dev.camwall.client.ui.popup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Recipe;
import dev.camwall.media.presentation.EffectParameter;
import dev.camwall.renderer.effect.Effect;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DialTest {
    private static Recipe only(Effect effect) {
        return new Recipe(List.of(new Recipe.Step(new TunedEffect(effect), true)), null, false);
    }

    private static Dial dial(Recipe recipe, String words) {
        return Dial.allOf(recipe, () -> recipe).stream()
                .filter(dial -> dial.words().equals(words))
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
                    Recipe recipe = only(effect);
                    for (int i = 0; i < 120; i++) {
                        recipe = dial(recipe, parameter.name()).stepped().apply(way);
                    }
                    assertThat(recipe.effects().get(0).valueOf(parameter))
                            .as("%s %s", effect.name(), parameter.name())
                            .containsExactly(way > 0 ? parameter.most() : parameter.least());
                }
            }
        }
    }

    @Test
    void debugView_goesThroughThePlanesAndPassesBackToOff() {
        Recipe recipe = only(Effects.named("blur"));
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            recipe = dial(recipe, "Debug view").stepped().apply(1);
            seen.add(dial(recipe, "Debug view").reading());
        }

        assertThat(seen).containsExactly("Y alone", "U alone", "V alone", "Blur: across", "Blur", "off");
        assertThat(dial(dial(recipe, "Debug view").stepped().apply(-1), "Debug view")
                        .reading())
                .isEqualTo("Blur");
    }
}
