package dev.camwall.renderer.screen;

import static dev.camwall.renderer.screen.MapWall.marker;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Marker.State;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.map.Viewpoint;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.screen.TestScreen.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Markers are found by their colours, so these hold the ID buffer to what the operator sees. */
class MapPickTest {
    private static final Pick DOOR = new Pick.Camera("Door");
    private static final Pick YARD = new Pick.Camera("Yard");

    private static List<Point> pixelsOf(Shot shot, int argb, Rect area) {
        return IntStream.range(0, area.width() * area.height())
                .mapToObj(i -> new Point(area.x() + i % area.width(), area.y() + Math.floorDiv(i, area.width())))
                .filter(pixel -> MapWall.at(shot, pixel) == (argb & 0xFFFFFF))
                .toList();
    }

    private static void assertPicks(MapWall map, List<Point> pixels, Pick expected) {
        assertThat(pixels).hasSizeGreaterThan(10);
        for (int i = 0; i < pixels.size(); i += pixels.size() / 10) {
            assertThat(map.pick(pixels.get(i))).as("at %s", pixels.get(i)).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource
    void pick_afterOrbitingZoomingAndResizing_findsTheMarkerSeenThere(RenderPath path) {
        try (MapWall map = new MapWall(path, Sites.floor())) {
            map.markers = List.of(marker("Door", 15, 6, 1, State.LIVE), marker("Yard", 25, 13, 3, State.DOWN));
            for (ViewAngle view : ViewAngle.values()) {
                map.bounds = new Rect(70, 6, 480, 300);
                map.viewpoint = Viewpoint.of(view);
                map.show();
                map.viewpoint = map.viewpoint
                        .dragged(map.bounds, map.site(), 200, 100, 45, -15)
                        .zoomed(map.bounds, map.site(), 290, 140, 1.3);
                map.bounds = new Rect(120, 41, 401, 263);
                Shot shot = map.show();
                for (Projector part : map.viewpoint.parts(map.bounds, map.site())) {
                    assertPicks(map, pixelsOf(shot, Theme.LIVE, part.area()), DOOR);
                    assertPicks(map, pixelsOf(shot, Theme.ALERT, part.area()), YARD);
                }
                assertThat(map.pick(123, 44)).isEqualTo(Pick.NOTHING);
            }
        }
    }

    @Test
    void pick_whereMarkersOverlap_findsTheOneOnTop() {
        try (MapWall map = new MapWall(RenderPath.SHADER, Sites.floor())) {
            map.markers = List.of(marker("Door", 20, 10, 2, State.LIVE), marker("Yard", 20.7, 10, 2, State.DOWN));
            map.viewpoint = Viewpoint.of(ViewAngle.PERSPECTIVE);
            List<Pick> between = new ArrayList<>();
            for (int side = 0; side < 2; side++) {
                Shot shot = map.show();
                assertPicks(map, pixelsOf(shot, Theme.LIVE, map.bounds), DOOR);
                assertPicks(map, pixelsOf(shot, Theme.ALERT, map.bounds), YARD);
                between.add(map.pick(map.pixel(20.35, 10, 2)));
                map.viewpoint = map.viewpoint.dragged(map.bounds, map.site(), 200, 100, 360, 0);
            }
            assertThat(between).as("the nearer, from either side").containsExactly(YARD, DOOR);
        }
    }

    @Test
    void pick_inACrowd_findsLabelsThatDoNotOverlapAndTheUrgentAmongThem() {
        try (MapWall map = new MapWall(RenderPath.SOFTWARE, Sites.floor())) {
            List<Marker> crowd = new ArrayList<>();
            crowd.add(new Marker("Door", new SitePoint(20, 10, 2), 0, 0, 60, 0.01, State.LIVE, true, false));
            crowd.add(new Marker("Yard", new SitePoint(20, 10, 2), 0, 0, 60, 0.01, State.LIVE, false, true));
            IntStream.range(0, 20).forEach(i -> crowd.add(marker("Shop " + i, 20, 10, 3, State.LIVE)));
            map.markers = crowd;
            Shot shot = map.show();
            // The selected marker lies wholly under the alarmed one, so its colour is its label's.
            List<Point> selected = pixelsOf(shot, Theme.ACCENT, map.bounds);
            List<Point> alarmed = pixelsOf(shot, Theme.ALARM, map.bounds);
            assertThat(selected).hasSizeGreaterThan(300);
            assertThat(alarmed).hasSizeGreaterThan(400);
            assertPicks(map, selected, YARD);
            assertPicks(map, alarmed, DOOR);
        }
    }

    @Test
    void pick_atTheEndOfACone_findsItsHandleOnlyWhileEditing() {
        try (MapWall map = new MapWall(RenderPath.SHADER, Sites.floor())) {
            map.markers =
                    List.of(new Marker("Door", new SitePoint(10, 10, 3), 90, 30, 60, 12, State.LIVE, false, false));
            Point east = map.pixel(22, 10, 0);
            map.show();
            assertThat(map.pick(east)).isEqualTo(Pick.NOTHING);
            map.editing = true;
            assertThat(MapWall.at(map.show(), east)).isEqualTo(Theme.LIVE & 0xFFFFFF);
            assertThat(map.pick(east)).isEqualTo(new Pick.Handle("Door"));
        }
    }

    @Test
    void pick_ofAMapThatIsNotToBeSeen_findsNothing() {
        MapWall map = new MapWall(RenderPath.SOFTWARE, Sites.floor());
        map.markers = List.of(marker("Door", 20, 10, 2, State.LIVE));
        Point door = map.pixel(20, 10, 2);
        try (map) {
            map.show();
            map.hide();
            assertThat(map.pick(door)).as("it has left").isEqualTo(Pick.NOTHING);
            map.show();
            map.wall.screen.show(Scene.empty(new Size(100, 100)));
            assertThat(map.pick(door)).as("the window is being resized").isEqualTo(Pick.NOTHING);
            map.post(List.of(map.tile()));
            assertThat(map.pick(door)).isEqualTo(DOOR);
        }
        assertThat(map.pick(door)).as("the screen is closed").isEqualTo(Pick.NOTHING);
    }
}
