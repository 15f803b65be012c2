package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.camwall.config.importing.Imported;
import dev.camwall.config.importing.Importer;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.HostPort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever slips of the hand a file has, import either refuses it or prints a wall that loads. */
class ImportDamageTest {
    private static final int ROUNDS = Integer.getInteger("import.rounds", 20);
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");
    private static final List<String> SLIPS = List.of(
            "", " ", "\n", "\t", "#", "@", ":", "/", "?", "%", "%00", "%ff", "'", "\"", ",", ";", "-", "0", "99999",
            "$", "${", "{n}", "}", "\\", "é", "\u2028", "[", "=");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "frigate.yml",
                "go2rtc.yaml",
                "mediamtx.yml",
                "opensurv.yml",
                "camplayer.ini",
                "playlist.m3u",
                "cameras.csv"
            })
    void import_damagedSample_isRefusedOrLoads(String sample) throws IOException {
        String whole = Files.readString(Path.of("src", "test", "resources", "import", sample));
        Random random = new Random(1);
        int accepted = 0;
        for (int round = 0; round < ROUNDS; round++) {
            StringBuilder text = new StringBuilder(whole);
            for (int slips = 1 + random.nextInt(2); slips > 0; slips--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), SLIPS.get(random.nextInt(SLIPS.size())));
            }
            boolean restream = whole.contains("rtsp:\n") && random.nextBoolean();
            accepted += check(
                            text.toString(),
                            restream ? HostPort.parse("nvr.example").orElseThrow() : null)
                    ? 1
                    : 0;
        }
        assertThat(accepted).isGreaterThan(ROUNDS / 4);
    }

    private boolean check(String text, HostPort restream) throws IOException {
        Imported imported;
        try {
            imported = Importer.read(Files.writeString(folder.resolve("list"), text), restream);
        } catch (ConfigException refused) {
            assertThat(refused.getMessage()).as(text).doesNotContain("s3cret");
            return false;
        }
        assertThat(String.join("\n", imported.notes())).as(text).doesNotContain("s3cret");
        Map<String, String> environment = VARIABLE.matcher(imported.yaml())
                .results()
                .collect(Collectors.toMap(found -> found.group(1), found -> "1", (first, same) -> first));
        Path wall = Files.writeString(folder.resolve("wall.yaml"), imported.yaml());
        assertThatCode(() -> new ConfigLoader(environment).load(wall)).as(text).doesNotThrowAnyException();
        return true;
    }
}
