package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.renderer.overlay.Theme;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class ArrangeIT {
    private static final String LAYOUTS = """
        layouts:
          - {name: Four, grid: 2x2, tiles: [Card 0, Card 1, Card 2, Card 3]}
          - {name: Spot, grid: 1+5, tiles: [{role: hotspot}, Card 1, Card 2, {role: empty}, {cycle: [Card 3, Card 4], every: 1s}]}
        """;

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void selectSwapFindAndReset_byMouseAndKeys_moveTheCameras() throws Exception {
        Guard guard = Guard.at(rig, Cards.start(rig, 5).file().with(LAYOUTS));
        guard.seesCards(0, 1, 2, 3);

        guard.click(0.7, 0.3);
        seesSelected(guard, 1);
        guard.press("Down");
        seesSelected(guard, 3);
        guard.press("shift+Left");
        guard.seesCards(0, 1, 3, 2);
        guard.drag(0.2, 0.3, 0.7, 0.3);
        guard.seesCards(1, 0, 3, 2);

        guard.press("f", "D", "space", "4");
        // The preview, at the foot of the side panel.
        guard.sees(window -> window.part(0.15, 0.82, 0.25, 0.88).assertColour(Cards.colour(4)));
        guard.press("Return");
        guard.seesCards(4);
        guard.press("Escape");
        guard.seesCards(1, 0, 3, 2);
        guard.press("f", "4");
        guard.drag(0.1, 0.3, 0.85, 0.3);
        guard.press("Escape");
        guard.seesCards(1, 4, 3, 2);
        guard.press("Delete");
        guard.sees(window -> window.tile(1, 4).part(0.1, 0.6, 0.9, 0.9).assertColour(Theme.EMPTY));
        guard.press("Home");
        guard.seesCards(0, 1, 2, 3);

        guard.press("2");
        guard.click(0.85, 0.22);
        seesInHotspot(guard, 1);
        guard.click(0.85, 0.5);
        seesInHotspot(guard, 2);
        for (int card : new int[] {3, 4, 3}) {
            guard.sees(window -> window.tile(7, 9).part(0.3, 0.3, 0.7, 0.5).assertColour(Cards.colour(card)));
        }
    }

    private static void seesSelected(Guard guard, int tile) {
        guard.sees(window -> assertThat(IntStream.range(0, 4)
                        .filter(each ->
                                window.tile(each, 4).part(0, 0.3, 0.05, 0.6).has(Theme.ACCENT)))
                .containsExactly(tile));
    }

    private static void seesInHotspot(Guard guard, int card) {
        guard.sees(window -> window.part(0.1, 0.2, 0.6, 0.5).assertColour(Cards.colour(card)));
    }

    @Test
    void menuHoverBarHelpClockAndStatistics_openAndClose_leavingNothingBehind() throws Exception {
        Guard guard = Guard.at(rig, Cards.start(rig, 4).file());
        guard.seesCards(0, 1, 2, 3);

        guard.point(0.7, 0.3);
        guard.sees(window -> assertThat(window.part(0.8, 0.02, 0.98, 0.07).shareOf(Cards.colour(1)))
                .isLessThan(0.1));
        guard.click(0.785, 0.045);
        guard.seesCards(1);
        guard.press("Escape", "Escape");

        guard.rightClick(0.6, 0.1);
        guard.sees(window -> assertThat(window.part(0.62, 0.2, 0.85, 0.6).shareOf(Theme.SHEET))
                .isGreaterThan(0.5));
        guard.click(0.65, 0.14);
        guard.seesCards(1);
        guard.press("Escape", "Escape");

        for (String key : List.of("F1", "question")) {
            guard.press(key);
            guard.sees(
                    window -> assertThat(window.middle().shareOf(Theme.SHEET)).isGreaterThan(0.7));
            guard.press("Escape");
            guard.seesCards(0, 1, 2, 3);
        }

        guard.press("c", "i");
        guard.sees(window -> {
            assertThat(window.part(0.44, 0.01, 0.48, 0.04).has(Cards.colour(0)))
                    .as("beside the clock")
                    .isFalse();
            assertThat(window.tile(2, 4).part(0.05, 0.2, 0.3, 0.4).has(Cards.colour(2)))
                    .as("beside the figures")
                    .isFalse();
        });
        guard.press("c", "i");
        guard.sees(window -> window.part(0, 0, 0.35, 0.4).withoutRim().assertColour(Cards.colour(0)));
        guard.sees(window -> window.part(0.51, 0, 0.8, 0.4).withoutRim().assertColour(Cards.colour(1)));

        guard.press("ctrl+q");
        assertThat(guard.wall().process().exitStatus()).isZero();
    }

    @Test
    void tour_runningThenPaused_showsNoTileWithoutItsPictureAndObeysTheKeys() throws Exception {
        Cards cards = Cards.start(rig, 3);
        Guard guard = Guard.at(
                rig,
                cards.file()
                        .with(
                                "layouts:",
                                "  - {name: A, grid: 1x1, tiles: [Card 0]}",
                                "  - {name: B, grid: 1x1, tiles: [Card 1]}",
                                "  - {name: C, grid: 1x1, tiles: [Card 2]}",
                                "tour: {every: 2s}"));
        guard.seesCards(1);

        Set<Integer> seen = new HashSet<>();
        Patience.eventually(() -> {
            Pixels middle = guard.desktop().screen().part(0.5, 0.5, 0.51, 0.502);
            seen.add(IntStream.range(0, 3)
                    .filter(card -> middle.has(Cards.colour(card)))
                    .findFirst()
                    .orElse(-1));
            assertThat(seen).contains(0, 1, 2);
        });
        assertThat(seen).doesNotContain(-1);

        guard.press("1");
        guard.seesCards(0);
        Patience.throughout(
                Duration.ofSeconds(3), () -> guard.desktop().wall().middle().assertColour(Cards.colour(0)));
        guard.press("Prior");
        guard.seesCards(2);
        guard.press("t");
        guard.seesCards(1);
        assertThat(cards.cameras())
                .allSatisfy(camera -> assertThat(camera.plays()).isOne());
    }
}
