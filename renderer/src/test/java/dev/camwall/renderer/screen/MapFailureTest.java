package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.screen.TestScreen.Shot;
import dev.camwall.renderer.site.Grounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GLCapabilities;

class MapFailureTest {
    private static boolean showsAMessage(MapWall map) {
        Shot shot = map.wall.shoot();
        return shot.greens(map.bounds).anyMatch(green -> green == (Theme.ALERT >> 8 & 255))
                && shot.at(map.bounds.x(), map.bounds.y()) == (Theme.PANEL & 0xFFFFFF);
    }

    private static void assertTheRestGoesOn(MapWall map) {
        map.camera.sendGrey(64, 36, (x, y) -> 200);
        assertThat(map.wall.shoot().green(32, 10)).isBetween(199, 201);
        assertThat(map.wall.screen.problem()).isEmpty();
        assertThat(map.pick(310, 156)).isEqualTo(Pick.NOTHING);
    }

    @Test
    void file_thatIsBroken_givesAMessageInItsTileAlone(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("floor.png"), "no picture");
        try (Grounds grounds = new Grounds();
                MapWall map = new MapWall(RenderPath.SOFTWARE, Sites.floor())) {
            map.replace(grounds.open(new GroundFile(file, 1, 40, GroundFile.Up.AUTO)));
            map.show();
            await().pollInterval(Duration.ofMillis(5)).until(() -> showsAMessage(map));
            assertTheRestGoesOn(map);

            map.replace(Sites.floor());
            map.show();
            assertThat(showsAMessage(map)).isFalse();
        }
    }

    @Test
    void driver_thatRefusesTheShaders_givesAMessageInThatTileAlone() {
        refuse(gl -> gl.glCompileShader);
    }

    @Test
    void driver_thatHasNoRoomForTheTarget_givesAMessageInThatTileAlone() {
        refuse(gl -> gl.glRenderbufferStorageMultisample);
    }

    private static void refuse(ToLongFunction<GLCapabilities> function) {
        try (MapWall map = new MapWall(RenderPath.SHADER, Sites.floor())) {
            map.hide();
            map.onRenderThread(() -> MapWall.divert(function, gl -> gl.glFlush));
            long bytes = map.wall.screens.textures().bytes();
            map.show();
            assertThat(showsAMessage(map)).isTrue();
            assertTheRestGoesOn(map);
            map.hide();
            assertThat(map.wall.screens.textures().bytes()).isEqualTo(bytes);
        }
    }

    @Test
    void context_thatIsLost_answersPicksAndThenShowsTheSameMap() {
        try (MapWall map = new MapWall(RenderPath.SOFTWARE, Sites.plan(64, 32, (x, y) -> 0xFF000000 | x * y * 8))) {
            map.markers = List.of(MapWall.marker("Door", 20, 10, 2, Marker.State.LIVE));
            Shot before = map.show();
            // A software driver cannot be reset, so its query is pointed at a function that never gives 0.
            map.onRenderThread(() -> MapWall.divert(gl -> gl.glGetGraphicsResetStatusARB, gl -> gl.glCreateProgram));
            map.pulse = 0.5;
            map.post(List.of(map.tile()));
            assertThat(map.pick(310, 156)).isEqualTo(Pick.NOTHING);

            CompletableFuture<Void> serving =
                    CompletableFuture.runAsync(map.wall.screens::serve, task -> new Thread(task).start());
            await().pollInterval(Duration.ofMillis(5)).until(() -> !map.wall.rebuilds.isEmpty());
            assertThat(map.wall.shoot().equals(before)).isTrue();
            assertThat(map.pick(310, 156)).isEqualTo(new Pick.Camera("Door"));
            map.wall.screens.requestClose();
            serving.join();
        }
    }
}
