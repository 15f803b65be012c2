package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.yaml.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes the {@code users} of a root. A password goes in only as its hash, and a token is never chosen by a request. */
record UserEdit(Map<String, Object> root, SettingsView view, Credentials credentials, ChangeWords words) {
    private static final KeyPath USERS = KeyPath.ROOT.key("users");

    void add(Map<String, Object> sent) {
        List<Object> users = Values.list(root.get("users"));
        String name = Values.label(sent.get("name"));
        Map<String, Object> user = changed(USERS.item(name, users.size()), Map.of(), sent);
        users.add(user);
        root.put("users", users);
        words.add("added", "user", List.of(name + " (" + Values.label(user.get("role")) + ")"));
    }

    /** Null removes the user. {@code onRenamed} is given a root in which only the name has changed. */
    void change(String name, @Nullable Map<String, Object> sent, Consumer<Map<String, Object>> onRenamed) {
        List<Object> users = Values.list(root.get("users"));
        int index = IntStream.range(0, users.size())
                .filter(at ->
                        Written.name(Values.map(users.get(at)).get("name")).equalsIgnoreCase(Names.tidy(name)))
                .findFirst()
                .orElseThrow(() -> new NoSuchItem("user"));
        Map<String, Object> old = Values.map(users.get(index));
        String known = Written.name(old.get("name"));
        if (sent == null) {
            users.remove(index);
            words.add("removed", "user", List.of(known));
        } else {
            String now = Values.label(sent.getOrDefault("name", known));
            Map<String, Object> user = changed(USERS.item(now, index), old, sent);
            Map<String, Object> renamed = new LinkedHashMap<>(old);
            renamed.put("name", user.get("name"));
            users.set(index, renamed);
            root.put("users", List.copyOf(users));
            onRenamed.accept(new LinkedHashMap<>(root));
            users.set(index, user);
            String what = ChangeWords.changedKeys(old, user).stream()
                    .map(key -> switch (key) {
                        case "name" -> "now named " + now;
                        case "role" -> "now " + Values.label(user.get(key));
                        default -> key.replaceFirst("_.*", "");
                    })
                    .distinct()
                    .collect(Collectors.joining(", "));
            words.add("changed", "user", what.isEmpty() ? List.of() : List.of(known + " (" + what + ")"));
        }
        root.compute("users", (key, all) -> users.isEmpty() ? null : users);
    }

    private Map<String, Object> changed(KeyPath place, Map<String, Object> saved, Map<String, Object> sent) {
        Map<String, Object> shown = view.user(saved);
        Map<String, Object> user = new LinkedHashMap<>(saved);
        // In the order in which the file has them.
        List<String> keys = List.of("name", "role", "password", "token");
        if (!keys.containsAll(sent.keySet())) {
            throw place.refusal("a user's keys are name, role, password and token");
        }
        place.checkReachable(Values.label(sent.get("name")));
        for (String key : keys) {
            Object value = sent.get(key);
            KeyPath at = place.key(key);
            if (!sent.containsKey(key) || Trees.same(shown.get(key), value)) {
                continue;
            }
            switch (key) {
                case "password" -> user.compute("password_hash", (same, old) -> value == null ? null : hash(at, value));
                case "token" -> {
                    if (value != null && !(value instanceof Boolean)) {
                        throw at.refusal("is made by the wall; send true for a new one, or null to remove it");
                    }
                    user.remove("token_file");
                    user.compute(key, (same, old) -> Boolean.TRUE.equals(value) ? credentials.newToken() : null);
                }
                default -> user.put(key, Written.of(Names.tidy(textOf(at, value))));
            }
        }
        if (Stream.of("password_hash", "token", "token_file").noneMatch(user::containsKey)) {
            throw place.key("password").refusal("a user needs a password or a token");
        }
        return user;
    }

    private String hash(KeyPath place, Object password) {
        try {
            return Written.of(credentials.hash(textOf(place, password)));
        } catch (IllegalArgumentException unfit) {
            throw place.refusal(String.valueOf(unfit.getMessage()));
        }
    }

    private static String textOf(KeyPath place, @Nullable Object value) {
        if (Values.text(value).isEmpty()) {
            throw place.refusal("expected text that is not empty");
        }
        return Values.text(value);
    }
}
