package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.load.ConfigLoader;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.scene.Caption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DarkroomTest {
    @TempDir
    Path folder;

    private final Darkroom darkroom = new Darkroom();

    private void configure(String keys) throws Exception {
        Path file = Files.writeString(
                folder.resolve("wall.yaml"), "cameras: [{name: A, url: 'pattern:bars', " + keys + "}]");
        darkroom.configure(
                new ConfigLoader(Map.of(), Catalog.ofEffects()).load(file).cameras());
    }

    private void switchOn(String effect) {
        Recipe recipe = darkroom.recipe("A");
        Recipe.Step off = new Recipe.Step(new TunedEffect(Effects.named(effect)), false);
        darkroom.use("A", recipe.with(recipe.steps().indexOf(off), new Recipe.Step(off.tuned(), true)));
    }

    private String words() {
        return darkroom.completed("A", Caption.live("A", "")).effects();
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
        darkroom.reset();
        assertThat(words()).isEqualTo("Canny");
    }

    @Test
    void original_hasNoEffectsAndKeepsItsMasks() throws Exception {
        configure("effects: [sobel], masks: [[[0, 0], [1, 0], [1, 1]]]");

        darkroom.use("A", darkroom.recipe("A").toggled());

        assertThat(words()).isEmpty();
        assertThat(darkroom.treatment("A").effects()).isEmpty();
        assertThat(darkroom.treatment("A").masks()).hasSize(1);
    }
}
