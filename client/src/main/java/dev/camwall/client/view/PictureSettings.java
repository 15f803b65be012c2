package dev.camwall.client.view;

import dev.camwall.client.command.EffectChain;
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
    private record Print(PictureConfig filed, EffectChain chain, Treatment treatment, String words) {
        static Print of(PictureConfig filed, EffectChain chain) {
            Treatment treatment = new Treatment(filed.color(), filed.masks(), chain.effects(), chain.inspection());
            return new Print(filed, chain, chain.bypassed() ? treatment.plain() : treatment, chain.words());
        }
    }

    public static final PictureSettings NONE = new PictureSettings(Map.of());

    private final Map<String, Print> prints;

    private PictureSettings(Map<String, Print> prints) {
        this.prints = prints;
    }

    /** The operator's tuning of a camera lasts until the file changes that camera's effects. */
    public PictureSettings configured(List<CameraConfig> cameras) {
        Map<String, Print> next = new HashMap<>();
        for (CameraConfig camera : cameras) {
            Print old = prints.get(camera.name());
            PictureConfig filed = camera.picture();
            next.put(
                    camera.name(),
                    Print.of(
                            filed,
                            old != null && old.filed.effects().equals(filed.effects()) ? old.chain : chainOf(filed)));
        }
        return new PictureSettings(next);
    }

    public boolean knows(String camera) {
        return prints.containsKey(camera);
    }

    public EffectChain chain(String camera) {
        return print(camera).chain;
    }

    public EffectChain filedChain(String camera) {
        return chainOf(print(camera).filed);
    }

    /** A recipe holds no masks, so nothing that an operator does can lift one. */
    public PictureSettings with(String camera, EffectChain chain) {
        Map<String, Print> next = new HashMap<>(prints);
        next.put(camera, Print.of(print(camera).filed, chain));
        return new PictureSettings(next);
    }

    public PictureSettings asFiled() {
        Map<String, Print> next = new HashMap<>(prints);
        next.replaceAll((name, old) -> Print.of(old.filed, chainOf(old.filed)));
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

    private static EffectChain chainOf(PictureConfig filed) {
        return EffectChain.of(filed.effects().stream().map(BuiltInEffects::find).toList());
    }
}
