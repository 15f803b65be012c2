package dev.camwall.config.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.picture.EffectCatalog;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Files and requests for the tests of edits. A request is written as flow YAML, which parses to what JSON would. */
final class Edits {
    static final Map<String, String> ENVIRONMENT = Map.of(
            "PASS", "hush-variable",
            "HOST", "hush.example",
            "LOGIN", "hush-user:hush-login",
            "WHOLE", "rtsp://hush-user:hush-whole@nvr.example/{n}",
            "COUNT", "1-3",
            "KEY", "hush-key");

    private static final Plans PLANS = new Plans() {
        @Override
        public Optional<String> fileOf(String id) {
            return Optional.of("plans/" + id).filter(file -> id.matches("[a-z]+\\.png"));
        }

        @Override
        public Optional<String> idOf(String file) {
            return Optional.of(file).filter(path -> path.startsWith("plans/")).map(path -> path.substring(6));
        }
    };

    private Edits() {}

    static WallFile file(String text) {
        return file(Path.of("unused"), text);
    }

    static WallFile file(Path folder, String text) {
        WallFile file = anyFile(folder, text);
        assertThat(file.broken()).isEmpty();
        return file;
    }

    static WallFile anyFile(Path folder, String text) {
        EffectCatalog catalog = new EffectCatalog(Map.of("grayscale", List.of()), shader -> List.of());
        return WallFile.of(
                text, new WallFile.Reading(folder.resolve("wall.yaml"), new ConfigLoader(ENVIRONMENT, catalog), PLANS));
    }

    static Map<String, Object> keys(String flow) {
        return Values.map(new Load(LoadSettings.builder().build()).loadFromString(flow));
    }

    static WallFile merged(WallFile file, String patch) {
        return file.edit().merge(keys(patch)).finish().file();
    }

    static WallFile changed(WallFile file, String patches) {
        return file.edit().changeCameras(keys(patches)).finish().file();
    }

    static WallFile added(WallFile file, String camera) {
        return file.edit().addCamera(keys(camera)).finish().file();
    }

    static WallConfig config(WallFile file) {
        return file.config().orElseThrow();
    }

    static List<String> names(WallFile file) {
        return config(file).cameras().stream().map(CameraConfig::name).toList();
    }

    static CameraConfig camera(WallFile file, String name) {
        return config(file).cameras().get(names(file).indexOf(name));
    }

    /** Each problem's words, one to a line. */
    static String refusal(Runnable edit) {
        EditRefused refused = catchThrowableOfType(EditRefused.class, edit::run);
        assertThat(refused).as("a refusal").isNotNull();
        return refused.problems().stream().map(Problem::words).collect(Collectors.joining("\n"));
    }
}
