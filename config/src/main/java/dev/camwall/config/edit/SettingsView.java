package dev.camwall.config.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns what the file says into what the page may see. */
record SettingsView(Plans plans) {
    static final Set<String> URLS = Set.of("url", "sub_url", "onvif");

    Map<String, Object> all(Map<String, Object> root, CameraList cameras) {
        Map<String, Object> shown = keys(KeyPath.ROOT, root);
        shown.put("cameras", cameras.all().stream().map(this::camera).toList());
        shown.put(
                "users", Values.list(root.get("users")).stream().map(this::user).toList());
        shown.put("http", http(root));
        return shown;
    }

    Map<String, Object> camera(ListedCamera camera) {
        Map<String, Object> shown = new LinkedHashMap<>(Map.of("name", camera.name()));
        shown.putAll(keys(KeyPath.ROOT.key("cameras"), camera.filled()));
        shown.put("name", camera.name());
        shown.remove("channels");
        return shown;
    }

    Map<String, Object> user(Object written) {
        Map<String, Object> keys = Values.map(written);
        Map<String, Object> shown = new LinkedHashMap<>();
        for (String key : List.of("name", "role")) {
            Optional.ofNullable(keys.get(key)).ifPresent(value -> shown.put(key, of(KeyPath.ROOT, value)));
        }
        secret(keys, "password_hash").ifPresent(hidden -> shown.put("password", hidden));
        secret(keys, "token").ifPresent(hidden -> shown.put("token", hidden));
        return shown;
    }

    private Map<String, Object> http(Map<String, Object> root) {
        Map<String, Object> keys = Values.map(root.get("http"));
        Map<String, Object> shown = new LinkedHashMap<>();
        Optional.ofNullable(keys.get("listen")).ifPresent(listen -> shown.put("listen", of(KeyPath.ROOT, listen)));
        if (keys.containsKey("tls")) {
            shown.put("tls", Hidden.FILE);
        }
        secret(keys, "token").ifPresent(hidden -> shown.put("token", hidden));
        return shown;
    }

    private static Optional<Object> secret(Map<String, Object> keys, String key) {
        if (keys.containsKey(key)) {
            return Optional.of(Written.hasVariable(keys.get(key)) ? Hidden.VARIABLE : Hidden.SECRET);
        }
        return keys.containsKey(key + "_file") ? Optional.of(Hidden.FILE) : Optional.empty();
    }

    Object of(KeyPath place, Object written) {
        if (written instanceof Map) {
            return keys(place, Values.map(written));
        }
        if (written instanceof List<?> items) {
            return items.stream()
                    .map(item -> item == null ? "" : of(place, item))
                    .toList();
        }
        if (written instanceof String text) {
            return Written.hasVariable(text) ? Hidden.VARIABLE : Written.literal(text);
        }
        return written;
    }

    /** A login shows as {@code username} and {@code password}, wherever the file has it. */
    Map<String, Object> keys(KeyPath place, Map<String, Object> written) {
        boolean fields = Hidden.holdsFields(place.keys());
        Map<String, Object> lifted = fields ? written : Logins.lifted(written);
        Map<String, Object> shown = new LinkedHashMap<>();
        lifted.forEach((key, value) -> {
            if (place.keys().isEmpty() && !AllowedKeys.sections().contains(key)) {
                return;
            }
            if (value == null) {
                // A bare 'tour:' is a tour, and a bare effect is that effect. Other bare keys say nothing.
                if (key.equals("tour") || place.keys().contains("effects")) {
                    shown.put(key, Map.of());
                }
            } else if (fields) {
                shown.put(key, of(place.key(key), value));
            } else if (key.equals("password") || key.equals("password_file")) {
                shown.put("password", secret(lifted, "password").orElseThrow());
            } else if (key.equals("file") && place.isFloor()) {
                shown.put(
                        "plan",
                        plans.idOf(Values.text(value)).map(Object.class::cast).orElse(Hidden.FILE));
            } else if (Hidden.namesFile(key)) {
                shown.put(key, Hidden.FILE);
            } else if (URLS.contains(key) && !(value instanceof Map)) {
                WrittenUrl url = WrittenUrl.of(value);
                boolean ownLogin = key.equals("onvif") && url.username().isPresent();
                shown.put(key, ownLogin ? of(place.key(key), Map.of("url", value)) : url.shown());
            } else {
                shown.put(key, of(place.key(key), value));
            }
        });
        return shown;
    }
}
