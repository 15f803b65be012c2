package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.WallConfig;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CamerasTest extends WallFiles {
    @Test
    void load_onlyAUrl_fillsTheDefaults() throws Exception {
        WallConfig wall = load(CAMERA);
        assertThat(wall.http()).isEqualTo(HttpConfig.NONE);
        CameraConfig camera = wall.cameras().get(0);
        assertThat(camera.name()).isEqualTo("cam.example");
        assertThat(camera.login()).isNull();
        assertThat(camera.url().port()).isEqualTo(554);
        assertThat(camera.staleAfter()).isEqualTo(Duration.ofSeconds(2));
    }

    @Test
    void load_httpSection_isReadAndPrintsNoToken() throws Exception {
        WallConfig wall = load("http: {listen: '[::1]:0', token: hunter2}\ndefaults:\n" + CAMERA);
        assertThat(wall.http())
                .isEqualTo(new HttpConfig(new ListenAddress("::1", 0), new Secret("hunter2"), null, false));
        assertThat(wall.toString()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"007", "no", "null", "~", "1.10", "0x1F", "1e3", "12:30", "Hof Süd 📷"})
    void load_textThatLooksTyped_staysText(String text) throws Exception {
        CameraConfig camera =
                first(CAMERA + "    name: " + text + "\n    username: " + text + "\n    password: " + text);
        assertThat(camera.name()).isEqualTo(text);
        assertThat(camera.login()).isEqualTo(login(text, text));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1-3|1 2 3", "1-2, 7|1 2 7", "[4, 1-2]|4 1 2", "9|9", "08-10|08 09 10", "[007]|007", "0-1|0 1"})
    void load_channels_giveOneCameraEach(String channels, String expected) throws Exception {
        List<CameraConfig> cameras = load("cameras:\n- name: Shop {n}\n  url: rtsp://nvr/{n}01\n  channels: "
                        + channels)
                .cameras();
        List<String> numbers = List.of(expected.split(" "));
        assertThat(cameras)
                .map(CameraConfig::name)
                .isEqualTo(numbers.stream().map(n -> "Shop " + n).toList());
        assertThat(cameras)
                .map(c -> c.url().reveal())
                .isEqualTo(numbers.stream().map(n -> "rtsp://nvr/" + n + "01").toList());
    }

    @Test
    void load_namesLeftOut_avoidEachOtherAndChosenNames() throws Exception {
        WallConfig wall = load("""
                cameras:
                  - url: rtsp://nvr/a
                  - url: rtsp://nvr/b
                  - {url: 'rtsp://nvr/{n}', channels: 1-2}
                  - {url: 'rtsp://nvr/{n}', channels: 1-2, name: Shop}
                  - {url: rtsp://nvr/c, name: nvr}
                """);
        assertThat(wall.cameras())
                .map(CameraConfig::name)
                .containsExactly("nvr (2)", "nvr (3)", "nvr 1", "nvr 2", "Shop 1", "Shop 2", "nvr");
    }

    @Test
    void load_noBreakSpaceInAName_becomesABlank() throws Exception {
        assertThat(first(CAMERA + "    name: Front\u00A0door\u00A0").name()).isEqualTo("Front door");
    }

    @Test
    void load_nameWithASeparateAccent_isTheComposedName() throws Exception {
        assertThat(first(CAMERA + "    name: Cafe\u0301").name()).isEqualTo("Caf\u00e9");
    }

    @Test
    void load_mergeKeys_ownKeysWinThenEarlierAnchorsThenDefaults() throws Exception {
        CameraConfig camera = first("""
                x-a: &a {username: a, password: a}
                x-b: &b {username: b, password: b, stale_after: 7S}
                defaults: {stale_after: 1m}
                cameras:
                  - password: own
                    <<: [*a, *b]
                    url: rtsp://cam/live
                """);
        assertThat(camera.login()).isEqualTo(login("a", "own"));
        assertThat(camera.staleAfter()).isEqualTo(Duration.ofSeconds(7));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "${SET}|a: ${B} #c",
                "x${UNSET:-y z}|xy z",
                "${EMPTY:-y}|y",
                "x${EMPTY}|x",
                "$${SET}|${SET}",
                "a$$b$|a$$b$"
            })
    void load_variables_expandOnceAfterParsing(String written, String expected) throws Exception {
        environment.putAll(Map.of("SET", "a: ${B} #c", "EMPTY", ""));
        assertThat(first(CAMERA + "    name: " + written).name()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void load_savedByNotepad_equalsTheCleanFile(String encoding) throws Exception {
        String yaml = CAMERA + "    name: Tür 📷\n    username: u\n    password: pä # the door\n";
        byte[] saved = ("\uFEFF" + yaml.replace("\n", "\r\n")).getBytes(Charset.forName(encoding));
        assertThat(load(saved)).isEqualTo(load(yaml));
        assertThat(first(yaml).login()).isEqualTo(login("u", "pä"));
    }

    @ParameterizedTest
    @CsvSource({"windows-1252,3", "UTF-16LE,1"})
    void load_otherEncoding_namesTheCause(String encoding, int line) {
        assertThat(refusal((CAMERA + "    name: Tür\n").getBytes(Charset.forName(encoding))))
                .startsWith("wall.yaml:" + line + ": the file is not in UTF-8");
    }
}
