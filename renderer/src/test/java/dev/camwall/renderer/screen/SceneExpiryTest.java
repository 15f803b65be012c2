package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.screen.TestScreen.Shot;
import dev.camwall.renderer.screen.TestScreen.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No frame, scene or request for a picture wakes the renderer here: it must notice each expiry by itself. */
class SceneExpiryTest {
    private static final long SOON_NANOS = 200_000_000;

    private static boolean has(Shot shot, Rect area, int argb) {
        return IntStream.range(0, area.width() * area.height())
                .anyMatch(i -> shot.at(area.x() + i % area.width(), area.y() + i / area.width()) == (argb & 0xFFFFFF));
    }

    private static void awaitRedraw(TestScreen wall, Runnable cause) {
        int before = wall.tilesDrawn.get();
        cause.run();
        await().until(() -> wall.tilesDrawn.get() > before);
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void tile_whoseClaimExpires_losesItsDotAloneUntilItIsRenewed(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 640, 180)) {
            List<Source> sources = wall.showNew(2);
            sources.forEach(source -> source.sendGrey(320, 180, (x, y) -> 100));
            Rect left = new Rect(0, 0, 320, 180);
            Rect right = new Rect(320, 0, 320, 180);

            awaitRedraw(wall, () -> sources.get(0).target.live().renew(System.nanoTime() + SOON_NANOS));

            Shot expired = wall.shoot();
            assertThat(has(expired, left, Theme.LIVE)).isFalse();
            assertThat(has(expired, left, Theme.ALERT)).isTrue();
            assertThat(has(expired, right, Theme.LIVE)).isTrue();
            assertThat(has(expired, right, Theme.ALERT)).isFalse();

            awaitRedraw(wall, () -> sources.get(0).target.live().renew(TestScreen.inAnHour()));

            assertThat(has(wall.shoot(), left, Theme.LIVE)).isTrue();
        }
    }

    @Test
    void screen_whoseWallStops_saysSoAndCallsNothingLive() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 640, 180)) {
            wall.showNew(2).forEach(source -> source.sendGrey(320, 180, (x, y) -> 100));
            Shot running = wall.shoot();

            awaitRedraw(wall, () -> wall.screen.running().renew(System.nanoTime() + SOON_NANOS));

            Shot stopped = wall.shoot();
            assertThat(has(stopped, new Rect(0, 0, 640, 180), Theme.LIVE)).isFalse();
            assertThat(stopped.at(20, 170)).isEqualTo(Theme.ALERT & 0xFFFFFF);

            awaitRedraw(wall, () -> wall.screen.running().renew(TestScreen.inAnHour()));

            assertThat(wall.shoot()).isEqualTo(running);
        }
    }

    @Test
    void suspectTile_hasNoDotAndAnUntouchedMiddle() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 320, 180)) {
            List<Source> sources = wall.showNew(1);
            sources.get(0).sendGrey(320, 180, (x, y) -> 100);
            sources.get(0).caption = new Caption("Door", Caption.Tone.SUSPECT, "Picture not changing", "");

            Shot shot = wall.show(sources);

            assertThat(has(shot, new Rect(0, 0, 320, 180), Theme.LIVE)).isFalse();
            assertThat(has(shot, new Rect(0, 0, 320, 20), Theme.ALERT)).isTrue();
            assertThat(shot.greens(new Rect(80, 45, 160, 90))).containsOnly(100);
        }
    }
}
