package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL11C.glIsTexture;
import static org.lwjgl.opengl.GL15C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL15C.glBeginQuery;
import static org.lwjgl.opengl.GL15C.glEndQuery;
import static org.lwjgl.opengl.GL15C.glGenQueries;
import static org.lwjgl.opengl.GL15C.glGetQueryObjecti;
import static org.lwjgl.opengl.GL15C.glIsBuffer;
import static org.lwjgl.opengl.GL20C.glIsProgram;
import static org.lwjgl.opengl.GL30C.GL_PRIMITIVES_GENERATED;
import static org.lwjgl.opengl.GL30C.glIsFramebuffer;
import static org.lwjgl.opengl.GL30C.glIsRenderbuffer;
import static org.lwjgl.opengl.GL30C.glIsVertexArray;

import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Marker.State;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.map.Viewpoint;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.screen.TestScreen.Shot;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MapCostTest {
    private static final int POINTS = 2 * 70 * 70;

    private static List<Marker> alarmed(State state) {
        return List.of(new Marker("Door", new SitePoint(10, 10, 3), 90, 30, 60, 12, state, true, false));
    }

    /** As the driver counts them. */
    private static int primitivesOf(MapWall map, Runnable change) {
        int query = map.onRenderThread(() -> {
            int name = glGenQueries();
            glBeginQuery(GL_PRIMITIVES_GENERATED, name);
            return name;
        });
        Shot before = map.wall.shoot();
        change.run();
        assertThat(map.show().equals(before)).as("nothing changed").isFalse();
        return map.onRenderThread(() -> {
            glEndQuery(GL_PRIMITIVES_GENERATED);
            return glGetQueryObjecti(query, GL_QUERY_RESULT);
        });
    }

    private static List<Long> glObjects(MapWall map) {
        return map.onRenderThread(() -> Stream.<IntPredicate>of(
                        name -> glIsBuffer(name),
                        name -> glIsTexture(name),
                        name -> glIsProgram(name),
                        name -> glIsVertexArray(name),
                        name -> glIsFramebuffer(name),
                        name -> glIsRenderbuffer(name))
                .map(exists -> IntStream.range(1, 500).filter(exists).count())
                .toList());
    }

    @ParameterizedTest
    @EnumSource
    void map_thatIsStill_costsNoDrawsWhileTheWallGoesOn(RenderPath path) {
        try (MapWall map = new MapWall(path, Sites.floor())) {
            map.markers = alarmed(State.LIVE);
            map.show();
            map.wall.tilesDrawn.set(0);
            for (int frame = 0; frame < 3; frame++) {
                map.camera.sendGrey(64, 36, (x, y) -> 120);
                map.wall.pulse++;
                map.show();
            }
            assertThat(map.wall.tilesDrawn).hasValue(3);
        }
    }

    @Test
    void model_underAPulseAStateOrAPanel_isNotDrawnAgain() {
        try (MapWall map = new MapWall(RenderPath.SOFTWARE, Sites.cloud(70, 0x808080, 0x808080))) {
            map.markers = alarmed(State.LIVE);
            map.viewpoint = Viewpoint.of(ViewAngle.QUAD);
            map.show();
            List<Panel> sheet = List.of(Panel.of(new Shape.Box(new Rect(100, 10, 200, 20), 0, 0x80FFFFFF)));
            assertThat(primitivesOf(map, () -> map.pulse = 0.5)).isLessThan(POINTS / 10);
            assertThat(primitivesOf(map, () -> map.markers = alarmed(State.DOWN)))
                    .isLessThan(POINTS / 10);
            assertThat(primitivesOf(map, () -> map.wall.panels = sheet)).isLessThan(POINTS / 10);

            Viewpoint turned = map.viewpoint.dragged(map.bounds, map.site(), 100, 50, 20, 0);
            assertThat(primitivesOf(map, () -> map.viewpoint = turned))
                    .as("one part of the four")
                    .isBetween(POINTS, 2 * POINTS - 1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void map_thatLeaves_takesItsPixelsAndItsGlObjects(RenderPath path) {
        try (MapWall map = new MapWall(path, Sites.plan(64, 32, (x, y) -> -1))) {
            map.hide();
            List<Long> objects = glObjects(map);
            Shot bare = map.wall.shoot();
            long bytes = map.wall.screens.textures().bytes();

            map.markers = alarmed(State.LIVE);
            Shot shown = map.show();
            assertThat(map.wall.screens.textures().bytes() - bytes).isGreaterThan(480 * 300 * 16);
            map.wall.panels = List.of(Panel.of(new Shape.Box(new Rect(30, 10, 200, 200), 0, 0x80FFFFFF)));
            map.show();
            map.wall.panels = List.of();
            assertThat(map.show().equals(shown)).as("a panel leaves nothing").isTrue();
            map.viewpoint = Viewpoint.of(ViewAngle.QUAD);
            map.replace(Sites.floor());
            map.show();
            map.pick(100, 100);

            assertThat(map.hide().equals(bare)).as("nor does the map").isTrue();
            assertThat(glObjects(map)).isEqualTo(objects);
            assertThat(map.wall.screens.textures().bytes()).isEqualTo(bytes);
        }
    }
}
