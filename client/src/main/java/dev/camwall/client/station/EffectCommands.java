package dev.camwall.client.station;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.picture.Recipe;
import dev.camwall.client.picture.Treatments;
import dev.camwall.client.ui.kit.Notices;

/** Carries out one screen's commands about effects. Wall thread. */
record EffectCommands(Treatments treatments, Notices notices) {
    void toggleOriginal(Camera camera) {
        Recipe recipe = treatments.recipe(camera.name());
        if (recipe.bypassed() || !recipe.words().isEmpty()) {
            treatments.use(camera.name(), recipe.toggled());
        }
        notices.confirm(
                recipe.bypassed() ? "Effects on" : recipe.words().isEmpty() ? "This is the original" : "Effects off");
    }
}
