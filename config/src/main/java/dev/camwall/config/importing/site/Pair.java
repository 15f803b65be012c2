package dev.camwall.config.importing.site;

import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.source.Shape;
import dev.camwall.config.importing.source.Source;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A camera's main and sub streams, which share one login in wall.yaml. */
record Pair(Source main, @Nullable Source sub) {
    /** Why the two cannot be one camera. */
    Optional<String> conflict() {
        if (sub == null) {
            return Optional.empty();
        }

        boolean sameLogin =
                Objects.equals(main.username(), sub.username()) && Objects.equals(main.password(), sub.password());
        boolean oneLogin = main.username() == null || sub.username() == null;
        // A login is not offered to a host that never had it.
        return sameLogin || (oneLogin && main.host().equals(sub.host()))
                ? Optional.empty()
                : Optional.of("its login is not that of the main stream, and a camera has one");
    }

    CameraDraft draft(String name, Keys more, String comment) {
        Source login = main.username() == null && sub != null ? sub : main;
        Text user = login.username();
        Text url = main.url();
        Keys keys = Keys.NONE.with("username", user).with("password", login.password());
        int host = Shape.of(url).indexOf("://") + "://".length();
        if (user != null && login.password() == null && Shape.of(user).equals(Shape.VARIABLE) && host > 2) {
            // The variable may hold USER:PASSWORD, which the loader splits only in a URL.
            url = Shape.slice(url, 0, host).plus(user).plus(Text.of("@")).plus(Shape.slice(url, host));
            keys = Keys.NONE;
        }
        return new CameraDraft(
                name,
                url,
                sub == null ? null : sub.url(),
                keys.plus(main.keys()).plus(more),
                comment);
    }
}
