package dev.camwall.client.camera;

import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FlapDetectorTest {
    private final FlapDetector flaps = new FlapDetector();
    private long now;

    private boolean be(State state, int seconds, boolean watched) {
        boolean flapping = false;
        for (int i = 0; i < seconds; i++) {
            now += SECOND;
            flapping = flaps.update(state, watched, now);
        }
        return flapping;
    }

    private boolean cycle(int down, int up) {
        be(State.OFFLINE, down, true);
        be(State.CONNECTING, 1, true);
        return be(State.LIVE, up, true);
    }

    @Test
    void camera_downThreeTimesInARow_flapsUntilSteady() {
        assertThat(List.of(cycle(7, 2), cycle(7, 2), cycle(7, 2))).containsExactly(false, false, true);
        assertThat(be(State.LIVE, 28, true)).isTrue();
        assertThat(be(State.LIVE, 1, true)).isFalse();
    }

    @Test
    void camera_downOnceAMinute_neverFlaps() {
        assertThat(IntStream.range(0, 10).mapToObj(i -> cycle(3, 57))).containsOnly(false);
    }

    @Test
    void hiddenCamera_thatPassesEveryOtherCheck_flaps() {
        for (int i = 0; i < 3; i++) {
            be(State.OFFLINE, 32, false);
            be(State.IDLE, 32, false);
        }
        assertThat(be(State.IDLE, 260, false)).isTrue();
        assertThat(be(State.IDLE, 10, false)).isFalse();
    }
}
