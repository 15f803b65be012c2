package dev.camwall.protocol.retry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BackoffTest {
    @Test
    void after_aRecording_waitsSecondsAndThenAboutTen() {
        Backoff backoff = new Backoff(new Random(1));
        assertThat(backoff.after(Cause.NOT_LIVE, Duration.ZERO))
                .isBetween(Duration.ofMillis(2800), Duration.ofSeconds(4));
        backoff.after(Cause.NOT_LIVE, Duration.ZERO);
        assertThat(backoff.after(Cause.NOT_LIVE, Duration.ZERO))
                .isBetween(Duration.ofSeconds(7), Duration.ofSeconds(10));
    }

    @Test
    void onBeat_movesOnlyLongWaits_andNeverLater() {
        assertThat(Backoff.onBeat(Duration.ofMillis(2400), -30_000_000)).hasMillis(2280);
        assertThat(Backoff.onBeat(Duration.ofMillis(2300), 110_000_000)).hasMillis(2140);
        assertThat(Backoff.onBeat(Duration.ofMillis(300), 110_000_000)).hasMillis(300);
    }
}
