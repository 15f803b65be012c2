package dev.camwall.config.edit;

import dev.camwall.config.camera.DefaultName;
import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The list of cameras while it is being changed. A camera keeps its name unless it is given another. */
final class CameraEdit {
    private static final KeyPath CAMERAS = KeyPath.ROOT.key("cameras");

    private final CameraList saved;
    private final SettingsView view;
    private final SettingsPatch patch;
    private final ChangeWords words;
    private final List<CameraList.Entry> added = new ArrayList<>();
    private List<ListedCamera> cameras;

    CameraEdit(CameraList saved, SettingsView view, SettingsPatch patch, ChangeWords words) {
        this.saved = saved;
        this.view = view;
        this.patch = patch;
        this.words = words;
        cameras = saved.all();
    }

    void add(Map<String, Object> sent) {
        if (cameras.size() + added.size() >= WallConfig.MAX_CAMERAS) {
            throw CAMERAS.refusal("more than the limit of " + WallConfig.MAX_CAMERAS + " cameras");
        }
        String name = Values.label(sent.get("name"));
        KeyPath place = CAMERAS.item(name, cameras.size() + added.size());
        place.checkReachable(name);
        Map<String, Object> keys = patch.merge(place, Map.of(), sent);
        added.add(new CameraList.Entry(-1, name, keys));
        StreamUrl url = WrittenUrl.of(keys.get("url")).parsed();
        words.add("added", "camera", List.of(name.isEmpty() && url != null ? url.host() : name));
    }

    /** Returns what has become of each name. */
    References.Renaming change(Map<String, ? extends @Nullable Object> patches) {
        Map<String, Optional<Object>> waiting = new HashMap<>();
        patches.forEach((name, keys) -> waiting.put(Names.tidy(name), Optional.ofNullable(keys)));
        Map<String, Optional<String>> renamed = new HashMap<>();
        List<ListedCamera> changed = new ArrayList<>();
        for (ListedCamera camera : cameras) {
            Optional<Object> sent = waiting.remove(camera.name());
            Optional<ListedCamera> now = sent == null ? Optional.of(camera) : sent.map(keys -> changed(camera, keys));
            now.ifPresentOrElse(changed::add, () -> words.add("removed", "camera", List.of(camera.name())));
            renamed.put(camera.name(), now.map(ListedCamera::name));
        }
        if (!waiting.isEmpty()) {
            throw new NoSuchItem("camera");
        }
        cameras = changed;
        return name -> renamed.getOrDefault(name, Optional.of(name));
    }

    private ListedCamera changed(ListedCamera camera, Object body) {
        KeyPath place = CAMERAS.item(camera.name(), 0);
        if (!(body instanceof Map)) {
            throw place.refusal("expected the keys to change, or null to remove the camera");
        }
        // What is sent as it was shown has a channel's number filled in, and must not replace the {n}.
        Map<String, Object> sent = withoutUnchanged(view.camera(camera), Values.map(body));
        if (sent.containsKey("channels")) {
            throw place.key("channels").refusal("is given only when cameras are added");
        }
        String name = sent.containsKey("name") ? nameIn(place, sent.remove("name")) : camera.name();
        boolean renames = !name.equals(camera.name());
        ListedCamera own = renames || ListedCamera.touchesNumber(sent)
                ? camera.alone(saved.defaults(), sent.containsKey("url"))
                : camera;
        ListedCamera changed = own.with(patch.merge(CAMERAS.item(name, 0), own.keys(), sent));
        List<String> keys = ChangeWords.changedKeys(Logins.lifted(own.keys()), Logins.lifted(changed.keys()));
        if (!keys.isEmpty()) {
            words.add("changed", "camera", List.of(name + " (" + String.join(", ", keys) + ")"));
        }
        if (renames) {
            words.add("renamed", "camera", List.of(camera.name() + " to " + name));
            return changed.keepingRecordings(saved.defaults()).named(name);
        }
        // Its host was its name.
        return keys.contains("url") && !changed.keys().containsKey("name") ? changed.named(name) : changed;
    }

    private static Map<String, Object> withoutUnchanged(Map<String, Object> shown, Map<String, Object> sent) {
        Map<String, Object> changes = new LinkedHashMap<>(sent);
        shown.forEach((key, old) -> {
            Object value = sent.get(key);
            if (Trees.same(old, value)) {
                changes.remove(key);
            } else if (old instanceof Map && value instanceof Map && !Hidden.is(value)) {
                changes.put(key, withoutUnchanged(Values.map(old), Values.map(value)));
            }
        });
        return changes;
    }

    private static String nameIn(KeyPath camera, @Nullable Object sent) {
        String name = Names.tidy(Values.text(sent));
        camera.checkReachable(name);
        try {
            return Names.checked(name);
        } catch (IllegalArgumentException unfit) {
            throw camera.key("name").refusal(String.valueOf(unfit.getMessage()));
        }
    }

    /** Changes the camera's keys as they are written, with no check of what they are. */
    void rewrite(String name, Consumer<Map<String, Object>> change) {
        cameras = cameras.stream()
                .map(camera -> {
                    Map<String, Object> keys = new LinkedHashMap<>(camera.keys());
                    if (camera.name().equals(name)) {
                        change.accept(keys);
                    }
                    return camera.with(keys);
                })
                .toList();
    }

    void order(List<String> names) {
        Map<String, ListedCamera> byName = new HashMap<>();
        cameras.forEach(camera -> byName.put(camera.name(), camera));
        List<ListedCamera> ordered = names.stream()
                .map(name -> byName.remove(Names.tidy(name)))
                .filter(Objects::nonNull)
                .toList();
        if (ordered.size() != cameras.size() || names.size() != cameras.size()) {
            throw new EditRefused(List.of("order"), "must name each of the " + cameras.size() + " cameras once");
        }
        if (!ordered.equals(cameras)) {
            words.add("reordered", "", List.of("the cameras"));
        }
        cameras = ordered;
    }

    List<CameraList.Entry> entries() {
        return Stream.concat(saved.entriesOf(withSteadyNames()).stream(), added.stream())
                .toList();
    }

    /** A camera with no name is numbered among those on its host. Where that number would change, the name is written. */
    private List<ListedCamera> withSteadyNames() {
        Set<String> taken = new HashSet<>();
        cameras.stream()
                .filter(camera -> camera.keys().containsKey("name"))
                .forEach(camera -> taken.add(camera.name()));
        added.forEach(entry -> taken.add(entry.name()));
        List<ListedCamera> steady = new ArrayList<>();
        for (ListedCamera camera : cameras) {
            boolean stays = camera.keys().containsKey("name")
                    || DefaultName.of(camera.loaded().url(), camera.channel(), taken)
                            .equals(camera.name());
            taken.add(camera.name());
            steady.add(stays ? camera : camera.alone(saved.defaults(), false).named(camera.name()));
        }
        return steady;
    }
}
