package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.client.e2e.story.Stories;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A real process that is paused, killed and closed. */
@Tag("slow")
class GapsIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private static List<String> rows(Camwall wall) throws Exception {
        return wall.json("/api/history")
                .valueStream()
                .map(row -> String.join(
                        "|",
                        row.get("kind").asText(),
                        row.get("camera").asText(),
                        row.get("text").asText()))
                .toList();
    }

    @Test
    void wall_pausedKilledAndClosed_recordsEachGapAndBlamesNoCamera() throws Exception {
        WallFile file = new WallFile().camera(Cards.start(rig, 1).get(0), Stories.USUAL);
        Camwall paused = Camwall.headless(rig, file);
        paused.awaitAllLive();

        rig.run(
                Map.of(),
                "sh",
                "-c",
                "kill -STOP $0; sleep 7; kill -CONT $0",
                String.valueOf(paused.process().pid()));

        eventually(() ->
                assertThat(rows(paused)).singleElement().asString().matches("gap\\|\\|For \\d+ s the wall was paused"));
        paused.awaitAllLive();
        paused.awaitFrames("Card 0", 50);
        assertThat(paused.process().err()).contains("the wall was paused").doesNotContain("is down");

        eventually(() -> rig.run(Map.of(), "grep", "-rq", "was paused", "state"));
        paused.process().kill();
        Camwall closed = Camwall.headless(rig, file);
        closed.awaitAllLive();
        closed.process().terminate();
        assertThat(closed.process().exitStatus()).isZero();

        assertThat(rows(Camwall.headless(rig, file)))
                .map(row -> row.replaceFirst("gap\\|\\|For \\d+ s the wall was ", ""))
                .containsExactly("paused", "off after a crash or a power cut", "off");
    }
}
