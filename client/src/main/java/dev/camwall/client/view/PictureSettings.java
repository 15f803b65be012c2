package dev.camwall.client.view;

import dev.camwall.client.command.EffectSettings;
import dev.camwall.config.edit.ViewEdit;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.media.presentation.LiftedMask;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Treatment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Knows what is done to each camera's picture, on whichever screen. Names are the configuration's. It never changes. */
public final class PictureSettings {
    /** Made when something changes, since every round of every screen asks for it. */
    private record Print(
            PictureConfig filed,
            Masks masks,
            EffectSettings settings,
            Treatment treatment,
            String words,
            boolean tuned) {
        static Print of(PictureConfig filed, Masks masks, EffectSettings settings) {
            Treatment treatment = new Treatment(
                    filed.color(), masks.group.masks(), masks.lifted, settings.effects(), settings.inspection());
            return new Print(
                    filed,
                    masks,
                    settings,
                    settings.bypassed() ? treatment.plain() : treatment,
                    settings.words(),
                    !valuesOf(settings).equals(valuesOf(settingsOf(filed))));
        }

        Print with(EffectSettings other) {
            return of(filed, masks, other);
        }
    }

    /** Those of the camera's source, whichever entry gave them. */
    private record Masks(SourceGroup group, List<LiftedMask> lifted) {}

    public static final PictureSettings NONE = new PictureSettings(Map.of(), MaskHistory.NONE);

    private final Map<String, Print> prints;
    private final MaskHistory history;

    private PictureSettings(Map<String, Print> prints, MaskHistory history) {
        this.prints = prints;
        this.history = history;
    }

    /** The operator's tuning of a camera lasts until the file changes that camera's effects. */
    public PictureSettings configured(List<CameraConfig> cameras, long nowNanos) {
        List<SourceGroup> groups = SourceGroup.allOf(cameras);
        MaskHistory longer = history.configured(groups, nowNanos);
        Map<String, Print> next = new HashMap<>();
        for (SourceGroup group : groups) {
            Masks masks = new Masks(group, longer.liftedFrom(group));
            for (CameraConfig camera : group.cameras()) {
                Print old = prints.get(camera.name());
                PictureConfig filed = camera.picture();
                EffectSettings settings =
                        old != null && old.filed.effects().equals(filed.effects()) ? old.settings : settingsOf(filed);
                next.put(camera.name(), Print.of(filed, masks, settings));
            }
        }
        return new PictureSettings(next, longer);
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

    /** Whether its effects are other than the file's. Looking at the original or at one pass does not count. */
    public boolean isTuned(String camera) {
        return print(camera).tuned;
    }

    /** In the order of their names. */
    public List<String> tunedCameras() {
        return prints.keySet().stream().filter(this::isTuned).sorted().toList();
    }

    public List<PictureConfig.Effect> filedEffects(String camera) {
        return print(camera).filed.effects();
    }

    /** Those that are switched on, for the file. */
    public List<ViewEdit.Tuned> chainOf(String camera) {
        Print print = print(camera);
        List<EffectSettings.Step> steps = print.settings.steps();
        List<EffectSettings.Step> filedSteps = settingsOf(print.filed).steps();
        Iterator<PictureConfig.Effect> filed = print.filed.effects().iterator();
        List<ViewEdit.Tuned> chain = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            TunedEffect tuned = steps.get(i).tuned();
            // Only the file knows the path by which a shader goes.
            String name = filedSteps.get(i).on()
                    ? filed.next().name()
                    : tuned.effect().name();
            if (steps.get(i).on()) {
                chain.add(new ViewEdit.Tuned(name, tuned.effect().parameters(), tuned.values()));
            }
        }
        return chain;
    }

    private static List<List<Object>> valuesOf(EffectSettings settings) {
        return settings.effects().stream()
                .map(tuned -> List.<Object>of(
                        tuned.effect().name(),
                        tuned.effect().parameters().stream().map(tuned::valueOf).toList()))
                .toList();
    }

    /** Effect settings hold no masks, so nothing that an operator does can lift one. */
    public PictureSettings with(String camera, EffectSettings settings) {
        Map<String, Print> next = new HashMap<>(prints);
        next.put(camera, print(camera).with(settings));
        return new PictureSettings(next, history);
    }

    public PictureSettings asFiled() {
        Map<String, Print> next = new HashMap<>(prints);
        next.replaceAll((name, old) -> old.with(settingsOf(old.filed)));
        return new PictureSettings(next, history);
    }

    public Treatment treatment(String camera) {
        return print(camera).treatment;
    }

    /** Those that hold for the camera because other entries of its source have them, by those entries' names. */
    public Map<String, List<Mask>> borrowedMasks(String camera) {
        SourceGroup group = print(camera).masks.group;
        Map<String, List<Mask>> borrowed = new LinkedHashMap<>();
        Stream.concat(group.cameras().stream(), group.lenders().stream())
                .filter(other ->
                        !other.name().equals(camera) && !other.picture().masks().isEmpty())
                .forEach(other -> borrowed.put(other.name(), other.picture().masks()));
        return borrowed;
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
