package dev.camwall.config.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A login may be in a URL, in keys beside it or in a file. This lets a change treat it as two keys. */
final class Logins {
    private Logins() {}

    /** With the login moved out of the URLs, into {@code username} and {@code password}. */
    static Map<String, Object> lifted(Map<String, Object> written) {
        Map<String, Object> keys = new LinkedHashMap<>(written);
        for (String key : List.of("url", "sub_url")) {
            if (!Values.text(keys.get(key)).contains("@")) {
                continue;
            }
            WrittenUrl url = WrittenUrl.of(keys.get(key));
            keys.put(key, url.address());
            // The sub stream's login can only repeat the camera's.
            if (key.equals("url")) {
                url.username().ifPresent(username -> keys.put("username", username));
                url.password().ifPresent(password -> {
                    keys.put("password", password);
                    keys.remove("password_file");
                });
            }
        }
        return keys;
    }

    /** Makes room in the saved keys for changes to a URL or its login, so that the parts that do not change stay. */
    static Map<String, Object> before(KeyPath place, Map<String, Object> saved, Map<String, Object> changes) {
        if (Stream.of("url", "username", "password").noneMatch(changes::containsKey)) {
            return new LinkedHashMap<>(saved);
        }
        WrittenUrl old = WrittenUrl.of(saved.get("url"));
        WrittenUrl typed = WrittenUrl.of(Written.of(Values.text(changes.get("url"))));
        // One variable may hold the whole USER:PASSWORD, which as a 'username' would be sent in the clear.
        if (old.password().isEmpty()
                && old.username().filter(Written::hasVariable).isPresent()
                && !saved.containsKey("password")
                && !saved.containsKey("password_file")
                && !changes.containsKey("username")
                && typed.username().isEmpty()) {
            throw place.key("username")
                    .refusal("the saved URL takes its login from a variable; type the username and the password again");
        }
        Map<String, Object> keys = lifted(saved);
        if (typed.username().isPresent()) {
            keys.remove("username");
        }
        if (typed.password().isPresent()) {
            keys.remove("password");
        }
        if (typed.password().isPresent() || changes.containsKey("password")) {
            keys.remove("password_file");
        }
        return keys;
    }
}
