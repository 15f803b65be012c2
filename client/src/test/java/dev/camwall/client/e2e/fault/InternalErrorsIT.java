package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Debugger;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Makes one part of a running wall throw at a time. */
@Tag("slow")
class InternalErrorsIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private Camwall wall;

    private void awaitShown(String part) throws Exception {
        wall.process().awaitOutput("(Internal error in " + part + ")");
        wall.awaitFrames("Card 0", 10);
        assertThat(wall.health()).isEqualTo(200);
    }

    @Test
    void bug_inAnyPart_costsOnlyThatPartAndIsShown() throws Throwable {
        Cards cards = Cards.start(rig, 3);
        WallFile file = new WallFile().camera(cards.get(0)).camera(cards.get(1));
        Guard guard = Guard.at(rig, Debugger.ENVIRONMENT, file);
        wall = guard.wall();
        wall.awaitAllLive();
        Debugger debugger = new Debugger(rig, wall);

        debugger.throwOnce("wall.CameraTiles", "tiles", () -> {});
        awaitShown("a screen");
        guard.sees(window -> {
            assertThat(window.part(0, 0, 1, 0.03).shareOf(Pixels.WARNING)).isGreaterThan(0.5);
            assertThat(window.has(Pixels.LIVE)).isTrue();
        });

        debugger.throwOnce("ui.Keys", "type", () -> guard.press("c"));
        awaitShown("the controls");

        debugger.throwOnce("alarm.Outages", "update", () -> {});
        awaitShown("the alarms");

        debugger.throwOnce("camera.stream.StreamSwitcher", "update", () -> {});
        awaitShown("a camera");

        Child[] order = new Child[1];
        debugger.throwOnce(
                "alarm.Alarms",
                "raise",
                () -> order[0] = rig.start(
                        Map.of("no_proxy", "*"),
                        List.of(
                                "curl",
                                "-s",
                                "-w",
                                "%{http_code}",
                                "-X",
                                "POST",
                                "http://127.0.0.1:" + wall.port() + "/api/cameras/Card%200/alarm")));
        awaitShown("a command");
        assertThat(order[0].awaitOutput("(\\d{3})$")).isEqualTo("500");

        debugger.throwOnce("app.store.Settings", "of", () -> {});
        awaitShown("saving the history");
        wall.json("POST", "/api/cameras/Card%200/alarm", "{\"text\": \"after the bug\"}");
        eventually(() -> rig.run(Map.of(), "grep", "-rq", "after the bug", "state"));

        debugger.throwOnce("app.FileWatch", "poll", () -> {});
        awaitShown("watching the file");

        // By then the cameras have been changed, so they must be changed back.
        debugger.throwOnce(
                "wall.ScreenControllers",
                "configure",
                () -> new WallFile().camera(cards.get(0)).camera(cards.get(2)).save(rig));
        eventually(() -> assertThat(wall.metrics().value("camwall_config_last_reload_successful"))
                .isZero());
        assertThat(wall.cameras().findValuesAsText("name")).containsExactly("Card 0", "Card 1");
        assertThat(wall.process().err()).contains("Not reloaded").doesNotContain("Configuration reloaded");
        wall.awaitAllLive();

        wall.json("POST", "/api/reload", "");
        assertThat(wall.cameras().findValuesAsText("name")).containsExactly("Card 0", "Card 2");
        assertThat(wall.metrics().value("camwall_config_last_reload_successful"))
                .isOne();
    }
}
