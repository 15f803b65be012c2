package dev.camwall.client.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.EffectSettings;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.scene.Caption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureSettingsTest {
    @TempDir
    Path folder;

    private PictureSettings pictures = PictureSettings.NONE;

    private void configure(String keys) throws Exception {
        Path file = Files.writeString(
                folder.resolve("wall.yaml"), "cameras: [{name: A, url: 'pattern:bars', " + keys + "}]");
        pictures = pictures.configured(
                new ConfigLoader(Map.of(), BuiltInEffects.ofEffects())
                        .load(file)
                        .cameras(),
                0);
    }

    private void switchOn(String effect) {
        EffectSettings settings = pictures.settings("A");
        EffectSettings.Step off = new EffectSettings.Step(new TunedEffect(Effects.named(effect)), false);
        pictures = pictures.with(
                "A", settings.with(settings.steps().indexOf(off), new EffectSettings.Step(off.tuned(), true)));
    }

    private String words() {
        return pictures.completed("A", Caption.live("A", "")).effects();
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
        pictures = pictures.asFiled();
        assertThat(words()).isEqualTo("Canny");
    }

    @Test
    void original_hasNoEffectsAndKeepsItsMasks() throws Exception {
        configure("effects: [sobel], masks: [[[0, 0], [1, 0], [1, 1]]]");

        pictures = pictures.with("A", pictures.settings("A").toggled());

        assertThat(words()).isEmpty();
        assertThat(pictures.treatment("A").effects()).isEmpty();
        assertThat(pictures.treatment("A").masks()).hasSize(1);
    }
}
