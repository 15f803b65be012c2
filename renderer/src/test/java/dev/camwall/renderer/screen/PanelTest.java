package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PanelTest {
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
