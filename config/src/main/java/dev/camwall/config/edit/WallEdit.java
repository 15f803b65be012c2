package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Splice;
import dev.camwall.config.edit.splice.TreeDiff;
import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.edit.splice.YamlText;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.AutoLayouts;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Mistake;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes to one text of the file, which are judged and written together. They come as the maps, lists and scalars that
 * JSON parses to, and their text is taken literally. One thread calls, and each method may throw {@link EditRefused}.
 */
public final class WallEdit {
    /**
     * A text that passes {@code check} and the safety rules.
     *
     * @param change what was done, for the journal. It has names and keys, and no values.
     */
    public record Edited(WallFile file, String change) {}

    private final WallFile.Sound before;
    private final WallFile.Reading reading;
    private final SettingsView view;
    private final SettingsPatch patch;
    private final ChangeWords words = new ChangeWords();
    private final CameraEdit cameras;
    /** Roots on the way to the last. An item that is first only renamed keeps its text when it is then changed too. */
    private final List<Map<String, Object>> steps = new ArrayList<>();

    private Map<String, Object> root;

    WallEdit(WallFile.Sound before, WallFile.Reading reading) {
        this.before = before;
        this.reading = reading;
        view = new SettingsView(reading.plans());
        patch = new SettingsPatch(view);
        cameras = new CameraEdit(before.cameras(), view, patch, words);
        root = new LinkedHashMap<>(before.root());
    }

    /** A JSON merge patch of everything but the cameras and the users. */
    public WallEdit merge(Map<String, Object> sent) {
        Map<String, Object> changes = new LinkedHashMap<>(sent);
        for (String key : List.of("cameras", "users", "http")) {
            if (changes.containsKey(key)
                    && !Trees.same(
                            changes.remove(key),
                            view.all(root, before.cameras()).get(key))) {
                throw KeyPath.ROOT
                        .key(key)
                        .refusal(key.equals("http") ? "is set only in the file" : "are changed at /api/config/" + key);
            }
        }
        Map<String, Object> old = new LinkedHashMap<>(root);
        ListRenames.follow(root, changes, AutoLayouts.namesOf(before.config().cameras()));
        steps.add(new LinkedHashMap<>(root));
        root = patch.merge(KeyPath.ROOT, root, changes);
        words.add("changed", "", ChangeWords.changedKeys(old, root));
        return this;
    }

    /** After the last one. An entry with {@code channels} stands for several. */
    public WallEdit addCamera(Map<String, Object> keys) {
        cameras.add(keys);
        return this;
    }

    /** A merge patch for each camera, by its name so far. Null removes the camera. Names may be swapped. */
    public WallEdit changeCameras(Map<String, ? extends @Nullable Object> patches) {
        new References(cameras.change(patches)).toCameras(root);
        return this;
    }

    /** Each camera's name once, as it is after the changes so far. */
    public WallEdit orderCameras(List<String> names) {
        cameras.order(names);
        return this;
    }

    /** The keys are {@code name}, {@code role}, {@code password} and {@code token}, which is true to make one. */
    public WallEdit addUser(Map<String, Object> keys, Credentials credentials) {
        new UserEdit(root, view, credentials, words).add(keys);
        return this;
    }

    /** A merge patch of the same keys, or null to remove the user. */
    public WallEdit changeUser(String name, @Nullable Map<String, Object> keys, Credentials credentials) {
        new UserEdit(root, view, credentials, words).change(name, keys, steps::add);
        return this;
    }

    /** For a value that camwall has chosen itself. Any key is allowed, so nothing from a request may come this way. */
    public WallEdit setOwn(String section, String key, Object value) {
        Map<String, Object> keys = Values.map(root.get(section));
        keys.put(key, Written.fromTree(value));
        root.put(section, keys);
        words.add("changed", "", List.of(section + "." + key));
        return this;
    }

    /** For what was arranged at the wall itself. */
    public WallEdit changeViews(Consumer<ViewEdit> change) {
        change.accept(new ViewEdit(before.config(), root, cameras, words));
        return this;
    }

    /** The new text, once the loader and the safety rules have passed it. Nothing is written. */
    public Edited finish() {
        List<CameraList.Entry> entries = cameras.entries();
        try {
            return checked(entries);
        } catch (EditRefused refused) {
            if (followAutoLayouts(entries)) {
                return checked(entries);
            }
            throw refused;
        }
    }

    /**
     * Takes the automatic layouts that have gone with their groups out of tours and screens. Only the loader knows which
     * are left, so it reads the text without those two. Returns whether anything has changed.
     */
    private boolean followAutoLayouts(List<CameraList.Entry> entries) {
        Map<String, Object> whole = root;
        root = new LinkedHashMap<>(whole);
        if (!before.config().autoLayouts() || !root.keySet().removeAll(Set.of("tour", "screens"))) {
            root = whole;
            return false;
        }
        WallConfig after = checked(entries).file().sound().config();
        root = new LinkedHashMap<>(whole);
        new References(name -> Optional.of(name)
                        .filter(any -> after.layout(name).isPresent()
                                || before.config().layout(name).isEmpty()))
                .toLayouts(root, after.layouts().size());
        List<String> changed = ChangeWords.changedKeys(whole, root);
        words.add("changed", "", changed);
        return !changed.isEmpty();
    }

    private Edited checked(List<CameraList.Entry> entries) {
        YamlText yaml;
        try {
            yaml = before.yaml().apply(splices(entries));
        } catch (Mistake unwritable) {
            throw KeyPath.ROOT.refusal(String.valueOf(unwritable.getMessage()));
        }
        try {
            WallFile file = WallFile.checked(yaml, reading);
            List<Problem> problems = SafetyRules.judge(before, file.sound(), patch.typedPasswords());
            if (!problems.isEmpty()) {
                throw new EditRefused(problems);
            }
            return new Edited(file, words.sentence());
        } catch (ConfigException wrong) {
            throw new EditRefused(new MistakePaths(yaml, entries).problems(wrong.mistakes()));
        }
    }

    private List<Splice> splices(List<CameraList.Entry> entries) {
        List<Splice> splices = new ArrayList<>();
        if (before.root().isEmpty() && !words.isEmpty()) {
            splices.add(new Splice.Set(List.of("version"), 1));
            splices.add(new Splice.Set(List.of("cameras"), List.of()));
        }
        splices.addAll(before.cameras().splicesTo(entries));
        Map<String, Object> from = before.root();
        for (Map<String, Object> to :
                Stream.concat(steps.stream(), Stream.of(root)).toList()) {
            for (String key : ChangeWords.changedKeys(from, to)) {
                splices.addAll(
                        TreeDiff.between(List.of(key), Written.toTree(from.get(key)), Written.toTree(to.get(key))));
            }
            // A key with nothing after it, such as a bare 'tour:', has no value to compare.
            from.keySet().stream()
                    .filter(key -> !to.containsKey(key))
                    .forEach(key -> splices.add(new Splice.Remove(List.of(key))));
            from = to;
        }
        return splices;
    }
}
