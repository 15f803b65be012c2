package dev.camwall.client.camera.ring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Units;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RingTest {
    private static final int MIB = 1 << 20;

    private static void record(Recorder recorder, int from, int to, int bytes) {
        for (int frame = from; frame < to; frame++) {
            Taping.record(recorder, Codec.H264, frame, frame, frame % 50 == 0, bytesOf(frame, bytes));
        }
    }

    private static byte[] bytesOf(long frame, int count) {
        byte[] bytes = new byte[count];
        new Random(frame).nextBytes(bytes);
        return bytes;
    }

    private static List<Long> frames(Ring ring) {
        try (Recording recording = ring.hold().orElseThrow()) {
            return IntStream.range(0, recording.size())
                    .mapToObj(unit -> timestampOf(recording, unit) / 3600)
                    .toList();
        }
    }

    private static List<Long> range(int from, int to) {
        return LongStream.range(from, to).boxed().toList();
    }

    private static void assertIntact(Recording recording) {
        assertThat(recording.isKey(0)).isTrue();
        for (int i = 0; i < recording.size(); i++) {
            try (AccessUnit unit = recording.read(i)) {
                assertThat(unit.data()).isEqualTo(ByteBuffer.wrap(bytesOf(unit.timestamp() / 3600, unit.sizeBytes())));
                assertThat(unit.isKey() || unit.timestamp() == timestampOf(recording, i - 1) + 3600)
                        .as("unit %d follows on", i)
                        .isTrue();
            }
        }
    }

    @Test
    void hold_afterLongerThanItsLength_hasThatLengthFromAKeyFrame() {
        Ring ring = new Ring(new RingMemory(Duration.ofSeconds(10), 16 * MIB));
        record(ring.main(), 7, 1010, 100);
        assertThat(frames(ring)).isEqualTo(range(750, 1010));
    }

    @Test
    void clear_inTheMiddleOfAGop_goesOnFromTheNextKeyFrame() {
        RingMemory ringMemory = new RingMemory(Duration.ofSeconds(10), 16 * MIB);
        Ring ring = new Ring(ringMemory);
        record(ring.main(), 0, 120, 100);
        ringMemory.clear();
        record(ring.main(), 120, 170, 100);
        assertThat(frames(ring)).isEqualTo(range(150, 170));
    }

    @Test
    void recording_whileItsFramesExpire_keepsThemAndFreesThemWhenClosed() {
        RingMemory ringMemory = new RingMemory(Duration.ofSeconds(4), 4 * MIB);
        Ring ring = new Ring(ringMemory);
        record(ring.main(), 0, 100, 10_000);
        try (Recording held = ring.hold().orElseThrow()) {
            record(ring.main(), 100, 1000, 10_000);
            ring.close();
            assertThat(held.size()).isEqualTo(100);
            assertIntact(held);
        }
        assertThat(ringMemory.bytesInUse()).isZero();
    }

    @Test
    void hold_withBothStreamsForAWhile_hasEachMomentOnceAndPrefersTheMain() {
        Ring ring = new Ring(new RingMemory(Duration.ofSeconds(60), 16 * MIB));
        record(ring.sub(), 0, 300, 10);
        record(ring.main(), 100, 210, 20);
        assertThat(frames(ring)).isEqualTo(range(0, 300));
        try (Recording recording = ring.hold().orElseThrow()) {
            assertThat(IntStream.range(0, 300).filter(recording::startsTake)).containsExactly(0, 100, 200);
        }
    }

    @Test
    void keep_whileNewFramesCome_leavesTheOldToReadsButOutOfClipsUntilReleased() {
        Ring ring = new Ring(new RingMemory(Duration.ofSeconds(4), 16 * MIB));
        record(ring.main(), 0, 100, 100);
        Runnable release = ring.keep();
        record(ring.main(), 100, 1010, 100);

        assertThat(frames(ring)).isEqualTo(range(900, 1010));
        try (Recording studied = ring.holdBetween(0, 200 * Taping.FRAME_NANOS).orElseThrow()) {
            assertThat(studied.size()).isEqualTo(100);
        }
        release.run();
        assertThat(ring.holdBetween(0, 200 * Taping.FRAME_NANOS)).isEmpty();
    }

    @Test
    void memory_fullAndBothKeptAndLent_staysInBoundsAndGoesOnRecording() {
        RingMemory ringMemory = new RingMemory(Duration.ofSeconds(60), 6 * MIB);
        Ring ring = new Ring(ringMemory);
        record(ring.main(), 0, 1000, 10_000);
        Runnable release = ring.keep();
        try (RingMemory.Loan loan = ringMemory.borrow()) {
            assertThat(loan.grow(loan.share())).isTrue();
            assertThat(ringMemory.bytesInUse()).isBetween(5L * MIB, 6L * MIB);
            record(ring.main(), 1000, 2000, 10_000);

            assertThat(ringMemory.bytesInUse()).isBetween(5L * MIB, 6L * MIB);
            assertThat(frames(ring)).containsAll(range(850, 1000)).containsAll(range(1850, 2000));
            assertThat(loan.grow(6 * MIB)).isFalse();
        }
        release.run();
        ring.close();
        assertThat(ringMemory.bytesInUse()).isZero();
    }

    @Test
    void record_withNoLength_keepsNothing() {
        Ring ring = new Ring(new RingMemory(Duration.ZERO, 16 * MIB));
        record(ring.main(), 0, 60, 100);
        assertThat(ring.hold()).isEmpty();
    }

    @Property(seed = "3", tries = 20)
    void shelf_anyTrafficAndHolds_staysInItsBudgetAndDamagesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        RingMemory ringMemory = new RingMemory(Duration.ofSeconds(60), MIB);
        List<Ring> rings = List.of(new Ring(ringMemory), new Ring(ringMemory), new Ring(ringMemory));
        List<Recording> held = new ArrayList<>();
        for (int frame = 0; frame < 400; frame++) {
            for (Ring ring : rings) {
                record(ring.main(), frame, frame + 1, random.nextInt(50) == 0 ? 70_000 : 1 + random.nextInt(3000));
                if (random.nextInt(300) == 0) {
                    ring.hold().ifPresent(held::add);
                }
            }
            assertThat(ringMemory.bytesInUse()).isLessThanOrEqualTo(MIB);
        }
        rings.forEach(ring -> ring.hold().ifPresent(held::add));
        assertThat(held).isNotEmpty().allSatisfy(RingTest::assertIntact);
        held.forEach(Recording::close);
        rings.forEach(Ring::close);
        assertThat(ringMemory.bytesInUse()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3, 11.25, 0.84, 0.1, 0})
    void recording_atAnySpeedOfTheClock_hasTheLengthOfRealTime(double speed) {
        try (Ring taped = new Ring(new RingMemory(Duration.ofMinutes(1), 1 << 20))) {
            for (int frame = 0; frame <= 250; frame++) {
                AccessUnit.Role role = frame % 50 == 0 ? AccessUnit.Role.KEY : AccessUnit.Role.REFERENCE;
                long arrival = frame * Taping.FRAME_NANOS;
                try (AccessUnit unit = Units.of(role, Math.round(frame * 3600 * speed), arrival, 10, false, () -> {})) {
                    taped.main().record(unit, new Stamp(frame, arrival, 0));
                }
            }

            try (Recording recording = taped.hold().orElseThrow()) {
                for (int frame = 0; frame <= 250; frame++) {
                    assertThat(timestampOf(recording, frame)).isEqualTo(frame * 3600L);
                    assertThat(recording.takenNanos(frame)).isEqualTo(frame * Taping.FRAME_NANOS);
                }
            }
        }
    }

    private static long timestampOf(Recording recording, int number) {
        try (AccessUnit unit = recording.read(number)) {
            return unit.timestamp();
        }
    }
}
