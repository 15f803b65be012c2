package dev.camwall.config.load;

import dev.camwall.config.model.Login;
import dev.camwall.config.model.Secret;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.TextFile;
import dev.camwall.config.yaml.Value;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys {@code username}, and {@code password} or {@code password_file}. */
record LoginSettings(Optional<String> username, Optional<Secret> password) {
    static final LoginSettings NONE = new LoginSettings(Optional.empty(), Optional.empty());

    private static final int MAX_PASSWORD_FILE_KIBIBYTES = 4;

    static LoginSettings read(Section section) {
        section.keepOneOf("password", "password_file");
        // A username that was refused counts as given, or each camera would report that it has none.
        boolean hasUsername = section.get("username").isPresent();
        Optional<String> username = section.read("username", Value::exactText);
        Optional<Secret> typed = section.read("password", value -> new Secret(value.exactText()));
        Optional<Secret> stored = section.read("password_file", LoginSettings::readPasswordFile);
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

    static Secret readPasswordFile(Value value) {
        Path file = value.path();
        String text;
        try {
            text = TextFile.read(file, MAX_PASSWORD_FILE_KIBIBYTES);
        } catch (Mistake unreadable) {
            throw value.mistake(String.valueOf(unreadable.getMessage()));
        }
        String password = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        if (password.chars().anyMatch(Character::isISOControl)) {
            throw value.mistake("the file must hold one line, with no control characters");
        }
        return new Secret(password);
    }
}
