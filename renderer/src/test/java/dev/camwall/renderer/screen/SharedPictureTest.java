package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Fit;
import dev.camwall.media.presentation.Lens;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.TestScreen.Shot;
import dev.camwall.renderer.screen.TestScreen.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One target in several tiles, side by side. */
class SharedPictureTest {
    private static final int SIDE = 200;
    private static final Size SIZE = new Size(4 * SIDE, SIDE);
    private static final Projection LEFT = Projection.PLAIN.withZoom(new Zoom(4, 0.2, 0.5));
    private static final Projection RIGHT = Projection.PLAIN.withZoom(new Zoom(4, 0.8, 0.5));
    private static final Dewarp VIEW =
            Dewarp.of(new Lens(Lens.Mount.CEILING, Lens.Curve.EQUIDISTANT, 0.5, 0.5, 0.5, 180), DewarpKind.VIRTUAL);

    private static Rect place(int column) {
        return new Rect(column * SIDE, 0, SIDE, SIDE);
    }

    private static Shot show(TestScreen wall, Source source, Projection... views) {
        List<Tile> tiles = IntStream.range(0, views.length)
                .mapToObj(i ->
                        new Tile(source.target, Tile.Layer.WALL, place(i), views[i], source.treatment, source.caption))
                .toList();
        wall.screen.show(new Scene(SIZE, tiles, List.of(), "", 0, false));
        return wall.shoot();
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void frame_forThreeTiles_isUploadedOnceAndShownInEach(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, SIZE.width(), SIZE.height())) {
            Source source = wall.new Source();
            show(wall, source, Projection.PLAIN, LEFT, RIGHT);
            long bytes = wall.screens.textures().bytes();
            wall.tilesDrawn.set(0);

            source.sendGrey(400, 400, (x, y) -> x < 500 ? 60 : 180);

            Shot shot = wall.shoot();
            assertThat(IntStream.of(50, 150, 250, 350, 450, 550).map(x -> shot.green(x, 100)))
                    .containsExactly(60, 180, 60, 60, 180, 180);
            // Whole, for the closest view, and in NV12. Compute shaders are not needed at these sizes.
            assertThat(wall.screens.textures().bytes() - bytes).isEqualTo(400 * 400 * 3 / 2);
            assertThat(wall.tilesDrawn).hasValue(3);
            assertThat(source.presented).hasValue(1);
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void tile_backFromBackstage_showsItsOldPictureOnlyIfNoneWasDeclined(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, SIZE.width(), SIZE.height())) {
            Source source = wall.new Source();
            int empty = show(wall, source, Projection.PLAIN).green(100, 60);
            source.sendGrey(400, 400, (x, y) -> 180);
            Tile hidden = new Tile(
                    source.target, Tile.Layer.BACKSTAGE, place(0), Projection.PLAIN, source.treatment, source.caption);
            Scene backstage = new Scene(SIZE, List.of(hidden), List.of(), "", 0, false);

            wall.screen.show(backstage);
            wall.shoot();
            assertThat(show(wall, source, Projection.PLAIN).green(100, 60)).isEqualTo(180);

            wall.screen.show(backstage);
            wall.shoot();
            assertThat(source.target.declines()).isTrue();
            assertThat(show(wall, source, Projection.PLAIN).green(100, 60)).isEqualTo(empty);
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void view_thatTurns_isDrawnAloneFromThePictureAtHand(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, SIZE.width(), SIZE.height())) {
            Source source = wall.new Source();
            Projection still = Projection.PLAIN.withDewarp(VIEW);
            show(wall, source, LEFT, still, still);
            source.sendGrey(200, 200, (x, y) -> x / 4);
            wall.shoot();
            int asked = source.wanted.get();
            long allocations = wall.screens.textures().allocations();
            wall.tilesDrawn.set(0);

            for (int step = 1; step <= 5; step++) {
                Dewarp turned = VIEW.dragged(place(1), 300, 100, 10 * step, 0).zoomed(place(1), 300, 100, step);
                show(wall, source, LEFT, still.withDewarp(turned), still);
                show(wall, source, LEFT, still.withDewarp(turned), still);
            }

            assertThat(wall.tilesDrawn).hasValue(5);
            assertThat(source.wanted).hasValue(asked);
            assertThat(wall.screens.textures().allocations()).isEqualTo(allocations);
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void roundPicture_besideAViewOfIt_isStillTurnedAndZoomed(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, SIZE.width(), SIZE.height())) {
            Source source = wall.new Source();
            Projection turned = new Projection(0, Region.WHOLE, 1, false, Fit.CONTAIN, Zoom.NONE);
            show(wall, source, turned, RIGHT, Projection.PLAIN.withDewarp(VIEW));

            source.sendGrey(400, 400, (x, y) -> x < 500 ? 60 : 180);

            Shot shot = wall.shoot();
            assertThat(List.of(
                            shot.green(199, 99),
                            shot.green(0, 100),
                            shot.green(200, 100),
                            shot.green(490, 100),
                            shot.green(510, 100)))
                    .containsExactly(60, 180, 180, 60, 180);
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void tiles_thatComeAndGo_leaveThePictureToTheRest(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, SIZE.width(), SIZE.height())) {
            Source source = wall.new Source();
            show(wall, source, LEFT, LEFT);
            source.sendGrey(400, 400, (x, y) -> x < 500 ? 60 : 180);

            assertThat(show(wall, source, LEFT, LEFT, RIGHT).green(500, 100)).isEqualTo(180);
            assertThat(show(wall, source, RIGHT).green(100, 100)).isEqualTo(180);
            source.sendGrey(400, 400, (x, y) -> 90);
            assertThat(wall.shoot().green(100, 100)).isEqualTo(90);
        }
    }
}
