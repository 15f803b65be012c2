package dev.camwall.client.camera.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Two workers, and twenty warm cameras that each take a tenth of one. */
class HiddenWatchingTest {
    private static final long TICK_NANOS = 100_000_000;

    private final DecodeLoad load = new DecodeLoad(2, 0);
    private final HiddenWatching watching = new HiddenWatching(0);
    private final List<WatchClaim> claims =
            Stream.generate(WatchClaim::new).limit(20).toList();
    private long now;
    private long busyNanos;
    private boolean tileWaits;
    private int changes;
    private boolean mainStreamsSawOverload;

    HiddenWatchingTest() {
        for (WatchClaim claim : claims) {
            claim.configure(true, claim == claims.get(19));
            claim.isExtra = true;
            claim.cost = 0.1;
        }
        watching.serve(claims);
    }

    private long granted() {
        return claims.stream().filter(WatchClaim::isGranted).count();
    }

    private void run(int seconds, double workersForTiles) {
        for (int tick = 0; tick < 10 * seconds; tick++) {
            long before = granted();
            now += TICK_NANOS;
            busyNanos += (long) (TICK_NANOS * Math.min(2, workersForTiles + 0.1 * (double) before));
            load.update(busyNanos, () -> 0, now);
            if (watching.update(load, tileWaits, now)) {
                load.onRelieved();
            }
            mainStreamsSawOverload |= load.isOverloaded();
            changes += granted() == before ? 0 : 1;
        }
    }

    @Test
    void cameras_moreThanFit_fillHalfTheTimeWithThoseThatAlarmFirstAndStay() {
        run(30, 0.35);
        changes = 0;
        run(600, 0.35);

        assertThat(granted()).isEqualTo(6);
        assertThat(claims.get(19).isGranted()).isTrue();
        assertThat(changes).isZero();
    }

    @Test
    void tiles_thatNeedTheTime_getItWithNoMainStreamLostAndLaterGiveItBack() {
        run(30, 0.35);
        run(10, 1.7);
        assertThat(granted()).isZero();
        assertThat(mainStreamsSawOverload).isFalse();

        run(40, 0.35);
        assertThat(granted()).isEqualTo(6);
    }

    @Test
    void tile_refusedItsMainStream_endsAllWatchingWhileItWaits() {
        run(30, 0.35);
        tileWaits = true;
        run(2, 0.35);
        assertThat(granted()).isZero();
        run(100, 0.35);
        assertThat(granted()).isZero();
    }
}
