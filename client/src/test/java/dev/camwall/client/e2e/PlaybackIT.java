package dev.camwall.client.e2e;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.GstServer;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays from a server and encoders that we did not write. */
class PlaybackIT {
    /** Two tiles, each wider than its picture. */
    private static final String SIZE = "800x240";

    @RegisterExtension
    final Rig rig = new Rig();

    private GstServer server;

    @BeforeEach
    void startServer() throws IOException {
        server = GstServer.start(rig);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void run_h264AndH265WithDigestLogin_showsBothInAWindow(String renderer) throws Exception {
        Desktop desktop = new Desktop(rig);
        Camwall wall = Camwall.run(rig, desktop.environment(), bothCodecs(), "--size", SIZE, "--renderer", renderer);

        eventually(() -> assertBothShown(desktop.wall()));
        eventually(() -> assertBothShown(wall.snapshot()));
        wall.awaitAllLive();
        JsonNode cameras = wall.cameras();
        assertThat(cameras.findValuesAsText("codec")).containsExactly("h264", "h265");
        assertThat(cameras.findValuesAsText("width")).containsOnly(String.valueOf(Quarters.WIDTH));
        assertThat(cameras.findValuesAsText("height")).containsOnly(String.valueOf(Quarters.HEIGHT));
        assertThat(wall.metrics().value("camwall_info", "renderer=\"" + renderer + "\""))
                .isOne();
        assertThat(everythingSaidBy(wall)).doesNotContain("k3y", "%zq");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void run_openGl31InAWindow_showsTheSamePictures(String renderer) throws Exception {
        Desktop desktop = new Desktop(rig);
        runOnOpenGl31(desktop.environment(), "--size", SIZE, "--renderer", renderer);

        eventually(() -> assertBothShown(desktop.wall()));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void run_openGl31Headless_showsTheSamePictures(String renderer) throws Exception {
        Camwall wall = runOnOpenGl31(Map.of(), "--headless", "--size", SIZE, "--renderer", renderer);

        eventually(() -> assertBothShown(wall.snapshot()));
    }

    @Test
    void run_wrongOrMissingPassword_isUnauthorizedAndTellsNoSecret() throws Exception {
        WallFile file = new WallFile()
                .camera("Field", server.url("h264"), "username: " + GstServer.USERNAME, "password: 'n0t@th#is%xy!'")
                .camera("Pasted", server.url("h265", "n0t@th#is%xy!"))
                .camera("None", server.url("h264"));
        Camwall wall = Camwall.headless(rig, file);

        wall.awaitStates("unauthorized", "unauthorized", "unauthorized");
        assertThat(wall.cameras().findValuesAsText("error"))
                .map(error -> error.split(":")[0])
                .containsExactly("wrong password", "wrong password", "password needed");
        eventually(() -> assertThat(wall.snapshot().tile(0, 3).middle().shareOf(Pixels.WARNING))
                .isGreaterThan(0.1));
        assertThat(everythingSaidBy(wall))
                .contains("Pasted is down: wrong password")
                .doesNotContain("n0t", "th#is", "%xy");
    }

    private Camwall runOnOpenGl31(Map<String, String> display, String... flags) throws IOException {
        Map<String, String> environment = new HashMap<>(display);
        environment.put("MESA_GL_VERSION_OVERRIDE", "3.1");
        environment.put("MESA_GLSL_VERSION_OVERRIDE", "140");
        Camwall wall = Camwall.run(rig, environment, bothCodecs(), flags);
        assertThat(wall.process().err()).contains("(OpenGL 3.1 ");
        return wall;
    }

    private WallFile bothCodecs() {
        return new WallFile()
                .camera(
                        "Field",
                        server.url("h264"),
                        "username: " + GstServer.USERNAME,
                        "password: " + WallFile.quoted(GstServer.PASSWORD))
                .camera("Pasted", server.url("h265", GstServer.PASSWORD));
    }

    private static void assertBothShown(Pixels wall) {
        assertThat(wall.size()).isEqualTo(SIZE);
        Quarters.assertShownOn(wall.tile(0, 2));
        Quarters.assertShownOn(wall.tile(1, 2));
    }

    private static String everythingSaidBy(Camwall wall) throws Exception {
        return wall.process().output() + wall.cameras() + wall.metrics().text();
    }
}
