package dev.camwall.config.edit;

import static dev.camwall.config.edit.Edits.added;
import static dev.camwall.config.edit.Edits.camera;
import static dev.camwall.config.edit.Edits.changed;
import static dev.camwall.config.edit.Edits.config;
import static dev.camwall.config.edit.Edits.file;
import static dev.camwall.config.edit.Edits.keys;
import static dev.camwall.config.edit.Edits.merged;
import static dev.camwall.config.edit.Edits.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Secret;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Set-up is no way into the computer, and no way to a saved secret. Every secret here has "hush" in it. */
class EditSafetyTest {
    private static final String SITE = """
            x-login: &login {username: guard, password: hush-anchor}
            http: {token: hush-token}
            defaults: {username: usual, password: hush-default}
            cameras:
              - {name: Keys, url: "rtsp://a.example/1", username: admin, password: hush-key-password}
              - {name: InUrl, url: "rtsp://admin:hush%40url@b.example/1"}
              - {name: Variable, url: "rtsp://admin:${PASS}@c.example/1"}
              - {name: Stored, url: "rtsp://d.example/1", username: admin, password_file: hush.txt}
              - {name: Merged, url: "rtsp://e.example/1", <<: *login}
              - {name: Default, url: "rtsp://f.example/1"}
              - {name: Query, url: "http://g.example/pic?password=hush-query", username: ""}
              - {name: Host, url: "rtsp://${HOST}/1"}
              - {name: Login, url: "rtsp://${LOGIN}@h.example/1"}
              - {name: Onvif, url: "rtsp://i.example/1", onvif: "onvif://own:hush-onvif@i.example"}
              - name: Recorded
                url: rtsp://j.example/1
                archive: {kind: frigate, url: "http://own:hush-archive@nvr.example", name: "${KEY}"}
              - {name: Clip, url: "file:hush.mp4", effects: [{glsl: hush.glsl}, grayscale]}
            users: [{name: script, role: viewer, token: hush-user-token}]
            evidence: {folder: hush-evidence, keep: 30d}
            history: {file: hush.db}
            mqtt: {url: "mqtt://broker.example", username: wall, password: hush-mqtt}
            """;

    @TempDir
    static Path folder;

    private static WallFile site;

    @BeforeAll
    static void load() throws IOException {
        Files.writeString(folder.resolve("hush.txt"), "hush-stored");
        Files.writeString(folder.resolve("hush.glsl"), "void main() {}");
        site = file(folder, SITE);
    }

    @Test
    void settings_showNoSecretPathOrVariable() {
        assertThat(site.settings().toString())
                .doesNotContain("hush", "PASS", "HOST", "KEY")
                .contains("rtsp://b.example/1");
    }

