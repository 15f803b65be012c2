package dev.camwall.client.api.setup;

import dev.camwall.client.api.access.Passwords;
import dev.camwall.client.api.access.Secrets;
import dev.camwall.config.edit.Credentials;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.UserConfig;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the secrets of one change to a user, and remembers them for its reply. */
public final class NewCredentials implements Credentials {
    volatile @Nullable String token;
    private volatile @Nullable Secret hash;

    @Override
    public String hash(String password) {
        String made = Passwords.hash(password);
        hash = new Secret(made);
        return made;
    }

    @Override
    public String newToken() {
        String made = Secrets.random();
        token = made;
        return made;
    }

    public boolean isHashOf(UserConfig user) {
        Secret theirs = user.passwordHash();
        return theirs != null && Objects.equals(theirs, hash);
    }
}
