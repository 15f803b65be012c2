package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordsTest extends WallFiles {
    private static final String PASSWORD = CAMERA + "    username: u\n    password: ";

    @ParameterizedTest
    @ValueSource(strings = {"a@b", "a#b", "a%40b", "a!^/?:b", "a b", "a\\nb", "a'b\"", "-a", "a,b"})
    void load_punctuationInsideAnUnquotedPassword_isKept(String password) throws Exception {
        assertThat(first(PASSWORD + password).login()).isEqualTo(login("u", password));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#zqx",
                "!zqx",
                "!zqx zqx",
                "! zqx",
                "!!zqx",
                "!zqx!zqx",
                "&zqx",
                "&zqx zqx",
                "*zqx",
                "@zqx",
                "%zqx",
                "`zqx",
                "zqx #zqx",
                "[zqx]",
                "{zqx}",
                "[zqx",
                "|zqx",
                ">zqx",
                "|",
                "zqx: zqx",
                "zqx:",
                "- zqx",
                "? zqx",
                ",zqx",
                "'zqx",
                "\"zqx",
                "'zqx'zqx",
                "\"zqx\\qzqx\"",
                "\"zqx\\nzqx\"",
                "\"zqx\\UFFFFFFFF\"",
                "“zqx”"
            })
    void load_passwordThatYamlWouldEat_saysToQuoteItAndThenWorks(String password) throws Exception {
        assertThat(refusal(PASSWORD + password + "\n    name: Door\n"))
                .startsWith("wall.yaml:4: ")
                .contains("single quotes")
                .doesNotContain("zqx");
        assertThat(first(PASSWORD + "'" + password.replace("'", "''") + "'").login())
                .isEqualTo(login("u", password));
    }

    @Test
    void load_randomUnquotedPasswords_areRightOrRefusedWithoutEcho() throws Exception {
        Random random = new Random(1);
        List<String> parts = List.of(
                "zqx", "zqx", "zqx", " ", "@", "#", "%", "!", "^", "/", "?", ":", "&", "*", "[", "]", "{", "}", ",",
                "|", ">", "-", "\\");
        int accepted = 0;
        for (int i = 0; i < 1500; i++) {
            String password = random.ints(1 + random.nextInt(5), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining())
                    .strip();
            if (password.matches(".+ #( .*)?")) {
                continue; // an ordinary comment
            }
            try {
                assertThat(first(PASSWORD + password + "\n").login())
                        .as(password)
                        .isEqualTo(login("u", password));
                accepted++;
            } catch (ConfigException refused) {
                assertThat(refused.getMessage())
                        .as(password)
                        .contains("single quotes")
                        .doesNotContain("zqx");
            }
        }
        assertThat(accepted).isGreaterThan(300);
    }

    @Test
    void load_passwordSharedThroughAnAnchor_works() throws Exception {
        WallConfig wall = load(PASSWORD + "&shared abc\n  - {url: rtsp://b/, username: u, password: *shared}");
        assertThat(wall.cameras()).map(CameraConfig::login).containsExactly(login("u", "abc"), login("u", "abc"));
    }

    @ParameterizedTest
    @ValueSource(strings = {" p#w ", " p#w \n", " p#w \r\n", "\uFEFF p#w \r\n"})
    void load_passwordFileBesideTheConfig_dropsOnlyTheFinalLineBreak(String content) throws Exception {
        Files.writeString(folder.resolve("pw"), content);
        assertThat(first(CAMERA + "    username: u\n    password_file: pw").login())
                .isEqualTo(login("u", " p#w "));
    }

    @Test
    void load_secretsInTheFolderOfAVariable_areAllRead() throws Exception {
        Files.writeString(folder.resolve("pw"), "stored\r\n");
        Files.writeString(folder.resolve("wall.yaml"), """
                http: {token_file: '${CREDENTIALS_DIRECTORY}/pw'}
                mqtt: {url: 'mqtt://h', username: m, password_file: '${CREDENTIALS_DIRECTORY}/pw'}
                cameras: [{url: 'rtsp://h/', username: u, password_file: '${CREDENTIALS_DIRECTORY}/pw'}]
                """);
        WallConfig wall =
                new ConfigLoader(Map.of("CREDENTIALS_DIRECTORY", folder.toString())).load(folder.resolve("wall.yaml"));
        assertThat(wall.http().token()).isEqualTo(new Secret("stored"));
        assertThat(wall.mqtt().login()).isEqualTo(login("m", "stored"));
        assertThat(wall.cameras().get(0).login()).isEqualTo(login("u", "stored"));
    }

    @ParameterizedTest
    @CsvSource({
        "'', token_file: pw, is empty",
        "'zqx ', token_file: pw, a blank",
        "zqx, 'token_file: pw, token: a', not both"
    })
    void load_unusableTokenFile_isRefused(String content, String keys, String cause) throws Exception {
        Files.writeString(folder.resolve("pw"), content + "\n");
        assertThat(refusal("http: {" + keys + "}\n" + CAMERA)).contains(cause).doesNotContain("zqx");
    }

    @Test
    void load_passwordFileOfTwoLines_isRefused() throws Exception {
        Files.writeString(folder.resolve("pw"), "zqx\nzqx\n");
        assertThat(refusal(CAMERA + "    username: u\n    password_file: pw"))
                .isEqualTo("wall.yaml:4: password_file: the file must hold one line, with no control characters");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "password: d|url: rtsp://h/|viewer|d",
                "password: d|url: 'rtsp://a:b@h/'|a|b",
                "password: d|url: 'rtsp://a:@h/'|a|\"\"",
                "password: d|url: 'rtsp://a@h/'|a|d",
                "password: d|url: 'rtsp://a@h/', password: own|a|own",
                "password: d|url: rtsp://h/, password_file: pw|viewer|stored",
                "password_file: pw|url: rtsp://h/, password: ''|viewer|\"\"",
                "password_file: pw|url: rtsp://h/, username: a|a|stored",
                "password: d|url: rtsp://h/, <<: {password: merged}, password_file: pw|viewer|stored",
                "password: d|url: rtsp://h/, <<: {password_file: missing}, password: own|viewer|own",
                "password: d|url: rtsp://h/, username: ''||"
            })
    void load_loginInSeveralPlaces_theNearestWins(String defaults, String camera, String username, String password)
            throws Exception {
        Files.writeString(folder.resolve("pw"), "stored\n");
        assertThat(first("defaults: {username: viewer, " + defaults + "}\ncameras: [{" + camera + "}]")
                        .login())
                .isEqualTo(username == null ? null : login(username, password));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a%40b", "1/a=b@c", "a:b?c #", "{n}"})
    void load_variableAsAUrlsPassword_isLiteral(String password) throws Exception {
        environment.putAll(Map.of("P", password, "HOST", "cam:8554"));
        CameraConfig camera = first("cameras:\n- url: rtsp://u:%21${P}@${HOST}/live");
        assertThat(camera.login()).isEqualTo(login("u", "!" + password));
        assertThat(camera.url().reveal()).isEqualTo("rtsp://cam:8554/live");
    }

    @Test
    void load_variableAsTheWholeUrl_isReadAsPasted() throws Exception {
        environment.put("DOOR", "rtsp://u:a%40b@cam/{n}");
        CameraConfig camera = first("cameras:\n- url: ${DOOR}\n  channels: 3");
        assertThat(camera.login()).isEqualTo(login("u", "a@b"));
        assertThat(camera.url().reveal()).isEqualTo("rtsp://cam/3");
    }

    @Test
    void load_secretVariableInAPath_isSentAndMasked() throws Exception {
        environment.putAll(Map.of("STREAM_KEY", "z@q;x=1", "ROOM", "hall"));
        StreamUrl url = first("cameras:\n- url: rtsp://cam:554/${ROOM}/${STREAM_KEY}/{n}\n  channels: 12")
                .url();
        assertThat(url.reveal()).isEqualTo("rtsp://cam:554/hall/z@q;x=1/12");
        assertThat(url).hasToString("rtsp://cam:554/hall/***/12");
    }

    @Test
    void load_parametersInAPath_areMaskedAsInAQuery() throws Exception {
        environment.put("STREAM_KEY", "z@q&x=1");
        assertThat(first("cameras:\n- url: rtsp://cam:554/u=admin&p=hunter2&channel=3")
                        .url())
                .hasToString("rtsp://cam:554/u=admin&p=***&channel=3");
        assertThat(first("cameras:\n- url: rtsp://cam:554/${STREAM_KEY}/12").url())
                .hasToString("rtsp://cam:554/***");
    }
}
