package dev.camwall.protocol.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReorderWindowTest {
    private static final long MILLISECOND = 1_000_000;

    @SuppressWarnings("ArrayRecordComponent")
    private record Sent(byte[] packet, long atNanos) {}

    private final List<Integer> passed = new ArrayList<>();
    private final ReorderWindow window =
            new ReorderWindow(96, (bytes, index, length, arrival) -> passed.add(bytes.getUnsignedShort(index + 2)));

    @Property(tries = 300, seed = "7")
    void offer_lossRepeatsAndAnyDelay_neverGivesADamagedUnitOrHidesALoss(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pictures = new ArrayList<>();
        List<RecordingListener.Unit> units = receive(random, pictures, 0.04, 1 << random.nextInt(8));

        int previous = -1;
        for (RecordingListener.Unit unit : units) {
            int index = pictures.indexOf(unit.hex());
            assertThat(index).as("place of %s", unit).isGreaterThan(previous);
            assertThat(unit.afterLoss() || previous < 0 || index == previous + 1)
                    .as("flag of %s", unit)
                    .isTrue();
            previous = index;
        }
    }

    @Property(tries = 100, seed = "8")
    void offer_repeatsAndDelaysWithinTheWait_givesEveryPictureUnflagged(@ForAll long seed) {
        List<String> pictures = new ArrayList<>();
        List<RecordingListener.Unit> units = receive(new Random(seed), pictures, 0, 25);

        assertThat(units).map(RecordingListener.Unit::hex).isEqualTo(pictures);
        assertThat(units).noneMatch(RecordingListener.Unit::afterLoss);
    }

    /** Pictures of several slices, whole or in fragments, some followed by private data that repeats a number. */
    private static List<RecordingListener.Unit> receive(
            Random random, List<String> pictures, double loss, int delayMillis) {
        List<Sent> wire = new ArrayList<>();
        int sequence = 65_500;
        for (int picture = 0; picture < 40; picture++) {
            List<String> slices = new ArrayList<>();
            List<String> payloads = new ArrayList<>();
            for (int slice = 0, count = 1 + random.nextInt(3); slice < count; slice++) {
                slices.add(
                        "41%s%02x%02x".formatted(slice == 0 ? "9a" : "1a", 16 + picture, 16 + slice) + "cd".repeat(9));
                payloads.addAll(
                        random.nextBoolean() ? List.of(slices.get(slice)) : Bytes.fragments(slices.get(slice), 4));
            }
            pictures.add(Bytes.annexB(slices.toArray(String[]::new)));
            for (int i = 0; i < payloads.size(); i++) {
                byte[] packet = Bytes.rtp(
                        Bytes.SOURCE, 96, sequence++, 3600 * picture, i == payloads.size() - 1, payloads.get(i));
                for (int copy = random.nextInt(10) == 0 ? 2 : 1; copy > 0; copy--) {
                    long delay = wire.isEmpty() ? 0 : 1 + random.nextLong(delayMillis * MILLISECOND);
                    if (random.nextDouble() >= loss) {
                        wire.add(new Sent(packet, 20L * picture * MILLISECOND + delay));
                    }
                }
            }
            if (payloads.size() > 1 && random.nextInt(4) == 0) {
                wire.add(new Sent(
                        Bytes.rtp(Bytes.SOURCE, 50, sequence - 1, 0, false, "00"), 20L * picture * MILLISECOND + 1));
            }
        }
        wire.sort(Comparator.comparingLong(Sent::atNanos));
        try (Receiving receiving = new Receiving(Codec.H264);
                ReorderWindow window = new ReorderWindow(96, receiving.receiver::onRtp)) {
            for (Sent sent : wire) {
                window.expire(sent.atNanos);
                window.offer(Unpooled.wrappedBuffer(sent.packet), sent.atNanos);
            }
            window.expire(5000 * MILLISECOND);
            assertThat(receiving.heard.units).isNotEmpty();
            return receiving.heard.units;
        }
    }

    @Test
    void offer_moreThanTheWindowHolds_givesUpWithoutWaiting() {
        offer(0, 0);
        offer(0, IntStream.rangeClosed(2, ReorderWindow.SLOTS).toArray());
        assertThat(passed).containsExactly(0);

        offer(0, ReorderWindow.SLOTS + 1);

        assertThat(passed).hasSize(ReorderWindow.SLOTS + 1).isSorted();
    }

    @Test
    void offer_countRestarts_followsItButNotALoneStray() {
        offer(0, 500, 20_000, 501, 40_000, 40_001, 40_002, 39_990, 39_991);
        offer(2000, 39_900, 39_901, 39_902);

        assertThat(passed).containsExactly(500, 501, 40_001, 40_002, 39_901, 39_902);
    }

    private void offer(long millis, int... sequences) {
        for (int sequence : sequences) {
            window.offer(Unpooled.wrappedBuffer(Bytes.rtp(1, 96, sequence, 0, true, "00")), millis * MILLISECOND);
        }
    }
}
