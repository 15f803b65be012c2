package dev.camwall.client.api.access;

import dev.camwall.config.model.Role;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.UserConfig;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The users of one reading of the file, among whom {@code http.token} is an operator with no name. Immutable. */
final class Users {
    private final List<UserConfig> all;
    private final Map<String, UserConfig> byName = new HashMap<>();
    private final Map<String, UserConfig> byToken = new HashMap<>();

    Users(List<UserConfig> users, @Nullable Secret httpToken) {
        all = new ArrayList<>(users);
        if (httpToken != null) {
            all.add(new UserConfig("", Role.OPERATOR, null, httpToken));
        }
        for (UserConfig user : all) {
            byName.put(UserConfig.keyOf(user.name()), user);
            if (user.token() != null) {
                byToken.put(Secrets.digest(user.token().reveal()), user);
            }
        }
    }

    static String keyOf(String typedName) {
        return UserConfig.keyOf(Names.tidy(Names.cut(typedName, 2 * Names.MAX_LENGTH)));
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    boolean hasTokens() {
        return !byToken.isEmpty();
    }

    /** Those who have a password, in the file's order. */
    List<UserConfig> people() {
        return all.stream().filter(user -> user.passwordHash() != null).toList();
    }

    Optional<UserConfig> named(String name) {
        return Optional.ofNullable(byName.get(keyOf(name)));
    }

    Optional<UserConfig> holding(String token) {
        return Optional.ofNullable(byToken.get(Secrets.digest(token)));
    }
}
