package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Bitmap;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PanelTest {
    @ParameterizedTest
    @EnumSource
    void tile_givenAnotherSizeBeforeItsNextFrame_isFilledByItsLastPictureUpright(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            List<TestScreen.Source> sources = wall.showNew(4);
            sources.get(0).sendGrey(160, 90, (x, y) -> (x < 500 ? 40 : 100) + (y < 500 ? 0 : 120));

            TestScreen.Shot large = wall.show(sources.subList(0, 1));
            assertThat(large.green(60, 70)).isBetween(39, 41);
            assertThat(large.green(300, 70)).isBetween(99, 101);
            assertThat(large.green(60, 110)).isBetween(159, 161);
            assertThat(large.green(300, 110)).isBetween(219, 221);
        }
    }

    @ParameterizedTest
    @EnumSource
    void image_overTilesThatKeepChanging_isUprightInItsColoursAndLeavesNothing(RenderPath path) throws IOException {
        BufferedImage redOverBlue = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < 64; at++) {
            redOverBlue.setRGB(at % 8, at / 8, at < 32 ? 0xFF0000 : 0x0000FF);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(redOverBlue, "png", file);
        Bitmap bitmap = Bitmap.decode(file.toByteArray()).orElseThrow();
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            List<TestScreen.Source> sources = wall.showNew(4);
            sources.forEach(source -> source.sendGrey(160, 90, (x, y) -> 200));
            TestScreen.Shot bare = wall.shoot();

            wall.panels = List.of(Panel.of(new Shape.Image(new Rect(100, 40, 120, 100), bitmap)));
            TestScreen.Shot covered = wall.show(sources);
            assertThat(List.of(covered.at(210, 45), covered.at(210, 135))).containsExactly(0xFF0000, 0x0000FF);
            sources.get(3).sendGrey(160, 90, (x, y) -> 200);
            assertThat(wall.shoot().equals(covered)).as("after a new frame").isTrue();

            wall.panels = List.of();
            assertThat(wall.show(sources).equals(bare)).as("once it has gone").isTrue();
        }
        assertThat(Bitmap.decode(new byte[0])).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void panel_translucentAcrossTilesThatKeepChanging_isBlendedOnceAndLeavesNothing(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            List<TestScreen.Source> sources = wall.showNew(4);
            sources.forEach(source -> source.sendGrey(160, 90, (x, y) -> 200));
            TestScreen.Shot bare = wall.shoot();
            wall.panels = List.of(Panel.of(new Shape.Box(new Rect(100, 20, 120, 100), 0, 0x80000000)));
            TestScreen.Shot covered = wall.show(sources);
            assertThat(covered.green(110, 30)).isBetween(99, 101);

            sources.get(1).sendGrey(160, 90, (x, y) -> 200);
            assertThat(wall.shoot().equals(covered))
                    .as("the same under the panel")
                    .isTrue();

            wall.panels = List.of();
            assertThat(wall.show(sources).equals(bare))
                    .as("the same as before it")
                    .isTrue();
        }
    }
}
