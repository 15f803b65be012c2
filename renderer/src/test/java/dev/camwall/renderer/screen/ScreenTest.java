package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Caption.Tone;
import dev.camwall.renderer.screen.TestScreen.Shot;
import dev.camwall.renderer.screen.TestScreen.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScreenTest {
    private static final int BACKGROUND = Theme.BACKGROUND & 0xFFFFFF;

    @ParameterizedTest
    @EnumSource
    void picture_narrowerThanItsTile_isUprightAndCentredBetweenBars(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            wall.showNew(1).get(0).sendGrey(240, 180, (x, y) -> 40 + (x < 500 ? 0 : 60) + (y < 500 ? 0 : 120));
            Shot shot = wall.shoot();
            assertThat(List.of(shot.green(40, 0), shot.green(279, 0), shot.green(40, 100), shot.green(279, 160)))
                    .containsExactly(40, 100, 160, 220);
            assertThat(List.of(shot.at(39, 90), shot.at(280, 90))).containsOnly(BACKGROUND);
        }
    }

    @ParameterizedTest
    @EnumSource
    void picture_thatChangesShape_leavesNothingOfTheOldOne(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            Source source = wall.showNew(1).get(0);
            source.sendGrey(320, 180, (x, y) -> 200);
            source.sendGrey(90, 180, (x, y) -> 100);
            assertThat(wall.shoot().greens(new Rect(0, 0, 114, 180))).containsOnly(BACKGROUND >> 8 & 255);
        }
    }

    @ParameterizedTest
    @EnumSource
    void frames_forOneTileOfSixteen_drawOnlyThatTileAndAllocateNothing(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 640, 360)) {
            List<Source> sources = wall.showNew(16);
            sources.forEach(source -> source.sendGrey(160, 90, (x, y) -> 50));
            Shot before = wall.shoot();
            int drawn = wall.tilesDrawn.get();
            long allocations = wall.screens.textures().allocations();
            for (int frame = 1; frame <= 20; frame++) {
                int grey = 200 + frame;
                sources.get(5).sendGrey(160, 90, (x, y) -> grey);
            }
            Shot after = wall.shoot();
            assertThat(wall.tilesDrawn.get() - drawn).isEqualTo(20);
            assertThat(wall.screens.textures().allocations()).isEqualTo(allocations);
            assertThat(after.green(240, 135)).isEqualTo(220);
            Rect lowerHalf = new Rect(0, 180, 640, 180);
            assertThat(after.greens(lowerHalf).toArray())
                    .isEqualTo(before.greens(lowerHalf).toArray());
        }
    }

    @ParameterizedTest
    @EnumSource
    void label_ofALiveTile_isTranslucentAndKeepsOutOfTheMiddle(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            List<Source> sources = wall.showNew(1);
            sources.get(0).caption =
                    Caption.live("A very long name that would run out of its tile ".repeat(2), "Reduced");
            wall.show(sources);
            sources.get(0).sendGrey(320, 180, (x, y) -> 150);
            Shot first = wall.shoot();
            sources.get(0).sendGrey(320, 180, (x, y) -> 150);
            Rect label = new Rect(0, 150, 270, 30);
            assertThat(first.greens(new Rect(0, 45, 320, 90))).containsOnly(150);
            assertThat(first.greens(new Rect(0, 0, 80, 30)).max().orElseThrow()).isGreaterThan(180);
            assertThat(first.greens(new Rect(317, 0, 3, 165))).containsOnly(150);
            assertThat(first.greens(label).min().orElseThrow()).isBetween(50, 70);
            assertThat(first.greens(label).max().orElseThrow()).isGreaterThan(220);
            assertThat(wall.shoot()).isEqualTo(first);
        }
    }

    @ParameterizedTest
    @EnumSource
    void alert_overAPicture_dimsItToHalfUnderABannerUntilLiveAgain(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            List<Source> sources = wall.showNew(1);
            Source source = sources.get(0);
            source.sendGrey(320, 180, (x, y) -> 160);
            Shot live = wall.shoot();
            source.caption = new Caption("Door", Tone.ALERT, "no answer", "last picture 3 s ago");
            wall.show(sources);
            source.caption = new Caption("Door", Tone.ALERT, "no answer", "last picture 4 s ago");
            Shot down = wall.show(sources);
            assertThat(down.green(160, 25)).isCloseTo(80, within(1));
            assertThat(down.at(10, 80)).isEqualTo(0xFFC233);
            assertThat(down.greens(new Rect(60, 70, 200, 16)).min().orElseThrow())
                    .isLessThan(40);
            source.caption = Caption.live("Door", "");
            assertThat(wall.show(sources)).isEqualTo(live);
        }
    }

    @ParameterizedTest
    @EnumSource
    void corner_overATile_movesItsMarkAloneAndSurvivesTheTilesFrames(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            List<Source> sources = wall.showNew(1);
            sources.get(0).sendGrey(320, 180, (x, y) -> 120);
            Shot first = wall.shoot();
            int drawn = wall.tilesDrawn.get();
            wall.pulse++;
            Shot moved = wall.show(sources);
            assertThat(wall.tilesDrawn.get()).isEqualTo(drawn);
            assertThat(first.green(287, 174) - moved.green(287, 174)).isGreaterThan(150);
            assertThat(moved.green(296, 174) - first.green(296, 174)).isGreaterThan(150);
            wall.alert = "2 down";
            Shot alerted = wall.show(sources);
            assertThat(alerted.at(278, 178)).isEqualTo(0xFFC233);
            sources.get(0).sendGrey(320, 180, (x, y) -> 120);
            assertThat(wall.shoot()).isEqualTo(alerted);
            wall.alert = "";
            assertThat(wall.show(sources)).isEqualTo(moved);
        }
    }

    @Test
    void tile_thatLeavesTheScene_givesItsTexturesToTheNext() {
        try (TestScreen wall = new TestScreen(RenderPath.SHADER, 320, 180)) {
            Source first = wall.showNew(1).get(0);
            first.sendGrey(320, 180, (x, y) -> 200);
            long allocations = wall.screens.textures().allocations();
            Source second = wall.showNew(1).get(0);
            assertThat(wall.shoot().at(160, 40)).isEqualTo(Theme.PANEL & 0xFFFFFF);
            second.sendGrey(320, 180, (x, y) -> 100);
            assertThat(wall.screens.textures().allocations()).isEqualTo(allocations);
            assertThat(first.takesCudaFrames()).isFalse();
        }
    }

    @Test
    void tile_thatGrows_keepsItsPictureAndAsksForABetterOne() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 320, 180)) {
            Source source = wall.showNew(4).get(0);
            source.sendGrey(320, 180, (x, y) -> 200);
            int asked = source.wanted.get();
            assertThat(wall.show(List.of(source)).green(300, 100)).isEqualTo(200);
            assertThat(source.wanted.get()).isEqualTo(asked + 1);
            assertThat(source.presented.get()).isOne();
        }
    }

    @Test
    void captions_withMoreGlyphsThanTheAtlasHolds_stillDrawRight() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 1280, 720)) {
            List<Source> sources = wall.showNew(1);
            Caption plain = new Caption("Door", Tone.ALERT, "no answer", "");
            sources.get(0).caption = plain;
            Shot first = wall.show(sources);
            for (int letter = 0x100; letter < 0x580; letter += 12) {
                StringBuilder words = new StringBuilder();
                for (int i = 0; i < 12; i++) {
                    words.append((char) (letter + i));
                }
                sources.get(0).caption = new Caption("Door", Tone.ALERT, words.toString(), words.toString());
                wall.post(sources);
                wall.screen.snapshot().join().close();
            }
            sources.get(0).caption = plain;
            assertThat(wall.show(sources).equals(first)).isTrue();
        }
    }

    @Test
    void repaintMarks_outlineOnlyTheTileThatWasDrawnAgain() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 322, 90)) {
            wall.showsRepaints = true;
            List<Source> sources = wall.showNew(2);
            sources.forEach(source -> source.sendGrey(160, 90, (x, y) -> 90));
            Shot before = wall.shoot();

            sources.get(0).sendGrey(160, 90, (x, y) -> 90);

            Shot after = wall.shoot();
            assertThat(after.at(80, 0)).isNotIn(before.at(80, 0), 0x5A5A5A);
            assertThat(after.at(240, 0)).isEqualTo(before.at(240, 0));
            wall.showsRepaints = false;
            assertThat(wall.show(sources).at(80, 0)).isEqualTo(0x5A5A5A);
        }
    }
}
