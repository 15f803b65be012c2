package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.YamlText;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.media.base.Named;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.EffectParameter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says tiles, views, markers and effects as the file would: in maps, lists and {@link Written} scalars. */
public final class Entries {
    private static final int KERNEL_SIDE = 3;

    private Entries() {}

    /** What follows {@code view:}, on one line. */
    public static String line(Fisheye.View view) {
        return YamlText.inFlow(Written.toTree(view(view)));
    }

    /** An entry of a floor's {@code cameras}, on one line. */
    public static String line(SiteMap.Post post) {
        return YamlText.inFlow(Written.toTree(post(post)));
    }

    /** {@code preset} says that the grid sets its size. */
    static Object tile(Layout.Tile tile, boolean preset) {
        Layout.Content content = tile.content();
        List<String> cameras = content.cameras().stream().map(Written::of).toList();
        Map<String, Object> keys = new LinkedHashMap<>();
        if (cameras.size() > 1) {
            keys.put("cycle", cameras);
            keys.put("every", Scalars.plain(content.every().toMillis() / 1000.0) + "s");
        } else if (cameras.size() == 1) {
            keys.put("camera", cameras.get(0));
        } else {
            keys.put("role", content.role() == Layout.Role.CAMERAS ? "empty" : Named.idOf(content.role()));
        }
        Optional.ofNullable(content.view()).ifPresent(view -> keys.put("view", view(view)));
        Optional.ofNullable(content.map()).ifPresent(map -> {
            keys.put("floor", Written.of(map.floor()));
            keys.put("view", Named.idOf(map.angle()));
        });
        Layout.Place place = tile.place();
        if (!preset && place.columns() * place.rows() > 1) {
            keys.put("span", place.columns() + "x" + place.rows());
        }
        return keys.keySet().equals(Set.of("camera")) ? cameras.get(0) : keys;
    }

    private static Object view(Fisheye.View view) {
        List<Object> aims = view.aims().stream().map(Entries::aim).toList();
        String kind = Named.idOf(view.kind());
        Object aimed = aims.size() == 1 ? aims.get(0) : aims;
        return aims.isEmpty() ? kind : view.kind() == DewarpKind.VIRTUAL ? aimed : Map.of(kind, aimed);
    }

    private static Object aim(Fisheye.Aim aim) {
        Map<String, Object> keys = new LinkedHashMap<>();
        Optional.ofNullable(aim.pan()).ifPresent(pan -> keys.put("pan", rounded(pan, 1)));
        Optional.ofNullable(aim.tilt()).ifPresent(tilt -> keys.put("tilt", rounded(tilt, 1)));
        Optional.ofNullable(aim.fov()).ifPresent(fov -> keys.put("fov", rounded(fov, 1)));
        return keys;
    }

    static Map<String, Object> post(SiteMap.Post post) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("camera", Written.of(post.camera()));
        keys.put("at", List.of(rounded(post.x(), 2), rounded(post.y(), 2), rounded(post.z(), 2)));
        keys.put("heading", rounded(post.heading(), 1));
        keys.put("tilt", rounded(post.tilt(), 1));
        keys.put("fov", rounded(post.fov(), 1));
        keys.put("range", rounded(post.range(), 2));
        return keys;
    }

    /** Those of an effect's values that are not the usual ones. */
    static Map<String, Object> settings(List<EffectParameter> parameters, Map<String, List<Double>> values) {
        Map<String, Object> keys = new LinkedHashMap<>();
        for (EffectParameter parameter : parameters) {
            List<Double> value = values.getOrDefault(parameter.name(), parameter.usual());
            if (!value.equals(parameter.usual())) {
                keys.put(parameter.name(), setting(parameter.kind(), value));
            }
        }
        return keys;
    }

    private static Object setting(EffectParameter.Kind kind, List<Double> value) {
        return switch (kind) {
            case NUMBER -> rounded(value.get(0), 4);
            case SWITCH -> value.get(0) > 0;
            case COLOR ->
                value.stream()
                        .map(share -> String.format(Locale.ROOT, "%02X", Math.round(share * 255)))
                        .collect(Collectors.joining("", "#", ""));
            case KERNEL ->
                IntStream.range(0, KERNEL_SIDE)
                        .mapToObj(row -> value.subList(row * KERNEL_SIDE, (row + 1) * KERNEL_SIDE))
                        .toList();
        };
    }

    private static Double rounded(double value, int decimals) {
        double scale = Math.pow(10, decimals);
        return Math.round(value * scale) / scale;
    }
}
