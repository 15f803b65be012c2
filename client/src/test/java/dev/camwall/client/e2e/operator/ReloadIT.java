package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class ReloadIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void save_inPlaceByRenameBrokenAndThroughALink_appliesOrComplainsAndSparesUnchangedCameras() throws Exception {
        Cards cards = Cards.start(rig, 4);
        Guard guard = Guard.at(rig, pair(cards, 1));
        Camwall wall = guard.wall();
        Path file = rig.file("wall.yaml");
        guard.seesCards(0, 1);
        String third =
                Files.readString(file).replace(cards.get(1).url(), cards.get(3).url());

        pair(cards, 2).save(rig);
        guard.seesCards(0, 2);
        assertThat(wall.metrics().text()).contains("Card 2").doesNotContain("Card 1");
        Patience.eventually(() -> assertThat(cards.get(1).teardowns()).isOne());

        Files.move(Files.writeString(rig.file("draft"), third + "colck: true\n"), file, StandardCopyOption.ATOMIC_MOVE);
        guard.sees(window ->
                assertThat(window.part(0, 0, 1, 0.03).shareOf(Pixels.WARNING)).isGreaterThan(0.7));
        guard.seesCards(0, 2);
        assertThat(wall.metrics().value("camwall_config_last_reload_successful"))
                .isZero();
        assertThat(wall.process().err()).contains("wall.yaml:7", "colck");

        Path real = Files.writeString(rig.file("real.yaml"), third);
        Files.move(Files.createSymbolicLink(rig.file("link"), real), file, StandardCopyOption.ATOMIC_MOVE);
        guard.seesCards(0, 3);
        guard.sees(window ->
                assertThat(window.part(0, 0, 1, 0.03).has(Pixels.WARNING)).isFalse());
        Files.writeString(
                real,
                third
                        + "layouts: [{name: One, grid: 1x1, tiles: [Card 0]}]\nscreens: [{layout: One}, {layout: One}]\n");
        Patience.eventually(() -> assertThat(wall.metrics().value("camwall_tiles_drawn_total", "screen=\"2\""))
                .isGreaterThan(10));
        Files.writeString(real, third);
        Patience.eventually(
                () -> assertThat(guard.desktop().run("wmctrl", "-l")).hasLineCount(1));
        guard.seesCards(0, 3);

        Metrics metrics = wall.metrics();
        assertThat(metrics.value("camwall_config_last_reload_successful")).isOne();
        assertThat(metrics.text()).doesNotContain("screen=\"2\"");
        assertThat(cards.get(0).plays()).isOne();
        assertThat(metrics.dropped("Card 0", "hidden") + metrics.dropped("Card 0", "no_key_frame"))
                .isZero();
    }

    @Test
    void save_withoutItsUsers_opensTheWallAndSaysSo() throws Exception {
        Camwall wall = Camwall.headless(
                rig,
                new WallFile().camera("Gate", "pattern:bars").with("users: [{name: Anna, role: admin, token: key}]"));
        assertThat(wall.send("GET", "/api/cameras", "").statusCode()).isEqualTo(401);

        new WallFile().camera("Gate", "pattern:bars").save(rig);

        Patience.eventually(() -> assertThat(
                        wall.json("/api/history?kind=trouble&outcome=open").findValuesAsText("text"))
                .contains("The file no longer has users or http.token, so anybody on this computer is an operator."));
    }

    private static WallFile pair(Cards cards, int second) {
        return new WallFile().camera(cards.get(0)).camera(cards.get(second));
    }
}
