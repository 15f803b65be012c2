package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class LookIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void enlargeAndZoom_cameraWithASubStream_takeTheMainOneUntilEscape() throws Exception {
        CameraSpec sub = CameraSpec.testCard("", Cards.colour(0));
        SimulatedCamera door = rig.own(Simulator.start(
                        Rig.FREE_PORT,
                        List.of(CameraSpec.testCard("Door", Cards.colour(4))
                                .withSize(128, 72)
                                .withSubStream(sub))))
                .cameras()
                .get(0);
        Cards cards = Cards.start(rig, 4);
        Guard guard = Guard.at(
                rig,
                new WallFile()
                        .camera(door, "sub_url: " + door.subUrl())
                        .camera(cards.get(1))
                        .camera(cards.get(2))
                        .camera(cards.get(3)));
        guard.seesCards(0, 1, 2, 3);

        guard.doubleClick(0.2, 0.3);
        guard.seesCards(4);
        guard.wall().awaitStates("live", "idle", "idle", "idle");
        guard.press("Right");
        guard.seesCards(1);
        guard.press("Escape");
        guard.seesCards(0, 1, 2, 3);

        guard.wheelUp(0.2, 0.3, 2);
        guard.seesCards(4, 1, 2, 3);
        assertThat(cards.get(2).plays()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void framingZoomAndPan_onAStillPicture_showTheRightQuarters(String renderer) throws Exception {
        Quarters.encoded(rig, "quarters.png", 1, "");
        String url = "file:quarters.png";
        Guard guard = Guard.at(
                rig,
                new WallFile()
                        .camera("Plain", url, "fit: stretch")
                        .camera("Turned", url, "rotate: 90", "fit: stretch")
                        .camera("Mirrored", url, "mirror: true", "fit: cover")
                        .camera("Cropped", url, "crop: {x: 0.5}", "fit: stretch"),
                "--renderer",
                renderer);
        guard.sees(window -> {
            assertQuarters(window.tile(0, 4), 0, 1, 2, 3);
            assertQuarters(window.tile(1, 4), 2, 0, 3, 1);
            assertQuarters(window.tile(2, 4), 1, 0, 3, 2);
            assertQuarters(window.tile(3, 4), 1, 1, 3, 3);
        });

        guard.press("Return");
        guard.sees(window -> assertQuarters(window, 0, 1, 2, 3));
        guard.wheelUp(0.1, 0.2, 6);
        guard.sees(window -> {
            assertQuarters(window, 0, 0, 0, 0);
            Pixels inset = window.part(0.8, 0.65, 1, 0.96);
            assertThat(List.of(Quarters.colour(1), Quarters.colour(2), Quarters.colour(3), Theme.ACCENT))
                    .allMatch(inset::has);
        });
        for (int i = 0; i < 3; i++) {
            guard.drag(0.95, 0.4, 0.02, 0.4 + 0.02 * i);
        }
        guard.sees(window -> assertQuarters(window, 1, 1, 1, 1));
        guard.press(Collections.nCopies(24, "ctrl+Down").toArray(String[]::new));
        guard.sees(window -> assertQuarters(window, 3, 3, 3, 3));
        guard.press("Escape");
        guard.sees(window -> assertQuarters(window.tile(0, 4), 0, 1, 2, 3));
    }

    private static void assertQuarters(Pixels tile, int... quarters) {
        for (int i = 0; i < 4; i++) {
            tile.tile(i, 4).part(0.05, 0.4, 0.5, 0.6).assertColour(Quarters.colour(quarters[i]));
        }
    }
}
