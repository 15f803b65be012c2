package dev.camwall.config.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.WallConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A whole file, which may use the variable PASSWORD anywhere. */
final class FileFuzz {
    static final String SECRET = "hunter2-Zq7x9";

    private static final ConfigLoader LOADER =
            new ConfigLoader(Map.of("PASSWORD", SECRET, "HOST", "cam.example", "EMPTY", ""));

    @FuzzTest
    void load_anyBytes_givesAWallOrAMessageWithNoSecret(FuzzedDataProvider input) throws IOException {
        byte[] bytes = input.consumeRemainingAsBytes();
        // The fuzzer learns the secret from comparisons, and what it types itself is no leak.
        if (!letters(bytes).contains("Zq7x9")) {
            check(bytes);
        }
    }

    static void check(byte[] yaml) throws IOException {
        // With password_file, the fuzzer would choose which of this machine's files is read.
        if (letters(yaml).contains("file")) {
            return;
        }
        try {
            WallConfig wall = LOADER.load(Files.write(Path.of("wall.yaml"), yaml));
            assertThat(wall.cameras()).hasSizeBetween(1, WallConfig.MAX_CAMERAS);
            assertThat(wall.cameras()).map(CameraConfig::name).doesNotHaveDuplicates();
        } catch (ConfigException refused) {
            assertThat(refused.getMessage()).startsWith("wall.yaml").doesNotContainIgnoringCase(SECRET);
            assertThat(refused.getMessage().lines()).hasSizeLessThanOrEqualTo(21);
        }
    }

    private static String letters(byte[] bytes) {
        return new String(bytes, ISO_8859_1).replace("\0", "");
    }
}
