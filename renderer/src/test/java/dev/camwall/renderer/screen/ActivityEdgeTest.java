package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.ActivityEdge;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ActivityEdgeTest {
    private static final ActivityEdge FULL = new ActivityEdge(1, 0);

    @ParameterizedTest
    @EnumSource
    void edge_throughNewFramesAndItsFade_isDashedInGreyKeepsToTheRimAndLeavesNothing(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            List<TestScreen.Source> sources = wall.showNew(1);
            TestScreen.Source camera = sources.get(0);
            wall.panels = List.of(Panel.of(new Shape.Box(new Rect(100, 0, 10, 60), 0, 0x80000000)));
            // The second has bars beside it, and the third is turned, which is no plain copy.
            for (int[] form : new int[][] {{320, 0}, {240, 0}, {320, 2}}) {
                camera.projection = new Projection(0, Region.WHOLE, form[1], false, Fit.CONTAIN, Zoom.NONE);
                wall.show(sources);
                Runnable sendSlope = () -> camera.sendGrey(form[0], 180, (x, y) -> 60 + x / 10 + y / 20);
                sendSlope.run();
                TestScreen.Shot calm = wall.shoot();

                camera.caption = camera.caption.with(FULL);
                TestScreen.Shot marked = wall.show(sources);
                assertThat(lightRuns(marked, 1)).isGreaterThan(6);
                Rect inside = new Rect(5, 5, 310, 170);
                assertThat(Arrays.equals(
                                marked.greens(inside).toArray(),
                                calm.greens(inside).toArray()))
                        .as("the picture inside is as it was")
                        .isTrue();

                camera.sendGrey(form[0], 180, (x, y) -> 255);
                assertThat(wall.shoot().green(160, 90)).isEqualTo(255);
                sendSlope.run();
                assertThat(wall.shoot().equals(marked)).as("after new frames").isTrue();

                camera.caption = camera.caption.with(new ActivityEdge(0.25, 0));
                TestScreen.Shot faint = wall.show(sources);
                assertThat(faint.green(160, 0)).isBetween(60, marked.green(160, 0) - 60);
                assertThat(faint.at(160, 2)).isEqualTo(calm.at(160, 2));

                camera.caption = camera.caption.with(ActivityEdge.NONE);
                assertThat(wall.show(sources).equals(calm)).as("after the fade").isTrue();
            }
        }
    }

    @Test
    void edge_whenTheTileStopsBeingLive_goes() {
        assertThat(Caption.live("Door", "").with(FULL).notLive("no new picture").edge())
                .isEqualTo(ActivityEdge.NONE);
    }

    private static long lightRuns(TestScreen.Shot shot, int y) {
        return IntStream.range(1, shot.width())
                .filter(x -> shot.green(x, y) > 200 && shot.green(x - 1, y) < 30)
                .count();
    }
}
