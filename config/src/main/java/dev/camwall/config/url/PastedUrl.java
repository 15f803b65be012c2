package dev.camwall.config.url;

import dev.camwall.config.model.Secret;
import dev.camwall.config.model.StreamUrl;
import java.util.Optional;

/** A URL and the login that was written in it. */
public record PastedUrl(StreamUrl url, Optional<String> username, Optional<Secret> password) {}
