package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells from a list that was sent whole which layouts or floors were renamed or removed, and follows that. */
final class ListRenames {
    private ListRenames() {}

    /** Changes the root's names and references before the patch is laid over it, so that the patch has the last word. */
    static void follow(Map<String, Object> root, Map<String, Object> patch, List<String> automatic) {
        Object map = patch.get("map");
        if (patch.containsKey("map") && (map == null || Values.map(map).containsKey("floors"))) {
            List<Object> floors = Values.oneOrMore(Values.map(map).get("floors"));
            List<String> saved = namesOf(Values.map(root.get("map")).get("floors"));
            References.Renaming renaming = renaming(KeyPath.ROOT.key("map").key("floors"), saved, floors);
            new References(renaming).toFloors(root, !floors.isEmpty());
            root.computeIfPresent("map", (key, old) -> {
                Map<String, Object> keys = Values.map(old);
                keys.computeIfPresent("floors", (same, items) -> renamed(items, renaming));
                return keys;
            });
        }
        if (patch.containsKey("layouts") || patch.containsKey("auto_layouts")) {
            List<Object> layouts = Values.list(patch.getOrDefault("layouts", root.get("layouts")));
            List<String> saved = namesOf(root.get("layouts"));
            KeyPath place = KeyPath.ROOT.key("layouts");
            References.Renaming renaming = renaming(place, saved.isEmpty() ? automatic : saved, layouts);
            boolean auto = layouts.isEmpty()
                    || Values.text(patch.getOrDefault("auto_layouts", root.get("auto_layouts")))
                            .matches("(?i)true|yes|on");
            Set<String> after = new HashSet<>(namesOf(layouts));
            after.addAll(auto ? automatic : List.of());
            new References(name -> renaming.of(name)
                            .or(() -> Optional.of(name).filter(any -> auto && automatic.contains(name)))
                            .filter(now -> after.contains(now) || !automatic.contains(now)))
                    .toLayouts(root, after.size());
            root.computeIfPresent("layouts", (key, items) -> renamed(items, renaming));
        }
    }

    /** An item that has gone stays for the patch to remove, unless another takes its name. */
    private static Object renamed(Object items, References.Renaming renaming) {
        List<Object> saved = Values.oneOrMore(items);
        List<String> names = namesOf(items);
        Set<String> taken =
                names.stream().flatMap(name -> renaming.of(name).stream()).collect(Collectors.toSet());
        List<Object> renamed = new ArrayList<>();
        for (int i = 0; i < saved.size(); i++) {
            Optional<String> name = renaming.of(names.get(i));
            Map<String, Object> keys = Values.map(saved.get(i));
            if (name.isPresent() && !name.get().equals(names.get(i))) {
                keys.put("name", Written.of(name.get()));
            }
            if (name.isPresent() || !taken.contains(names.get(i))) {
                renamed.add(keys);
            }
        }
        return Trees.same(saved, renamed) ? items : renamed;
    }

    private static List<String> namesOf(@Nullable Object items) {
        return Values.oneOrMore(items).stream()
                .map(item -> Written.name(Values.map(item).get("name")))
                .toList();
    }

    private static References.Renaming renaming(KeyPath list, List<String> saved, List<Object> sent) {
        Map<String, String> renamed = new HashMap<>();
        Set<String> kept = new HashSet<>();
        for (int i = 0; i < sent.size(); i++) {
            Map<String, Object> keys = Values.map(sent.get(i));
            String name = Names.tidy(Values.text(keys.get("name")));
            Object was = keys.get(SettingsPatch.RENAMED_FROM);
            String old = Names.tidy(Values.text(was));
            if (was == null) {
                kept.add(name);
            } else if (!saved.contains(old) || renamed.put(old, name) != null) {
                throw list.item(Values.label(name), i)
                        .key(SettingsPatch.RENAMED_FROM)
                        .refusal("must be a name that the file has, and that no other item was");
            }
        }
        return name -> Optional.ofNullable(renamed.get(name))
                .or(() -> Optional.of(name).filter(same -> kept.contains(same) || !saved.contains(same)));
    }
}
