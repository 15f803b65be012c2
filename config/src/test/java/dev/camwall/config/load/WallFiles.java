package dev.camwall.config.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.picture.EffectCatalog;
import dev.camwall.media.presentation.EffectParameter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** Writes a wall.yaml to a fresh folder and loads it. */
abstract class WallFiles {
    /** A camera whose next key goes on line 3. */
    static final String CAMERA = "cameras:\n  - url: rtsp://cam.example/live\n";

    private static final EffectCatalog EFFECTS = new EffectCatalog(
            Map.of(
                    "grayscale",
                    List.of(),
                    "low_light",
                    List.of(),
                    "sharpen",
                    List.of(parameter("amount", EffectParameter.Kind.NUMBER, 0, 4)),
                    "blur",
                    List.of(parameter("radius", EffectParameter.Kind.NUMBER, 0, 20)),
                    "overlay",
                    List.of(
                            parameter("color", EffectParameter.Kind.COLOR, 0, 1),
                            parameter("direction", EffectParameter.Kind.SWITCH, 0, 1)),
                    "kernel",
                    List.of(parameter("weights", EffectParameter.Kind.KERNEL, -100, 100))),
            glsl -> List.of(parameter(glsl.strip(), EffectParameter.Kind.NUMBER, 0, 1)));

    final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path folder;

    private static EffectParameter parameter(String name, EffectParameter.Kind kind, double least, double most) {
        return new EffectParameter(name, kind, List.of(), least, most);
    }

    WallConfig load(byte[] yaml) throws IOException, ConfigException {
        return new ConfigLoader(environment, EFFECTS).load(Files.write(folder.resolve("wall.yaml"), yaml));
    }

    WallConfig load(String yaml) throws IOException, ConfigException {
        return load(yaml.getBytes(UTF_8));
    }

    CameraConfig first(String yaml) throws IOException, ConfigException {
        return load(yaml).cameras().get(0);
    }

    String refusal(byte[] yaml) {
        ConfigException refused = assertThrows(ConfigException.class, () -> load(yaml));
        assertThat(refused).hasNoCause();
        return refused.getMessage().replace(folder.resolve("wall.yaml").toString(), "wall.yaml");
    }

    String refusal(String yaml) {
        return refusal(yaml.getBytes(UTF_8));
    }

    static Login login(String username, String password) {
        return new Login(username, new Secret(password));
    }
}
