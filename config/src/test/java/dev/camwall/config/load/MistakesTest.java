package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MistakesTest extends WallFiles {
    /** Wherever a secret could stand, it is spelt zqx. */
    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("# nothing\n", 1, "the file is empty"),
                arguments("```yaml\n" + CAMERA + "```", 1, "code fence"),
                arguments("version:\u00A01\n" + CAMERA, 1, "no-break"),
                arguments(CAMERA + "    password: zqx\u00A0", 3, "no-break"),
                arguments("version: 1", 1, "needs a 'cameras' list"),
                arguments("cameras:", 1, "the list is empty"),
                arguments("cameras:\n  url: rtsp://u:zqx@h/", 1, "expected a list"),
                arguments("cameras:\n- rtsp://u:zqx@h/", 2, "expected keys such as 'url: "),
                arguments("cameras:\n- name: a", 2, "needs a 'url'"),
                arguments("version: 2\nlayouts: []\n" + CAMERA, 1, "version 2, and this camwall reads version 1"),
                arguments("version: zqx\n" + CAMERA, 1, "version: expected 1"),
                arguments("camera:\n- url: rtsp://h/", 1, "unknown key 'camera'; did you mean 'cameras'?"),
                arguments("cameras:\n- URL: rtsp://h/", 2, "did you mean 'url'?"),
                arguments(CAMERA + "    pasword: zqx", 3, "unknown key 'pasword'; did you mean 'password'?"),
                arguments(CAMERA + "    user: zqx", 3, "did you mean 'username'?"),
                arguments(CAMERA + "    location: roof", 3, "unknown key 'location'; the keys here are name, url"),
                arguments("defaults: {url: 'rtsp://h/'}\n" + CAMERA, 1, "unknown key 'url'"),
                arguments("cameras: [{url: 'rtsp://h/', password:zqx}]", 1, "did you mean 'password: '"),
                arguments("cameras: [{url: 'rtsp://u@h/', password: a,zqx}]", 1, "single quotes"),
                arguments("cameras: [{url: 'rtsp://u@h/', password: a,zqx: b}]", 1, "unknown key;"),
                arguments("cameras: [{url: 'rtsp://u@h/', password: ${zqx}}]", 1, "single quotes"),
                arguments(CAMERA + "    password:zqx\n    name: a", 3, "blank after the colon"),
                arguments(CAMERA + "    username: u\n    password: a\n      zqx", 4, "runs on into the next line"),
                arguments(CAMERA + "    url: rtsp://u:zqx@h/", 3, "duplicate key 'url'; it is also on line 2"),
                arguments(
                        CAMERA + "    name: a\n  - {name: a, url: 'rtsp://h/'}",
                        4,
                        "duplicate name 'a'; it is also on line 3"),
                arguments(CAMERA + "    name: ${DOOR}", 3, "variable DOOR is not set"),
                arguments(CAMERA + "    password: a${zqx}", 3, "is not set"),
                arguments(CAMERA + "    password: a${zqx", 3, "write $${"),
                arguments(CAMERA + "    name: ${A:-${B}}", 3, "another variable"),
                arguments(CAMERA + "    name: \"a\\e[2J\"", 3, "control character"),
                arguments(CAMERA + "    name: a" + (char) 7, 3, "control character"),
                arguments(CAMERA + "    name: ' '", 3, "is empty"),
                arguments(CAMERA + "    name: Gate #2", 3, "single quotes"),
                arguments(CAMERA + "    name: Gate {n}", 3, "needs 'channels'"),
                arguments(CAMERA + "    channels: 1-4", 2, "needs {n}"),
                arguments(CAMERA + "    channels: 4-1", 3, "upwards"),
                arguments(CAMERA + "    channels: 1-4,3", 3, "channel 3 is listed twice"),
                arguments(CAMERA + "    channels: []", 3, "expected numbers"),
                arguments(CAMERA + "    stale_after: 2", 3, "a unit"),
                arguments(CAMERA + "    stale_after: 0s", 3, "more than zero"),
                arguments(CAMERA + "    password: zqx", 2, "no username"),
                arguments(CAMERA + "    password_file: zqx", 3, "no such file"),
                arguments(CAMERA + "    password_file: .", 3, "a folder"),
                arguments(CAMERA + "    username: u\n    password: zqx\n    password_file: zqx", 5, "not both"),
                arguments("cameras:\n- url: rtsp://u:zqx@h/\n  password: zqxx", 2, "remove one"),
                arguments("cameras:\n- url: rtsp://u:12 #zqx@h/live", 2, "single quotes"),
                arguments("cameras:\n- url: ftp://u:zqx@h/", 2, "ftp:// is not supported"),
                arguments(CAMERA + "\tpassword: zqx", 3, "tab"),
                arguments("cameras:\n\t- url: rtsp://u:zqx@h/", 2, "tab"),
                arguments(CAMERA + "   password: zqx", 3, "indentation"),
                arguments(CAMERA + "    <<: zqx", 3, "merges keys"),
                arguments(CAMERA + "---\n" + CAMERA, 3, "second YAML document"),
                arguments("http: {token: ''}\n" + CAMERA, 1, "token: is empty"),
                arguments("http: {listen: 9464}\n" + CAMERA, 1, "HOST:PORT"),
                arguments("http:\n  listen: [::1]:9464\n" + CAMERA, 2, "single quotes"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void load_oneMistake_givesOneLineWithItsPlaceAndCause(String yaml, int line, String cause) {
        assertThat(refusal(yaml))
                .startsWith("wall.yaml:" + line + ": ")
                .contains(cause)
                .doesNotContain("zqx")
                .hasLineCount(1);
    }

    @Test
    void load_severalMistakes_listsThemInFileOrder() {
        String message = refusal(CAMERA + "    nmae: a\n    stale_after: soon\n  - url: cam\nhttp: {listen: x}");
        assertThat(message.lines().map(line -> line.split(":")[1])).containsExactly("3", "4", "5", "6");
    }

    @Test
    void load_missingFile_namesIt() {
        Path missing = folder.resolve("none.yaml");
        assertThatThrownBy(() -> new ConfigLoader(Map.of()).load(missing)).hasMessage(missing + ": no such file");
    }

    @Test
    void load_randomlyDamagedFile_loadsOrIsRefusedWithoutTheSecret() throws Exception {
        String clean = """
                x-a: &a {username: u, password: zqx}
                http:
                  token: "zqx"
                cameras:
                  - <<: *a
                    url: rtsp://h/{n}
                    channels: [1, 2]
                  - url: 'rtsp://u:zqx@h/'
                """;
        String damage = " \n\t:-#'\"{}[],&*!|>%@\\$?";
        Random random = new Random(3);
        int refusals = 0;
        for (int i = 0; i < 2000; i++) {
            int at = random.nextInt(clean.length());
            String yaml = clean.substring(0, at)
                    + damage.charAt(random.nextInt(damage.length()))
                    + clean.substring(at + random.nextInt(2));
            try {
                assertThat(load(yaml).cameras()).as(yaml).isNotEmpty();
            } catch (ConfigException refused) {
                refusals++;
                assertThat(refused.getMessage())
                        .as(yaml)
                        .containsPattern("wall.yaml:\\d+: ")
                        .doesNotContain("zqx");
            }
        }
        assertThat(refusals).isGreaterThan(1000);
    }
}
