package dev.camwall.client.e2e.story;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** An installer who writes no YAML sets a site up in a browser. The keyboard only fills in text. */
@Tag("slow")
class NewSiteIT {
    private static final int MASKED = 0x303030;
    private static final String PASSWORD = "correct ${horse} #9";

    @RegisterExtension
    final Rig rig = new Rig();

    private Chromium page;

    @Test
    void setUp_fromNoFile_givesAWallThatOutlastsARestart() throws Exception {
        Cards cards = Cards.start(rig, 2);
        Child first = start("setup");
        page = new Chromium(rig, 1200, 1000);
        page.open(first.awaitOutput("(http://\\S+/setup#link=\\S+)\\s"));

        addCameras(cards);
        maskTheGate();
        arrangeALayout();
        page.clickOn("a[href='#users']");
        addUser("Installer", "admin");
        addUser("Night shift", "operator");
        eventually(this::assertWallIsAsSetUp);
        first.terminate();
        assertThat(first.exitStatus()).isZero();

        Child second = start("run");
        page.open(second.awaitOutput("Listening on (http://\\S+)\\s") + "/setup");
        page.type("[name=name]", "Night shift");
        page.type("[name=password]", PASSWORD);
        page.click("Sign in");
        page.sees("cw-account .name", "Night shift");

        eventually(this::assertWallIsAsSetUp);
        assertThat(page.evaluate("fetch('api/config').then(reply => reply.status)")
                        .asInt())
                .isEqualTo(403);
        assertThat(Files.readString(rig.file("wall.yaml")) + first.output() + second.output())
                .doesNotContain("horse");
    }

    private Child start(String command) throws Exception {
        String file = rig.file("wall.yaml").toString();
        return Camwall.command(
                rig, Map.of(), command, file, "--headless", "--size", "960x540", "--listen", "127.0.0.1:0");
    }

    private void addCameras(Cards cards) {
        page.click("Add cameras");
        page.click("Paste URLs");
        page.type("dialog textarea", cards.get(0).url() + "\n" + cards.get(1).url());
        page.click("Try");
        eventually(() -> assertThat(page.texts("dialog li img")).hasSize(2));
        page.type("dialog li:nth-of-type(1) input:not([type=checkbox])", "Gate");
        page.type("dialog li:nth-of-type(2) input:not([type=checkbox])", "Yard");
        page.click("Add 2 cameras");
        page.sees("cw-camera-list .name", "Gate", "Yard");
        page.sees("cw-camera-list .tag", "live", "live");
    }

    private void maskTheGate() throws Exception {
        page.click("Picture");
        page.sees(".whole [role=status] .tag", "Live");
        page.dragAcross("cw-figure-overlay", 0.2, 0.2, 0.8, 0.8);
        page.click("Save");
        page.sees("dialog");
    }

    private void arrangeALayout() throws Exception {
        page.clickOn("a[href='#layouts']");
        page.click("New layout");
        page.drag("[data-item=Gate]", "[data-tile='1']");
        page.drag("[data-item=Yard]", "[data-tile='2']");
        page.click("Save");
        page.sees("[data-unsaved]");
    }

    private void addUser(String name, String role) {
        page.click("Add a user");
        page.type("dialog [name=name]", name);
        page.clickOn("dialog [name=role][value=" + role + "]");
        page.type("dialog [name=chosen]", PASSWORD);
        page.type("dialog [name=again]", PASSWORD);
        page.click("Save");
        page.sees("dialog");
    }

    private void assertWallIsAsSetUp() throws Exception {
        Pixels wall = page.fetchPng("snapshot.png");
        Pixels gate = wall.tile(1, 4).picture(Cards.ASPECT);
        gate.middle().assertColour(MASKED);
        assertThat(gate.has(Cards.colour(0))).isTrue();
        wall.tile(2, 4).picture(Cards.ASPECT).middle().assertColour(Cards.colour(1));
        assertThat(wall.tile(0, 4).has(Cards.colour(0))).isFalse();
    }
}
