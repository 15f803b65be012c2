package dev.camwall.config.edit;

import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells from a list that was sent whole which layouts or floors were renamed or removed, and follows that. */
final class ListRenames {
    private ListRenames() {}

    /** Changes the root's references before the patch is laid over it, so that the patch has the last word. */
    static void follow(Map<String, Object> root, Map<String, Object> patch) {
        Object map = patch.get("map");
        if (patch.containsKey("map") && (map == null || Values.map(map).containsKey("floors"))) {
            List<Object> floors = Values.oneOrMore(Values.map(map).get("floors"));
            List<String> saved = namesOf(Values.map(root.get("map")).get("floors"));
            new References(renaming(KeyPath.ROOT.key("map").key("floors"), saved, floors))
                    .toFloors(root, !floors.isEmpty());
        }
        if (patch.containsKey("layouts")) {
            List<Object> layouts = Values.list(patch.get("layouts"));
            List<String> saved = namesOf(root.get("layouts"));
            boolean firstOwn = saved.isEmpty() && !layouts.isEmpty();
            new References(renaming(
                            KeyPath.ROOT.key("layouts"), firstOwn ? List.of(WallConfig.ALL_CAMERAS) : saved, layouts))
                    .toLayouts(root, layouts.size());
        }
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
