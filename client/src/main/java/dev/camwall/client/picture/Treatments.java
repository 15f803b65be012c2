package dev.camwall.client.picture;

import dev.camwall.client.command.Recipe;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Treatment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Knows what is done to each camera's picture, on whichever screen. Names are the configuration's. It never changes. */
public final class Treatments {
    /** Made when something changes, since every round of every screen asks for it. */
    private record Print(PictureConfig filed, Recipe recipe, Treatment treatment, String words) {
        static Print of(PictureConfig filed, Recipe recipe) {
            Treatment treatment = new Treatment(filed.color(), filed.masks(), recipe.effects(), recipe.inspection());
            return new Print(filed, recipe, recipe.bypassed() ? treatment.plain() : treatment, recipe.words());
        }
    }

    public static final Treatments NONE = new Treatments(Map.of());

    private final Map<String, Print> prints;

    private Treatments(Map<String, Print> prints) {
        this.prints = prints;
    }

    /** The operator's tuning of a camera lasts until the file changes that camera's effects. */
    public Treatments configured(List<CameraConfig> cameras) {
        Map<String, Print> next = new HashMap<>();
        for (CameraConfig camera : cameras) {
            Print old = prints.get(camera.name());
            PictureConfig filed = camera.picture();
            next.put(
                    camera.name(),
                    Print.of(
                            filed,
                            old != null && old.filed.effects().equals(filed.effects()) ? old.recipe : recipeOf(filed)));
        }
        return new Treatments(next);
    }

    public boolean knows(String camera) {
        return prints.containsKey(camera);
    }

    public Recipe recipe(String camera) {
        return print(camera).recipe;
    }

    public Recipe filedRecipe(String camera) {
        return recipeOf(print(camera).filed);
    }

    /** A recipe holds no masks, so nothing that an operator does can lift one. */
    public Treatments with(String camera, Recipe recipe) {
        Map<String, Print> next = new HashMap<>(prints);
        next.put(camera, Print.of(print(camera).filed, recipe));
        return new Treatments(next);
    }

    public Treatments asFiled() {
        Map<String, Print> next = new HashMap<>(prints);
        next.replaceAll((name, old) -> Print.of(old.filed, recipeOf(old.filed)));
        return new Treatments(next);
    }

    public Treatment treatment(String camera) {
        return print(camera).treatment;
    }

    public boolean isMasked(String camera) {
        return !treatment(camera).masks().isEmpty();
    }

    /** With the camera's effects and its own text. */
    public Caption completed(String camera, Caption caption) {
        return caption.with(print(camera).words, print(camera).filed.texts());
    }

    private Print print(String camera) {
        return Objects.requireNonNull(prints.get(camera));
    }

    private static Recipe recipeOf(PictureConfig filed) {
        return Recipe.of(filed.effects().stream().map(Catalog::find).toList());
    }
}
