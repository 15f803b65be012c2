package dev.camwall.config.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ConfigDiffTest {
    private static final String BEFORE = """
            cameras:
              - {name: Gate, url: 'rtsp://a:hush@gate.example/1', masks: [[[0, 0], [1, 0], [1, 1]]]}
              - {name: Dock, url: 'rtsp://dock.example/1'}
            users: [{name: Ann, role: viewer, token: hush}]
            """;

    private static String wordsFor(String after) throws ConfigException {
        ConfigLoader loader = new ConfigLoader(Map.of());
        return ConfigDiff.ofEdit(loader.fromText(BEFORE), loader.fromText(after));
    }

    @Test
    void ofEdit_namesWhatHasChangedAndNoSecret() throws ConfigException {
        assertThat(wordsFor("""
                cameras:
                  - {name: Gate, url: 'rtsp://a:other@gate.example/1'}
                  - {name: Yard, url: 'rtsp://yard.example/1'}
                users: [{name: Ann, role: admin, token: other}]
                history: {keep: 1d}
                """))
                .isEqualTo("Changed user Ann (admin); lifted masks of camera Gate; added camera Yard;"
                        + " removed camera Dock; changed camera Gate; changed history");
        assertThat(wordsFor(BEFORE + "clock: true")).isEqualTo("Changed the file");
    }
}
