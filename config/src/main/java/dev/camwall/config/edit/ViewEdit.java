package dev.camwall.config.edit;

import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.SiteMap.Standing;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.presentation.EffectParameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes what an operator has arranged at the wall. Each change comes with what the wall had from the file, and throws
 * {@link EditRefused} if the file now says something else there. What has not changed stays as it is written.
 */
public final class ViewEdit {
    /** An effect that is switched on, with the parameters that it declares. Its name is as the loader gives it. */
    public record Tuned(String name, List<EffectParameter> parameters, Map<String, List<Double>> values) {}

    private final WallConfig filed;
    private final Map<String, Object> root;
    private final CameraEdit cameras;
    private final ChangeWords words;

    ViewEdit(WallConfig filed, Map<String, Object> root, CameraEdit cameras, ChangeWords words) {
        this.filed = filed;
        this.root = root;
        this.cameras = cameras;
        this.words = words;
    }

    /** It takes the place of the layout of that name, which the wall had as {@code seen}, or else comes last. */
    public void saveLayout(Layout layout, Optional<Layout> seen) {
        requireSame(seen, filed.layout(layout.name()));
        if (!root.containsKey("layouts") || root.get("layouts") == null) {
            // Or the one saved layout would take all the others off the wall.
            root.put("auto_layouts", true);
        }
        List<Object> layouts = Values.list(root.get("layouts"));
        int at = indexOf(layouts, "name", layout.name());
        Map<String, Object> keys = Values.map(at < 0 ? null : layouts.get(at));
        Optional<Layout> old = seen.filter(any -> at >= 0);
        keys.putIfAbsent("name", Written.of(layout.name()));
        GridShape grid = GridShape.of(layout);
        if (!old.map(GridShape::of).equals(Optional.of(grid))) {
            keys.put("grid", grid.name());
        }
        keys.put("tiles", tiles(layout, old, Values.list(keys.get("tiles"))));
        put(layouts, at, keys);
        root.put("layouts", layouts);
        words.add(seen.isEmpty() ? "added" : "changed", "layout", List.of(layout.name()));
    }

    private static List<Object> tiles(Layout layout, Optional<Layout> old, List<Object> written) {
        // By what it would be written as, so that a tile which has only moved keeps its variable or its spelling.
        Map<Object, Object> spelt = new HashMap<>();
        old.ifPresent(before -> IntStream.range(0, written.size())
                .forEach(i -> spelt.putIfAbsent(Entries.tile(before.tiles().get(i), before.preset()), written.get(i))));
        List<Object> tiles = new ArrayList<>();
        layout.tiles().forEach(tile -> tiles.add(Entries.tile(tile, layout.preset())));
        while (!tiles.isEmpty() && tiles.get(tiles.size() - 1).equals(References.EMPTY_TILE)) {
            tiles.remove(tiles.size() - 1);
        }
        tiles.replaceAll(tile -> spelt.getOrDefault(tile, tile));
        return tiles;
    }

    /** The camera gets a chain of its own, so others that share its entry or the defaults stay as they are. */
    public void saveEffects(String camera, List<Tuned> chain, List<PictureConfig.Effect> seen) {
        requireSame(
                Optional.of(seen),
                filed.cameras().stream()
                        .filter(each -> each.name().equals(camera))
                        .map(each -> each.picture().effects())
                        .findFirst());
        Object usual = Values.map(root.get("defaults")).get("effects");
        cameras.rewrite(camera, keys -> {
            List<Object> written = Values.oneOrMore(keys.getOrDefault("effects", usual));
            List<PictureConfig.Effect> unused = new ArrayList<>(seen);
            List<Object> entries = new ArrayList<>();
            for (Tuned tuned : chain) {
                int at =
                        unused.stream().map(PictureConfig.Effect::name).toList().indexOf(tuned.name());
                entries.add(at < 0 ? builtIn(tuned) : retuned(tuned, unused.remove(at), written.remove(at)));
            }
            if (entries.isEmpty() && usual == null) {
                keys.remove("effects");
            } else {
                keys.put("effects", entries);
            }
        });
        words.add("changed", "camera", List.of(camera + " (effects)"));
    }

    private static Object builtIn(Tuned tuned) {
        Map<String, Object> settings = Entries.settings(tuned.parameters(), tuned.values());
        return settings.isEmpty() ? tuned.name() : Map.of(tuned.name(), settings);
    }

    /** A shader's file is the one that the entry names already. */
    private static Object retuned(Tuned tuned, PictureConfig.Effect before, Object written) {
        Map<String, Object> settings = Entries.settings(tuned.parameters(), tuned.values());
        if (settings.equals(Entries.settings(tuned.parameters(), before.values()))) {
            return written;
        }
        if (before.glsl() == null) {
            return builtIn(tuned);
        }
        Object shader = Values.map(written).values().iterator().next();
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("file", Values.map(shader).getOrDefault("file", shader));
        keys.putAll(settings);
        return Map.of("glsl", keys);
    }

    /** A camera that was on another floor leaves that. */
    public void saveMarker(Standing moved, Optional<Standing> seen) {
        String camera = moved.post().camera();
        List<SiteMap.Floor> loaded = filed.map().floors();
        requireSame(true, loaded.stream().anyMatch(floor -> floor.name().equals(moved.floor())));
        requireSame(
                seen,
                loaded.stream()
                        .flatMap(floor -> floor.posts().stream().map(post -> new Standing(floor.name(), post)))
                        .filter(standing -> standing.post().camera().equals(camera))
                        .findFirst());
        Map<String, Object> map = Values.map(root.get("map"));
        List<Object> floors = Values.list(map.get("floors"));
        for (int i = 0; i < floors.size(); i++) {
            Map<String, Object> floor = Values.map(floors.get(i));
            List<Object> posts = Values.list(floor.get("cameras"));
            int at = indexOf(posts, "camera", camera);
            if (loaded.get(i).name().equals(moved.floor())) {
                put(posts, at, post(moved, seen.filter(any -> at >= 0), at < 0 ? null : posts.get(at)));
            } else if (at >= 0) {
                posts.remove(at);
            } else {
                continue;
            }
            floor.put("cameras", posts);
            floors.set(i, floor);
        }
        map.put("floors", floors);
        root.put("map", map);
        words.add("moved", "marker", List.of(camera));
    }

    private static Object post(Standing moved, Optional<Standing> before, @Nullable Object written) {
        Map<String, Object> old =
                before.map(known -> Entries.post(known.post())).orElse(Map.of());
        Map<String, Object> keys = Values.map(written);
        Entries.post(moved.post()).forEach((key, value) -> {
            if (!value.equals(old.get(key))) {
                keys.put(key, value);
            }
        });
        return keys;
    }

    private static int indexOf(List<Object> items, String key, String name) {
        return items.stream()
                .map(item -> Written.name(Values.map(item).get(key)))
                .toList()
                .indexOf(name);
    }

    private static void put(List<Object> items, int at, Object item) {
        if (at < 0) {
            items.add(item);
        } else {
            items.set(at, item);
        }
    }

    private static void requireSame(Object seen, Object now) {
        if (!seen.equals(now)) {
            throw new EditRefused(List.of(), "somebody has changed this in the file meanwhile");
        }
    }
}
