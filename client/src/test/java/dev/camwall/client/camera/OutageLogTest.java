package dev.camwall.client.camera;

import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Readings;
import dev.camwall.client.camera.stream.StreamKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OutageLogTest {
    private final List<String> lines = new ArrayList<>();
    private final OutageLog log = new OutageLog(lines::add, lines::add);

    private void at(long second, State state, String cause, long ageSeconds) {
        Verdict verdict = new Verdict(state, cause, cause + ": why");
        log.update(
                new CameraStatus(
                        "Door",
                        verdict,
                        Set.of(),
                        Duration.ofSeconds(ageSeconds),
                        StreamKind.MAIN,
                        null,
                        0,
                        Readings.VALIDITY,
                        Duration.ZERO),
                second * SECOND);
    }

    @Test
    void outage_throughManyStates_isTwoLinesWithItsLengthFromTheLastPicture() {
        at(10, State.LIVE, "", 0);
        at(12, State.STALE, "no answer", 2);
        at(15, State.OFFLINE, "connection lost", 5);
        at(18, State.OFFLINE, "refused", 8);
        at(90, State.STALE, "waiting for a key frame", 80);
        at(92, State.LIVE, "", 0);
        at(93, State.LIVE, "", 0);
        assertThat(lines).containsExactly("Door is down: no answer: why", "Door is back after 1 min 22 s (refused)");
    }
}
