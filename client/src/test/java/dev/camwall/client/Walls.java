package dev.camwall.client;

import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Configurations for tests that open no camera. */
public final class Walls {
    private Walls() {}

    public static WallConfig load(String yaml) {
        try {
            Path file = Files.writeString(Files.createTempFile("wall", ".yaml"), yaml);
            try {
                return new ConfigLoader(Map.of()).load(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException | ConfigException failed) {
            throw new AssertionError(failed);
        }
    }
}