    @Test
    void settings_sentBackWhole_changeNothing() {
        Map<String, Object> cameras = new HashMap<>();
        Values.list(site.settings().get("cameras"))
                .forEach(camera -> cameras.put(Values.text(Values.map(camera).get("name")), camera));

        WallEdit.Edited edited =
                site.edit().merge(site.settings()).changeCameras(cameras).finish();

        assertThat(edited.file().text()).isEqualTo(SITE);
        assertThat(edited.change()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "url: 'file:clip.mp4'",
                "url: ' FILE:///clip.mp4'",
                "sub_url: 'file:clip.mp4'",
                "onvif: {url: 'file:clip.mp4'}",
                "archive: {kind: frigate, url: 'file:clip.mp4'}",
                "password_file: hush.txt",
                "password_file: null",
                "onvif: {url: 'onvif://a.example', password_file: hush.txt}",
                "archive: {kind: dahua, password_file: hush.txt}",
                "effects: [{glsl: hush.glsl}]",
                "effects: [{GLSL: {file: hush.glsl}}]",
                "raw: {format: gray, size: 2x2}",
                "'<<': {password_file: hush.txt}"
            })
    void camera_withAFile_isRefusedWhetherAddedOrChanged(String keys) {
        assertThat(refusal(() -> changed(site, "{Keys: {" + keys + "}}"))).endsWith("only in the file");
        assertThat(refusal(() -> added(site, "{" + keys + "}"))).endsWith("only in the file");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "defaults: {password_file: hush.txt}",
                "defaults: {effects: [{glsl: hush.glsl}]}",
                "mqtt: {ca_file: hush.txt}",
                "mqtt: {key_file: hush.txt, certificate_file: hush.txt}",
                "evidence: {folder: elsewhere}",
                "evidence: {folder: null}",
                "evidence: null",
                "history: {file: other.db}",
                "history: null",
                "http: {token: mine}",
                "kiosk: false",
                "map: {floors: [{name: A, width: 9, file: plan.png}]}"
            })
    void section_withAFileOrALock_isRefused(String patch) {
        assertThat(refusal(() -> merged(site, patch))).endsWith("only in the file");
    }

    @Test
    void plan_thatIsNoUpload_isRefused() {
        assertThat(refusal(() -> merged(site, "map: {floors: [{name: A, width: 9, plan: ../plan.png}]}")))
                .endsWith("has been uploaded");
    }

    @Test
    void shader_inAList_staysOrGoesButIsNotCopied() {
        String shader = "{glsl: {hidden: file}}";

        assertThat(changed(site, "{Clip: {effects: [grayscale, " + shader + "]}}")
                        .text())
                .contains("[grayscale, {glsl: hush.glsl}]");
        assertThat(changed(site, "{Clip: {effects: [grayscale]}}").text()).doesNotContain("glsl");
        assertThat(refusal(() -> changed(site, "{Keys: {effects: [" + shader + "]}}")))
                .endsWith("only in the file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${PASS}", "$${PASS}", "$$${PASS}", "a${NONE:-b}c", "${", "*login", "x #y", "007", "null"})
    void text_thatLooksLikeSyntax_staysText(String typed) {
        WallFile wall = site.edit()
                .addCamera(Map.of("name", typed, "url", "rtsp://new.example/1", "username", typed, "password", typed))
                .finish()
                .file();
        wall = wall.edit()
                .changeCameras(Map.of(typed, Map.of("rotate", 90)))
                .finish()
                .file();

        assertThat(camera(wall, typed).login()).isEqualTo(new Login(typed, new Secret(typed)));
    }

    @Test
    void url_thatLooksLikeAVariable_staysText() {
        WallFile wall = added(site, "{name: New, url: 'rtsp://u:${PASS}@new.example/${KEY}'}");

        assertThat(camera(wall, "New").url().reveal()).isEqualTo("rtsp://new.example/${KEY}");
        assertThat(camera(wall, "New").login()).isEqualTo(new Login("u", new Secret("${PASS}")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Keys", "InUrl", "Variable", "Stored", "Merged", "Default", "Host"})
    void savedPassword_whereverItIsKept_goesToNoNewHost(String name) {
        for (String keys : List.of(
                "url: 'rtsp://new.example/1'",
                "url: 'rtsp://admin@new.example/1', password: {hidden: secret}",
                "url: 'rtsp://" + camera(site, name).url().host() + ":8554/1'",
                "sub_url: 'rtsp://new.example/2'",
                "onvif: 'onvif://new.example'")) {
            assertThat(refusal(() -> changed(site, "{" + name + ": {" + keys + "}}")))
                    .as(keys)
                    .startsWith("cameras > " + name + " > password: ")
                    .doesNotContain("hush");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Keys", "InUrl", "Variable", "Stored", "Merged", "Default"})
    void savedPassword_whereverItIsKept_outlastsANewPathAndYieldsToATypedOne(String name) {
        CameraConfig old = camera(site, name);

        WallFile moved =
                changed(site, "{" + name + ": {url: 'rtsp://" + old.url().host() + "/2'}}");
        WallFile retyped = changed(site, "{" + name + ": {url: 'rtsp://new.example/1', password: typed}}");

        assertThat(camera(moved, name).login()).isEqualTo(old.login());
        assertThat(moved.text()).doesNotContain("hush-variable", "hush-stored");
        assertThat(camera(retyped, name).login())
                .isEqualTo(new Login(old.login().username(), new Secret("typed")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{Onvif: {onvif: {url: 'onvif://new.example'}}}|cameras > Onvif > onvif > password",
                "{Recorded: {archive: {url: 'http://new.example'}}}|cameras > Recorded > archive > password",
                "{Recorded: {archive: {url: 'http://new.example', password: typed}}}|cameras > Recorded > archive > name",
                "{Keys: {archive: {kind: frigate, url: 'http://new.example'}}}|cameras > Keys > archive > password",
                "{Query: {url: 'http://new.example/pic?password=***'}}|cameras > Query > url",
                "{Login: {url: 'rtsp://new.example/1'}}|cameras > Login > username",
                "{Login: {sub_url: 'rtsp://new.example/1'}}|cameras > Login > password"
            })
    void otherSecret_ofACamera_goesToNoNewHost(String patches, String path) {
        assertThat(refusal(() -> changed(site, patches)))
                .startsWith(path + ": ")
                .doesNotContain("hush");
    }

    @Test
    void defaultPassword_goesToNoNewCameraOrArchive() {
        assertThat(refusal(() -> added(site, "{name: New, url: 'rtsp://new.example/1'}")))
                .startsWith("cameras > New > password: ");
        assertThat(refusal(() -> merged(site, "defaults: {archive: {kind: frigate, url: 'http://new.example'}}")))
                .contains("archive > password: ");
        assertThat(camera(added(site, "{name: New, url: 'rtsp://f.example/2'}"), "New")
                        .login())
                .isEqualTo(camera(site, "Default").login());
        assertThat(camera(added(site, "{name: New, url: 'rtsp://new.example/1', username: ''}"), "New")
                        .login())
                .isNull();
    }

    @Test
    void brokersPassword_goesToNoNewHost() {
        assertThat(refusal(() -> merged(site, "mqtt: {url: 'mqtt://new.example'}")))
                .startsWith("mqtt > password: ");
        assertThat(config(merged(site, "mqtt: {url: 'mqtt://new.example', password: typed}"))
                        .mqtt()
                        .login())
                .isEqualTo(new Login("wall", new Secret("typed")));
    }

    @Test
    void change_ofAPassword_isSaidWithoutIt() {
        assertThat(site.edit()
                        .changeCameras(keys("{Keys: {password: hush-new}}"))
                        .addCamera(keys("{url: 'rtsp://u:hush-new@new.example/1'}"))
                        .finish()
                        .change())
                .isEqualTo("Changed camera Keys (password); added camera new.example");
    }
}
