package dev.camwall.config.importing;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.WallConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** Imports a text, and loads the wall that comes of it. */
abstract class Lists {
    final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path folder;

    HostPort restream;
    String notes;

    WallConfig wall(String list) throws IOException, ConfigException {
        Imported imported = Importer.read(Files.writeString(folder.resolve("list"), list), restream);
        notes = String.join("\n", imported.notes());
        return new ConfigLoader(environment).load(Files.writeString(folder.resolve("wall.yaml"), imported.yaml()));
    }

    /** Each as {@code NAME URL [SUB_URL] [USERNAME PASSWORD]}. */
    List<String> cameras(String list) throws IOException, ConfigException {
        return wall(list).cameras().stream().map(Lists::describe).toList();
    }

    String refusal(String list) {
        return assertThrows(
                        ConfigException.class,
                        () -> Importer.read(Files.writeString(folder.resolve("list"), list), restream))
                .getMessage()
                .replace(folder.resolve("list").toString(), "list");
    }

    private static String describe(CameraConfig camera) {
        Login login = camera.login();
        return camera.name() + " " + camera.url().reveal()
                + (camera.subUrl() == null ? "" : " " + camera.subUrl().reveal())
                + (login == null
                        ? ""
                        : " " + login.username() + " " + login.password().reveal());
    }
}
