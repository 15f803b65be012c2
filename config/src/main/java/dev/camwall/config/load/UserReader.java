package dev.camwall.config.load;

import dev.camwall.config.model.Role;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.UserConfig;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code users}. */
final class UserReader {
    /** With a cost past 15, one sign-in would keep all others waiting for many seconds. */
    private static final Pattern BCRYPT = Pattern.compile("\\$2[aby]\\$(0[4-9]|1[0-5])\\$[./A-Za-z0-9]{53}");

    private static final String HASH_ADVICE = "'camwall password' makes one";

    private final Mistakes mistakes;
    private final Names names = new Names();
    private final Set<Secret> tokens = new HashSet<>();

    UserReader(@Nullable Secret httpToken, Mistakes mistakes) {
        this.mistakes = mistakes;
        Optional.ofNullable(httpToken).ifPresent(tokens::add);
    }

    List<UserConfig> read(Value list) {
        if (list.items().size() > UserConfig.MAX_USERS) {
            throw list.mistake("has more than the limit of " + UserConfig.MAX_USERS + " entries");
        }
        return list.items().stream()
                .flatMap(entry -> mistakes.attempt(() -> user(entry)).flatMap(user -> user).stream())
                .toList();
    }

    private Optional<UserConfig> user(Value entry) {
        Section keys = entry.section("name: NAME, role: operator, password_hash: HASH");
        keys.require(entry, "name", "role");
        Optional<String> name = keys.read("name", this::name);
        Optional<Role> role = keys.read("role", value -> Scalars.oneOf(value, Role.values()));
        Optional<Secret> hash = keys.read("password_hash", UserReader::hash);
        Optional<Secret> token = HttpReader.readToken(keys);
        Value typed = keys.all().get("password");
        boolean misspelt = keys.refuseOtherKeys("password"::equals);
        if (typed != null) {
            throw typed.mistake("a user's password is kept only as password_hash; " + HASH_ADVICE);
        }
        if (!misspelt && Stream.of("password_hash", "token", "token_file").noneMatch(keys.all()::containsKey)) {
            throw entry.mistake("a user needs a password_hash, a token or a token_file");
        }
        if (token.isPresent() && !tokens.add(token.get())) {
            throw keys.get("token").orElse(entry).mistake("another user or http.token has the same token");
        }
        return name.flatMap(
                given -> role.map(may -> new UserConfig(given, may, hash.orElse(null), token.orElse(null))));
    }

    private String name(Value value) {
        String name = Names.tidy(value.text());
        names.claim(UserConfig.keyOf(name), value);
        return name;
    }

    private static Secret hash(Value value) {
        String hash = value.text().strip();
        if (!BCRYPT.matcher(hash).matches()) {
            throw value.mistake("expected a bcrypt hash with a cost up to 15, not the password itself; " + HASH_ADVICE);
        }
        return new Secret(hash);
    }
}
