package dev.camwall.client.ui.navigate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.client.view.CameraPositions;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.SiteMap;
import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.map.Viewpoint;
import dev.camwall.renderer.site.content.Bounds;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MarkerDragTest {
    private static final Rect TILE = new Rect(0, 0, 1600, 1200);
    private static final Marker GATE =
            new Marker("Gate", new SitePoint(10, 10, 3), 0, 0, 70, 10, Marker.State.LIVE, false, false);

    private CameraPositions posts;

    @BeforeEach
    void load(@TempDir Path folder) throws Exception {
        posts = CameraPositions.NONE.configured(
                new ConfigLoader(Map.of()).load(Files.writeString(folder.resolve("wall.yaml"), """
                cameras: [{name: Gate, url: 'pattern:bars'}]
                map: {floors: [{name: A, file: a.png, cameras: [{camera: Gate, at: [10, 10, 3], tilt: 0}]}]}
                """)));
    }

    /** The press is beside the middle of what it takes, as a hand's is. */
    private SiteMap.Post carry(ViewAngle view, Pick pick, SitePoint from, SitePoint to) {
        MapTile map = new MapTile(null, TILE, null, Viewpoint.of(view), List.of(GATE), true, 0);
        Projector part = map.viewpoint().partAt(TILE, new Bounds(0, 0, 0, 40, 30, 3), 0, 0);
        Point press = part.pixel(from).orElseThrow();
        Point release = part.pixel(to).orElseThrow();
        return MarkerDrag.of(pick, (int) press.x() + 9, (int) press.y() - 9, map, part)
                .flatMap(drag -> drag.carriedTo((int) release.x() + 9, (int) release.y() - 9, map, part, posts))
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(names = {"TOP", "PERSPECTIVE"})
    void carriedTo_marker_movesTheCameraAtItsHeight(ViewAngle view) {
        SiteMap.Post post = carry(view, new Pick.Camera("Gate"), GATE.position(), new SitePoint(25, 20, 3));

        assertThat(new double[] {post.x(), post.y(), post.z(), post.heading()})
                .containsExactly(new double[] {25, 20, 3, 0}, within(0.1));
    }

    @ParameterizedTest
    @EnumSource(names = {"TOP", "PERSPECTIVE"})
    void carriedTo_handle_turnsTheCameraAndSetsItsRange(ViewAngle view) {
        SiteMap.Post post = carry(view, new Pick.Handle("Gate"), GATE.tip(0), new SitePoint(30, 10, 3));

        assertThat(new double[] {post.x(), post.y(), post.heading(), post.range()})
                .containsExactly(new double[] {10, 10, 90, 20}, within(0.2));
    }
}
