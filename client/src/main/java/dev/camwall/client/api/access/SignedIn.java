package dev.camwall.client.api.access;

import dev.camwall.config.model.Secret;
import dev.camwall.config.model.UserConfig;

/** A session that holds now, with its user as the file has them now. */
public record SignedIn(UserConfig user, Sessions.Way way, Secret cookie) {
    SignedIn(UserConfig user, Sessions.Way way, String cookie) {
        this(user, way, new Secret(cookie));
    }
}
