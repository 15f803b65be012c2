package dev.camwall.client.compat;

import dev.camwall.client.view.BuiltInEffects;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The frozen wall files, with the variables and the other files that they name. */
public final class FrozenWalls {
    static final String SHADER = "uniform float level = 0.5; // 0 to 1\n";

    private final ConfigLoader loader = new ConfigLoader(Map.of("TOKEN", "t0ken"), BuiltInEffects.ofEffects());
    private final Path folder;

    public FrozenWalls(Path folder) throws IOException {
        this.folder = folder;
        Files.writeString(folder.resolve("any.pem"), "");
        Files.writeString(folder.resolve("password.txt"), "from a file\n");
        Files.writeString(folder.resolve("own.glsl"), SHADER);
    }

    public static List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.list(Pinned.FOLDER.resolve("walls"))) {
            for (Path file : files.sorted().toList()) {
                texts.add(Files.readString(file));
            }
        }
        return texts;
    }

    WallConfig named(String file) throws IOException, ConfigException {
        return load(Files.readString(Pinned.FOLDER.resolve("walls").resolve(file)));
    }

    public WallConfig load(String yaml) throws ConfigException {
        try {
            return loader.load(Files.writeString(Files.createTempFile(folder, "wall", ".yaml"), yaml));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }
}
