package dev.camwall.protocol.playback;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RecorderClockTest {
    private final AtomicLong millis = new AtomicLong(1_700_000_000_000L);
    private final AtomicLong aheadMillis = new AtomicLong();
    private final RecorderClock clock = new RecorderClock(
            () -> completedFuture(Optional.of(Instant.ofEpochMilli(millis.getAndAdd(100) + aheadMillis.get())
                    .truncatedTo(ChronoUnit.SECONDS))),
            () -> Instant.ofEpochMilli(millis.get()),
            () -> millis.get() * 1_000_000,
            Runnable::run);

    @Test
    void offset_ofAClockThatIsRightAndThenIsSet_isZeroAndThenHasItsFraction() {
        assertThat(clock.offset().join()).isZero();

        aheadMillis.set(-37_250);
        assertThat(clock.offset().join()).as("while it is fresh").isZero();
        millis.addAndGet(599_900);
        Duration measured = clock.offset().join();
        assertThat(measured.toMillis()).isBetween(-37_400L, -37_100L);

        millis.addAndGet(600_000);
        assertThat(clock.offset().join()).isEqualTo(measured);
    }
}
