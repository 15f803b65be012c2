package dev.camwall.client.app;

import dev.camwall.client.wall.WindowOptions;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.decoder.codec.Backend;
import org.jspecify.annotations.Nullable;

/**
 * What the command line, or an embedding program, adds to the configuration.
 *
 * @param decoder null for the hardware's where there is one
 * @param listen null for the configuration's address
 * @param embedded the process is another program's, so the wall has no listener or history file that was not asked for
 */
public record RunOptions(
        WindowOptions windows,
        @Nullable Backend decoder,
        @Nullable ListenAddress listen,
        boolean embedded) {}
