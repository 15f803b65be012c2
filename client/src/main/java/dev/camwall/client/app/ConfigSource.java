package dev.camwall.client.app;

import dev.camwall.config.load.ConfigLoader;
import java.nio.file.Path;

/** Where a configuration came from, to read it again. */
public record ConfigSource(Path file, ConfigLoader loader) {}
