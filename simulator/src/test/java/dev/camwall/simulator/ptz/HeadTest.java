package dev.camwall.simulator.ptz;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeadTest {
    private static final long SECOND = 1_000_000_000;

    private long now = -3 * SECOND;
    private final Head head = new Head(List.of(), () -> now);

    @Test
    void drive_intoItsEnds_staysThereAndGoesOnPushing() {
        head.drive(new Ptz(1, -0.5, -1), Head.UNTIL_STOPPED);
        now += SECOND;
        assertThat(head.position()).isEqualTo(new Ptz(0.5, -0.25, 0));
        now += 100 * SECOND;
        assertThat(head.position()).isEqualTo(new Ptz(1, -1, 0));
        assertThat(head.velocity()).isEqualTo(new Ptz(1, -0.5, -1));

        head.drive(new Ptz(-1, 0, 0), Duration.ofSeconds(1));
        now += 2 * SECOND;
        assertThat(head.position()).isEqualTo(new Ptz(0.5, -1, 0));
        assertThat(head.isMoving()).isFalse();
    }

    @Test
    void goTo_atItsSpeeds_stopsEachAxisOnArrival() {
        head.goTo(new Ptz(-0.5, 0.5, 1), new Ptz(1, 0.25, 0));
        now += 2 * SECOND;
        assertThat(head.position()).isEqualTo(new Ptz(-0.5, 0.25, 0));
        assertThat(head.velocity()).isEqualTo(new Ptz(0, 0.25, 0));
    }
}
