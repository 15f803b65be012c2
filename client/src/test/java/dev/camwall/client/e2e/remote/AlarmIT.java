package dev.camwall.client.e2e.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.renderer.overlay.Theme;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class AlarmIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void alarms_raisedAnsweredAndCutOffByAKill_showChimeSaveAClipAndComeBack() throws Exception {
        Cards cards = Cards.start(rig, 5);
        WallFile file = cards.file()
                .with(
                        "layouts:",
                        "  - {name: A, grid: 2x2, tiles: [Card 0, Card 1, Card 2, {role: alarm}]}",
                        "  - {name: B, grid: 1x1, tiles: [Card 1]}",
                        "alarms: {clip: {before: 1s, after: 1s}}",
                        "evidence: {folder: saved}");
        Path heard = rig.file("heard.wav");
        Path sound = Files.writeString(
                rig.file("alsoft.conf"),
                "drivers=wave\nchannels=mono\nsample-type=int16\n[wave]\nfile=" + heard + "\n");
        Guard guard = Guard.at(rig, Map.of("ALSOFT_CONF", sound.toString()), file);
        Camwall wall = guard.wall();
        wall.awaitFrames("Card 0", 3);

        wall.json("POST", Camwall.pathOf("Card 0") + "/alarm", "{\"text\": \"<b>\\nINFO forged\"}");
        wall.json("POST", Camwall.pathOf("Card 4") + "/alarm", "{\"priority\": 5}");
        guard.seesCards(0, 1, 2, 4);
        guard.sees(window -> {
            assertThat(window.part(0, 0, 0.5, 0.04).shareOf(Theme.ALARM)).isGreaterThan(0.6);
            assertThat(IntStream.range(0, 4)
                            .filter(tile -> window.tile(tile, 4)
                                    .part(0.01, 0.3, 0.05, 0.6)
                                    .has(Theme.ALARM)))
                    .containsExactly(0, 3);
        });
        Patience.eventually(() -> assertThat(heard).exists().binaryContent().contains(50, -50));
        Patience.eventually(() -> assertThat(wall.json("/api/history").findValuesAsText("outcome"))
                .containsExactlyInAnyOrder("open", "open", "saved", "saved"));
        guard.click(0.93, 0.02);
        guard.seesCards(0, 1, 2, 0);
        guard.press("h");
        guard.sees(window -> assertThat(window.part(0.02, 0.3, 0.25, 0.9).shareOf(Theme.SHEET))
                .isGreaterThan(0.7));
        guard.press("Escape", "2");
        guard.seesCards(1);
        assertThat(wall.process().err()).contains("Alarm on Card 0: <b> INFO forged");

        Patience.eventually(
                () -> assertThat(rig.run(Map.of(), "sh", "-c", "grep -aho '.layout.:.B.' state/camwall/*.db-wal; true"))
                        .contains("\"layout\":\"B\""));
        wall.process().kill();
        Camwall again = Camwall.headless(rig, file);
        assertThat(again.alarmTexts()).containsExactly("<b>\nINFO forged");
        assertThat(again.json("/api/view").get("layout").asText()).isEqualTo("B");
        assertThat(again.json("/api/history").findValuesAsText("outcome"))
                .containsExactlyInAnyOrder("open", "acknowledged", "saved", "saved", "recovered");
    }
}
