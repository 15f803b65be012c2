package dev.camwall.config.load;

import static dev.camwall.config.load.FileFuzz.SECRET;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.camwall.config.model.Durations;
import dev.camwall.config.model.ListenAddress;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** One value as a duration, an address, channels, a URL, and a password with the secret at its first tilde. */
final class ValueFuzz {
    @FuzzTest
    void parse_anyText_givesAValueOrAMessageWithNoSecret(FuzzedDataProvider input) throws IOException {
        String text = new String(input.consumeRemainingAsBytes(), UTF_8);
        if (text.contains("Zq7x9")) {
            return;
        }
        attempt(() -> assertThat(Durations.parse(text).toHours()).isBetween(0L, 87_600L));
        attempt(() -> assertThat(ListenAddress.parse(text).port()).isBetween(0, 65_535));
        String password = text.replaceFirst("~|\\z", SECRET);
        try {
            new ConfigLoader(Map.of()).fromUrls(List.of(text, "rtsp://admin:" + password + "@cam.example/live"));
        } catch (ConfigException refused) {
            assertThat(refused.getMessage()).startsWith("URL ").doesNotContain(SECRET);
        }
        FileFuzz.check(("cameras:\n- url: rtsp://nvr.example/{n}\n  channels: " + text).getBytes(UTF_8));
        // A line break would end the password, and let the secret be typed as something else.
        if (password.lines().count() == 1) {
            FileFuzz.check((WallFiles.CAMERA + "    username: u\n    password: " + password).getBytes(UTF_8));
        }
    }

    private static void attempt(Runnable parser) {
        try {
            parser.run();
        } catch (IllegalArgumentException refused) {
            assertThat(refused).isExactlyInstanceOf(IllegalArgumentException.class);
        }
    }
}
