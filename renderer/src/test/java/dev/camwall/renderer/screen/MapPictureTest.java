package dev.camwall.renderer.screen;

import static dev.camwall.renderer.screen.MapWall.marker;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.lwjgl.opengl.GL11C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL11C.glGetInteger;

import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Marker.State;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.map.Viewpoint;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.screen.Sites.Slab;
import dev.camwall.renderer.screen.TestScreen.Shot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MapPictureTest {
    /** The channels that are more than half lit, so that shading does not matter. */
    private static int hue(int rgb) {
        return (rgb >> 7 & 0x010101) * 255;
    }

    /** The site is 40 metres across and fills nine tenths of the tile's width. */
    private static int onPlan(Shot shot, double x, double y) {
        return shot.at((int) (310 + (x - 20) * 10.8), (int) (156 - (y - 10) * 10.8));
    }

    @ParameterizedTest
    @EnumSource
    void plan_fromTheTop_isNeitherMirroredNorUpsideDown(RenderPath path) {
        // The last corner is clear.
        int[] corners = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0};
        try (MapWall map = new MapWall(path, Sites.plan(64, 32, (x, y) -> corners[y / 16 * 2 + x / 32]))) {
            map.markers = List.of(marker("Door", 5, 15, 2, State.LIVE));
            Shot shot = map.show();
            assertThat(Stream.of(onPlan(shot, 1, 19), onPlan(shot, 39, 19), onPlan(shot, 1, 1), onPlan(shot, 39, 1))
                            .map(MapPictureTest::hue))
                    .containsExactly(0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF);
            assertThat(onPlan(shot, 5.5, 15)).isEqualTo(Theme.LIVE & 0xFFFFFF);
        }
    }

    @Test
    void plan_widerThanTheDriverAllows_isUploadedInStepsAndAveraged() {
        try (MapWall map = new MapWall(RenderPath.SHADER, Sites.floor())) {
            map.hide();
            int width = map.onRenderThread(() -> glGetInteger(GL_MAX_TEXTURE_SIZE)) + 1001;
            // One green line in three, on the right half.
            map.replace(Sites.plan(width, 100, (x, y) -> x > width / 2 && x % 3 == 0 ? 0xFF00FF00 : 0xFF000000));
            int before = map.wall.tilesDrawn.get();
            map.post(List.of(map.tile()));
            // Nothing else wakes the render thread meanwhile.
            await("progress").pollInterval(Duration.ofMillis(5)).until(() -> map.wall.tilesDrawn.get() - before > 2);
            await("the plan").pollInterval(Duration.ofMillis(5)).until(() -> onPlan(map.wall.shoot(), 10, 18) == 0);
            assertThat(map.wall.shoot().greens(new Rect(330, 100, 180, 4))).allMatch(green -> Math.abs(green - 68) < 6);
        }
    }

    @Test
    void mesh_inEitherOrder_showsTheNearerFaceAndNeverHidesAMarker() {
        Slab floor = new Slab(0, 0, 40, 20, 0, 0x0000FF);
        Slab roof = new Slab(10, 5, 30, 15, 4, 0xFF0000);
        try (MapWall map = new MapWall(RenderPath.SOFTWARE, Sites.slabs(floor, roof))) {
            map.markers = List.of(marker("Door", 25, 10, 1, State.IDLE));
            map.viewpoint = Viewpoint.of(ViewAngle.PERSPECTIVE);
            Shot shot = map.show();
            assertThat(hue(MapWall.at(shot, map.pixel(11, 14, 4)))).isEqualTo(0xFF0000);
            assertThat(hue(MapWall.at(shot, map.pixel(39, 1, 0)))).isEqualTo(0x0000FF);
            Point door = map.pixel(25, 10, 1);
            assertThat(shot.at((int) door.x(), (int) door.y() - 4)).isEqualTo(Theme.LIVE & 0xFFFFFF);

            map.replace(Sites.slabs(roof, floor));
            assertThat(map.show().equals(shot)).isTrue();
        }
    }

    @Test
    void mesh_withATexture_showsItsColours() {
        try (MapWall map = new MapWall(
                RenderPath.SHADER, Sites.texturedModel(64, 32, (x, y) -> x < 32 ? 0xFFFF0000 : 0xFF00FF00))) {
            Shot shot = map.show();

            assertThat(List.of(hue(onPlan(shot, 5, 10)), hue(onPlan(shot, 35, 10))))
                    .containsExactly(0xFF0000, 0x00FF00);
        }
    }

    @Test
    void mesh_withSlantingEdges_hasShadesBetweenItAndTheBackground() {
        try (MapWall map = new MapWall(RenderPath.SOFTWARE, Sites.slabs(new Slab(0, 0, 40, 20, 0, 0xFFFFFF)))) {
            map.viewpoint = Viewpoint.of(ViewAngle.PERSPECTIVE);
            assertThat(map.show().greens(map.bounds.inset(10, 10)).filter(green -> green > 50 && green < 190))
                    .hasSizeGreaterThan(400);
        }
    }

    @Test
    void cloud_ofMorePointsThanACpuDraws_coversItsFloorInItsColours() {
        try (MapWall map = new MapWall(RenderPath.SOFTWARE, Sites.cloud(300, 0x00FF00, 0xFF0000))) {
            map.post(List.of(map.tile()));
            await().pollInterval(Duration.ofMillis(5))
                    .until(() -> map.wall.shoot().at(72, 8) == (Theme.EMPTY & 0xFFFFFF));
            Shot shot = map.wall.shoot();
            assertThat(shot.greens(new Rect(100, 165, 420, 95)).average().orElseThrow())
                    .isGreaterThan(200);
            assertThat(shot.greens(new Rect(100, 52, 420, 95)).average().orElseThrow())
                    .isLessThan(5);
        }
    }

    @Test
    void cone_ofACameraFacingEast_tintsItsFieldAlone() {
        try (MapWall map = new MapWall(RenderPath.SHADER, Sites.floor())) {
            int bare = onPlan(map.show(), 20, 10);
            map.markers =
                    List.of(new Marker("Door", new SitePoint(10, 10, 3), 90, 30, 60, 12, State.LIVE, false, false));
            Shot shot = map.show();
            assertThat(List.of(onPlan(shot, 21, 10), onPlan(shot, 18, 14), onPlan(shot, 18, 6)))
                    .doesNotContain(bare);
            assertThat(List.of(onPlan(shot, 23, 10), onPlan(shot, 18, 15.5), onPlan(shot, 6, 10)))
                    .containsOnly(bare);
        }
    }

    @Test
    void marker_inEachState_hasAShapeOfItsOwn() {
        try (MapWall map = new MapWall(RenderPath.SHADER, Sites.floor())) {
            List<List<Boolean>> shapes = new ArrayList<>();
            for (State state : State.values()) {
                map.markers = List.of(marker("Door", 20, 10, 2, state));
                List<Boolean> lit = map.show()
                        .greens(new Rect(300, 146, 20, 20))
                        .mapToObj(green -> green > 120)
                        .toList();
                for (List<Boolean> other : shapes) {
                    assertThat(IntStream.range(0, lit.size())
                                    .filter(i -> !lit.get(i).equals(other.get(i))))
                            .as("%s", state)
                            .hasSizeGreaterThan(10);
                }
                shapes.add(lit);
            }
        }
    }
}
