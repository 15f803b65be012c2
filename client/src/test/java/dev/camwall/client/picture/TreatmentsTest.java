package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Recipe;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.scene.Caption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreatmentsTest {
    @TempDir
    Path folder;

    private Treatments treatments = Treatments.NONE;

    private void configure(String keys) throws Exception {
        Path file = Files.writeString(
                folder.resolve("wall.yaml"), "cameras: [{name: A, url: 'pattern:bars', " + keys + "}]");
        treatments = treatments.configured(
                new ConfigLoader(Map.of(), Catalog.ofEffects()).load(file).cameras());
    }

    private void switchOn(String effect) {
        Recipe recipe = treatments.recipe("A");
        Recipe.Step off = new Recipe.Step(new TunedEffect(Effects.named(effect)), false);
        treatments = treatments.with("A", recipe.with(recipe.steps().indexOf(off), new Recipe.Step(off.tuned(), true)));
    }

    private String words() {
        return treatments.completed("A", Caption.live("A", "")).effects();
    }

    @Test
    void effect_switchedOn_joinsTheFilesChainWithoutReorderingIt() throws Exception {
        configure("effects: [sobel, grayscale]");

        switchOn("overlay");
        switchOn("blur");

        assertThat(words()).isEqualTo("Blur, Sobel, Grayscale, Edge overlay");
    }

    @Test
    void tuning_lastsUntilAResetOrTheFileChangesThatCamerasEffects() throws Exception {
        configure("effects: [sobel]");
        switchOn("blur");

        configure("effects: [sobel], text: Gate");
        assertThat(words()).isEqualTo("Blur, Sobel");
        configure("effects: [canny]");
        assertThat(words()).isEqualTo("Canny");
        switchOn("blur");
        treatments = treatments.asFiled();
        assertThat(words()).isEqualTo("Canny");
    }

    @Test
    void original_hasNoEffectsAndKeepsItsMasks() throws Exception {
        configure("effects: [sobel], masks: [[[0, 0], [1, 0], [1, 1]]]");

        treatments = treatments.with("A", treatments.recipe("A").toggled());

        assertThat(words()).isEmpty();
        assertThat(treatments.treatment("A").effects()).isEmpty();
        assertThat(treatments.treatment("A").masks()).hasSize(1);
    }
}
