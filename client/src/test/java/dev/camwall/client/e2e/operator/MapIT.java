package dev.camwall.client.e2e.operator;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.rig.Patience.throughout;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.renderer.overlay.Theme;
import java.awt.Color;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The plan is {@link Quarters}, 40 m by 30 m, in the window's left half. A camera in its middle is in the tile's. */
@Tag("slow")
class MapIT {
    private static final String BESIDE_A_HOTSPOT =
            "layouts: [{name: A, grid: 2x1, tiles: [{role: map, view: top}, {role: hotspot}]}]";

    @RegisterExtension
    final Rig rig = new Rig();

    private static WallFile site(Cards cards, String groundCameras, String layouts) {
        return cards.file()
                .with(
                        "map:",
                        " floors:",
                        " - name: Ground",
                        "   file: plan.png",
                        "   width: 40",
                        "   cameras:",
                        "   " + groundCameras,
                        " - {name: Roof, file: roof.png, width: 40, cameras: [{camera: Card 2, at: [20, 15]}]}",
                        layouts);
    }

    private static void seesInHotspot(Guard guard, int card) {
        guard.sees(window -> window.part(0.65, 0.45, 0.85, 0.55).assertColour(Cards.colour(card)));
    }

    /** A plan is dimmed to four fifths, so that markers stand out. */
    private static int onPlan(int quarter) {
        Color paper = new Color(Quarters.colour(quarter));
        return ((paper.getRed() * 4 / 5) << 16) | ((paper.getGreen() * 4 / 5) << 8) | (paper.getBlue() * 4 / 5);
    }

    private static void seesPlan(Guard guard) {
        guard.sees(window -> {
            window.part(0.08, 0.32, 0.12, 0.36).assertColour(onPlan(0));
            window.part(0.38, 0.66, 0.42, 0.7).assertColour(onPlan(3));
        });
    }

    @Test
    void marker_clickedDraggedAndSaved_callsItsCameraUpFromItsNewPlace() throws Exception {
        Quarters.encoded(rig, "plan.png", 1, "");
        Cards cards = Cards.start(rig, 3);
        Guard guard = Guard.at(rig, site(cards, "- {camera: Card 1, at: [20, 15], range: 3}", BESIDE_A_HOTSPOT));
        seesPlan(guard);

        guard.click(0.25, 0.5);
        seesInHotspot(guard, 1);

        guard.rightClick(0.4, 0.1);
        guard.press("Down", "Down", "Down", "Down", "Down", "Return");
        guard.holdButton(0.25, 0.5);
        eventually(() -> {
            guard.point(0.34, 0.41);
            guard.point(0.35, 0.4);
            assertThat(guard.desktop().wall().part(0.33, 0.37, 0.37, 0.43).has(Theme.ACCENT))
                    .isTrue();
        });
        guard.releaseButton();
        guard.press("y", "Return");
        eventually(() -> assertThat(Files.readString(rig.file("wall.yaml")))
                .containsPattern("- \\{camera: Card 1, at: \\[2[89][.\\d]*, (19|20)[.\\d]*, 2.5], range: 3}"));

        guard.press("Escape");
        guard.press("Home");
        eventually(() -> {
            guard.click(0.35, 0.4);
            guard.desktop().wall().part(0.65, 0.45, 0.85, 0.55).assertColour(Cards.colour(1));
        });
    }

    @Test
    void floor_whoseFileIsMissing_leavesTheOtherTilesLiveAndAppearsWithIt() throws Exception {
        Quarters.encoded(rig, "plan.png", 1, "");
        Guard guard = Guard.at(rig, site(Cards.start(rig, 3), "- {camera: Card 1, at: [20, 15]}", BESIDE_A_HOTSPOT));
        seesPlan(guard);
        guard.click(0.25, 0.5);

        guard.press("n");
        guard.sees(
                window -> assertThat(window.part(0, 0, 0.5, 1).has(onPlan(0))).isFalse());
        guard.wall().awaitFrames("Card 1", 10);

        Files.copy(rig.file("plan.png"), rig.file("roof.png"));
        seesPlan(guard);
        guard.click(0.25, 0.5);
        seesInHotspot(guard, 2);
    }

    @Test
    void map_leftAlone_isNotDrawnUntilAnAlarmPulses() throws Exception {
        Quarters.encoded(rig, "plan.png", 1, "");
        Camwall wall = Camwall.headless(
                rig,
                site(
                        Cards.start(rig, 3),
                        "- {camera: Card 1, at: [20, 15]}",
                        "layouts: [{name: A, grid: 1x1, tiles: [{role: map}]}]"));
        wall.awaitStates("idle", "idle", "idle");
        eventually(() -> assertThat(wall.snapshot().has(onPlan(0))).isTrue());

        eventually(() -> {
            double drawn = tilesDrawn(wall);
            throughout(
                    Duration.ofMillis(1500), () -> assertThat(tilesDrawn(wall)).isEqualTo(drawn));
        });
        double still = tilesDrawn(wall);
        wall.json("POST", Camwall.pathOf("Card 1") + "/alarm", "{\"text\": \"Door\"}");

        eventually(() -> assertThat(tilesDrawn(wall)).isGreaterThan(still + 10));
    }

    private static double tilesDrawn(Camwall wall) throws Exception {
        return wall.metrics().value("camwall_tiles_drawn_total", "screen=\"1\"");
    }
}
