package dev.camwall.decoder.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Streams at 25 fps before a model of a decoder, which does so many pictures a second and takes 65 ms to open. */
class HardwareAdmissionTest {
    private static final long MILLI = 1_000_000;
    private static final int FRAME_MILLIS = 40;
    private static final int GOP_MILLIS = 2000;
    private static final int OPEN_MILLIS = 65;
    /** After this wait, a queue starts to give up frames. */
    private static final int SHEDDING_MILLIS = 120;

    private record Unit(HardwareAdmission stream, long queuedMillis) {}

    private final HardwareCapacity capacity = new HardwareCapacity();
    private final List<HardwareAdmission> streams = new ArrayList<>();
    private final Deque<Unit> decoding = new ArrayDeque<>();
    private final Deque<HardwareAdmission> opening = new ArrayDeque<>();
    private long millis;
    private long longestWaitMillis;
    private int moves;
    private long stallMillis;

    private void run(int count, int picturesASecond, int seconds) {
        while (streams.size() < count) {
            streams.add(new HardwareAdmission(capacity));
        }
        double credit = 0;
        for (long end = millis + 1000L * seconds; millis < end; millis++) {
            for (int i = 0; i < count; i++) {
                send(streams.get(i), millis + i * 1237L);
            }
            if (millis % OPEN_MILLIS == 0 && !opening.isEmpty()) {
                opening.remove().onUnitDone(0, millis * MILLI);
            }
            boolean stalled = !opening.isEmpty() && millis % 1000 < stallMillis;
            for (credit = Math.min(1, credit) + (stalled ? 0 : picturesASecond / 1000.0);
                    credit >= 1 && !decoding.isEmpty();
                    credit--) {
                Unit unit = decoding.remove();
                longestWaitMillis = Math.max(longestWaitMillis, millis - unit.queuedMillis);
                unit.stream.onUnitDone((millis - unit.queuedMillis) * MILLI, millis * MILLI);
            }
        }
    }

    private void send(HardwareAdmission stream, long itsMillis) {
        if (itsMillis % GOP_MILLIS == 0 && stream.review(true, millis * MILLI)) {
            moves++;
            if (stream.isOnHardware()) {
                opening.add(stream);
            }
        }
        if (itsMillis % FRAME_MILLIS == 0 && stream.isOnHardware() && !opening.contains(stream)) {
            decoding.add(new Unit(stream, millis));
        }
    }

    private long onHardware() {
        return streams.stream().filter(HardwareAdmission::isOnHardware).count();
    }

    @Test
    void streams_thatFit_allReachTheHardwareAndStay() {
        run(196, 5070, 60);
        assertThat(onHardware()).isEqualTo(196);
        assertThat(moves).isEqualTo(196);
    }

    @Test
    void openingDecoders_thatStallsTheOthers_costsNoRoom() {
        stallMillis = 200;
        run(170, 5070, 30);
        assertThat(onHardware()).isEqualTo(170);
        assertThat(moves).isEqualTo(170);
    }

    @Test
    void newcomers_lateFromTheCpu_costNoRoom() {
        List<HardwareAdmission> late =
                Stream.generate(() -> new HardwareAdmission(capacity)).limit(3).toList();
        late.forEach(stream -> stream.review(true, 0));
        for (long now = 0; now < 900 * MILLI; now += 40 * MILLI) {
            for (HardwareAdmission stream : late) {
                stream.onUnitDone(200 * MILLI, now);
            }
        }
        assertThat(late).noneMatch(stream -> stream.review(true, 900 * MILLI));
        assertThat(new HardwareAdmission(capacity).review(true, 900 * MILLI)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"216, 5070", "300, 5070", "24, 500"})
    void streams_beyondItsCapacity_goToTheCpuBeforeAFrameIsGivenUp(int count, int picturesASecond) {
        // All streams arrive at once, and nothing is known of the decoder yet.
        run(count, picturesASecond, 5);
        assertThat(longestWaitMillis).isLessThan(2 * SHEDDING_MILLIS);
        longestWaitMillis = 0;
        run(count, picturesASecond, 115);
        moves = 0;
        run(count, picturesASecond, 120);
        assertThat(longestWaitMillis).isLessThan(SHEDDING_MILLIS);
        assertThat((double) onHardware()).isBetween(0.9 * picturesASecond / 25, picturesASecond / 25.0 + 2);
        assertThat(moves).as("moves in two minutes").isLessThan(30);
    }

    @Test
    void hardware_thatWasSlowForAWhile_getsItsStreamsBack() {
        run(64, 5070, 20);
        run(64, 1200, 20);
        assertThat(onHardware()).isLessThan(50);
        run(64, 5070, 90);
        assertThat(onHardware()).isEqualTo(64);
    }

    @Test
    void stream_thatWasRefused_asksAgainEverMoreRarely() {
        HardwareAdmission stream = new HardwareAdmission(capacity);
        long first = HardwareAdmission.FIRST_RETRY_NANOS;
        assertThat(stream.review(true, 0)).isTrue();
        assertThat(stream.onFault(HardwareFault.REFUSED, 0)).isTrue();
        assertThat(stream.review(true, first - 1)).isFalse();
        assertThat(stream.review(true, first)).isTrue();
        assertThat(stream.onFault(HardwareFault.REFUSED, first)).isFalse();
        assertThat(stream.review(true, 3 * first - 1)).isFalse();
        assertThat(stream.review(true, 3 * first)).isTrue();
    }

    @Test
    void stream_releasedWhileOpening_givesItsTurnToAnother() {
        List<HardwareAdmission> four = Stream.generate(() -> new HardwareAdmission(capacity))
                .limit(HardwareCapacity.MAX_OPENING + 1)
                .toList();
        assertThat(four.stream().map(stream -> stream.review(true, 0)).toList())
                .containsExactly(true, true, true, false);
        four.get(0).release();
        assertThat(four.get(3).review(true, 0)).isTrue();
    }
}
