package dev.camwall.config.camera;

import dev.camwall.config.model.Login;
import dev.camwall.config.model.Secret;
import dev.camwall.config.url.PastedUrl;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys {@code username}, and {@code password} or {@code password_file}. */
public record LoginSettings(Optional<String> username, Optional<Secret> password) {
    static final LoginSettings NONE = new LoginSettings(Optional.empty(), Optional.empty());

    public static LoginSettings read(Section section) {
        section.keepOneOf("password", "password_file");
        // A username that was refused counts as given, or each camera would report that it has none.
        boolean hasUsername = section.get("username").isPresent();
        Optional<String> username = section.read("username", Value::exactText);
        Optional<Secret> typed = section.read("password", value -> new Secret(value.exactText()));
        Optional<Secret> stored = section.read("password_file", Scalars::secretFile);
        return new LoginSettings(hasUsername ? Optional.of(username.orElse("")) : username, typed.or(() -> stored));
    }

    static LoginSettings of(@Nullable Login login) {
        return login == null ? NONE : new LoginSettings(Optional.of(login.username()), Optional.of(login.password()));
    }

    /** Throws IllegalArgumentException with a message for the user. */
    @Nullable
    Login over(LoginSettings defaults, PastedUrl url) {
        Optional<String> user = either(url.username(), username, "username").or(defaults::username);
        Optional<Secret> own = either(url.password(), password, "password");
        Optional<Secret> secret = own.or(defaults::password);
        if (user.isEmpty() && secret.isPresent()) {
            throw new IllegalArgumentException("this camera has a password but no username");
        }
        // An empty username is how one camera declines the default login.
        if (user.isEmpty()
                || (user.get().isEmpty() && own.map(Secret::reveal).orElse("").isEmpty())) {
            return null;
        }
        return new Login(user.get(), secret.orElse(new Secret("")));
    }

    private static <T> Optional<T> either(Optional<T> inUrl, Optional<T> inKey, String what) {
        if (inUrl.isPresent() && inKey.isPresent() && !inUrl.equals(inKey)) {
            throw new IllegalArgumentException(
                    "holds one " + what + ", and the camera's keys give another; remove one");
        }
        return inUrl.or(() -> inKey);
    }
}
