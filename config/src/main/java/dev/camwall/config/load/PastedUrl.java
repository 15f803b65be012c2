package dev.camwall.config.load;

import dev.camwall.config.model.Secret;
import dev.camwall.config.model.StreamUrl;
import java.util.Optional;

/** A URL and the login that was written in it. */
record PastedUrl(StreamUrl url, Optional<String> username, Optional<Secret> password) {}
