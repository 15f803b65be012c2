package dev.camwall.client.view;

import dev.camwall.client.command.EffectSettings;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Treatment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Knows what is done to each camera's picture, on whichever screen. Names are the configuration's. It never changes. */
public final class PictureSettings {
    /** Made when something changes, since every round of every screen asks for it. */
    private record Print(PictureConfig filed, EffectSettings settings, Treatment treatment, String words) {
        static Print of(PictureConfig filed, EffectSettings settings) {
            Treatment treatment =
                    new Treatment(filed.color(), filed.masks(), settings.effects(), settings.inspection());
            return new Print(filed, settings, settings.bypassed() ? treatment.plain() : treatment, settings.words());
        }
    }

    public static final PictureSettings NONE = new PictureSettings(Map.of());

    private final Map<String, Print> prints;

    private PictureSettings(Map<String, Print> prints) {
        this.prints = prints;
    }

    /** The operator's tuning of a camera lasts until the file changes that camera's effects. */
    public PictureSettings configured(List<CameraConfig> cameras, long nowNanos) {
        Map<String, Print> next = new HashMap<>();
        for (CameraConfig camera : cameras) {
            Print old = prints.get(camera.name());
            PictureConfig filed = camera.picture();
            next.put(
                    camera.name(),
                    Print.of(
                            filed,
                            old != null && old.filed.effects().equals(filed.effects())
                                    ? old.settings
                                    : settingsOf(filed)));
        }
        return new PictureSettings(next);
    }

    public boolean knows(String camera) {
        return prints.containsKey(camera);
    }

    public EffectSettings settings(String camera) {
        return print(camera).settings;
    }

    public EffectSettings filedSettings(String camera) {
        return settingsOf(print(camera).filed);
    }

    /** Effect settings hold no masks, so nothing that an operator does can lift one. */
    public PictureSettings with(String camera, EffectSettings settings) {
        Map<String, Print> next = new HashMap<>(prints);
        next.put(camera, Print.of(print(camera).filed, settings));
        return new PictureSettings(next);
    }

    public PictureSettings asFiled() {
        Map<String, Print> next = new HashMap<>(prints);
        next.replaceAll((name, old) -> Print.of(old.filed, settingsOf(old.filed)));
        return new PictureSettings(next);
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

    private static EffectSettings settingsOf(PictureConfig filed) {
        return EffectSettings.of(
                filed.effects().stream().map(BuiltInEffects::find).toList());
    }
}
