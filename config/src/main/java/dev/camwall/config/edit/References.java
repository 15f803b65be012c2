package dev.camwall.config.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Follows renames and removals into the places that refer to a camera, a layout or a floor. */
final class References {
    /** Gives the name that takes the place of a name, which is mostly itself. Empty if the thing has gone. */
    interface Renaming {
        Optional<String> of(String name);
    }

    static final Map<String, Object> EMPTY_TILE = Map.of("role", "empty");

    private final Renaming renaming;

    References(Renaming renaming) {
        this.renaming = renaming;
    }

    /** A camera that has gone leaves its tiles empty, and takes its place on the map and its MQTT rules along. */
    void toCameras(Map<String, Object> root) {
        each(root, "layouts", layout -> Optional.of(withEach(layout, "tiles", tile -> Optional.of(cameraTile(tile)))));
        root.computeIfPresent(
                "map",
                (key, map) ->
                        withEach(map, "floors", floor -> Optional.of(withEach(floor, "cameras", this::byCamera))));
        root.computeIfPresent("mqtt", (key, mqtt) -> withEach(mqtt, "rules", this::rule));
    }

    private Optional<Object> rule(Object rule) {
        String camera = Written.name(Values.map(rule).get("camera"));
        // In a rule, braces stand for a field of the message.
        if (camera.contains("{")) {
            return Optional.of(rule);
        }
        renaming.of(camera).filter(name -> name.contains("{")).ifPresent(name -> {
            throw new EditRefused(
                    List.of("cameras", name, "name"), "cannot hold a {, as an MQTT rule names this camera");
        });
        return byCamera(rule);
    }

    private void toLayoutsInTour(Map<String, Object> holder, int layouts) {
        // A key with nothing after it is a tour of all layouts.
        if (holder.containsKey("tour")) {
            holder.computeIfPresent("tour", (key, tour) -> withEach(tour, "layouts", this::follow));
            Object turns = Values.map(holder.get("tour")).get("layouts");
            if ((turns == null ? layouts : Values.list(turns).size()) < 2) {
                holder.remove("tour");
            }
        }
    }

    /** A tour goes once it has fewer than two layouts. {@code layouts} is how many the file will have. */
    void toLayouts(Map<String, Object> root, int layouts) {
        toLayoutsInTour(root, layouts);
        each(root, "screens", screen -> {
            Map<String, Object> keys = Values.map(screen);
            keys.computeIfPresent("layout", (key, layout) -> follow(layout).orElse(null));
            toLayoutsInTour(keys, layouts);
            return Optional.of(screen instanceof Map ? keys : screen);
        });
    }

    /** {@code anyLeft} says whether the map still has a floor, for the tiles that name none. */
    void toFloors(Map<String, Object> root, boolean anyLeft) {
        each(
                root,
                "layouts",
                layout -> Optional.of(withEach(layout, "tiles", tile -> {
                    Map<String, Object> keys = Values.map(tile);
                    if (!Values.text(keys.get("role")).equalsIgnoreCase("map")) {
                        return Optional.of(tile);
                    }
                    boolean named = keys.containsKey("floor");
                    keys.computeIfPresent("floor", (key, floor) -> follow(floor).orElse(null));
                    return Optional.of(anyLeft && named == keys.containsKey("floor") ? keys : emptied(keys));
                })));
    }

    private Object cameraTile(Object tile) {
        if (!(tile instanceof Map)) {
            return follow(tile).orElse(EMPTY_TILE);
        }
        Map<String, Object> keys = Values.map(tile);
        if (!keys.containsKey("cycle")) {
            return byCamera(tile).orElseGet(() -> emptied(keys));
        }
        each(keys, "cycle", this::follow);
        List<Object> turns = Values.list(keys.get("cycle"));
        if (turns.size() == 1) {
            keys.keySet().removeAll(Set.of("cycle", "every"));
            keys.put("camera", turns.get(0));
        }
        return turns.isEmpty() ? emptied(keys) : keys;
    }

    private static Map<String, Object> emptied(Map<String, Object> tile) {
        Map<String, Object> keys = new LinkedHashMap<>(EMPTY_TILE);
        Optional.ofNullable(tile.get("span")).ifPresent(span -> keys.put("span", span));
        return keys;
    }

    private Optional<Object> byCamera(Object item) {
        Map<String, Object> keys = Values.map(item);
        Object camera = keys.get("camera");
        return camera == null
                ? Optional.of(item)
                : follow(camera).map(name -> {
                    keys.put("camera", name);
                    return keys;
                });
    }

    private Optional<Object> follow(Object written) {
        String name = Written.name(written);
        return Written.hasVariable(written)
                ? Optional.of(written)
                : renaming.of(name).map(now -> now.equals(name) ? written : Written.of(now));
    }

    private static Object withEach(Object holder, String key, Function<Object, Optional<Object>> change) {
        Map<String, Object> keys = Values.map(holder);
        each(keys, key, change);
        return holder instanceof Map ? keys : holder;
    }

    /** Changes or drops each item of a list, or the one map that stands for a list. */
    private static void each(Map<String, Object> holder, String key, Function<Object, Optional<Object>> change) {
        holder.computeIfPresent(key, (same, value) -> {
            if (value instanceof List<?> items) {
                List<Object> changed = new ArrayList<>();
                items.forEach(item -> {
                    if (item == null) {
                        changed.add(null);
                    } else {
                        change.apply(item).ifPresent(changed::add);
                    }
                });
                return changed;
            }
            return value instanceof Map ? change.apply(value).orElse(null) : value;
        });
    }
}
