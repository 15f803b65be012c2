package dev.camwall.protocol.retry;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class BackoffTest {
    @Test
    void onBeat_movesOnlyLongWaits_andNeverLater() {
        assertThat(Backoff.onBeat(Duration.ofMillis(2400), -30_000_000)).hasMillis(2280);
        assertThat(Backoff.onBeat(Duration.ofMillis(2300), 110_000_000)).hasMillis(2140);
        assertThat(Backoff.onBeat(Duration.ofMillis(300), 110_000_000)).hasMillis(300);
    }
}
