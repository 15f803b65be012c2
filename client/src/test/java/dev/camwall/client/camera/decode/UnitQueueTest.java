package dev.camwall.client.camera.decode;

import static dev.camwall.client.Units.MILLI;
import static dev.camwall.media.stream.AccessUnit.Role.DISPOSABLE;
import static dev.camwall.media.stream.AccessUnit.Role.KEY;
import static dev.camwall.media.stream.AccessUnit.Role.REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Units;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.BeforeTry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UnitQueueTest {
    private static final long FRAME = 40 * MILLI;

    private final List<Drop> drops = new ArrayList<>();
    private final List<UnitQueue.Entry> taken = new ArrayList<>();
    private UnitQueue queue;
    private int unreleased;
    private long longestWait;

    @BeforeEach
    @BeforeTry
    void start() {
        queue = new UnitQueue(drops::add);
        taken.clear();
    }

    private static Role plain(long frame) {
        return frame % 50 == 0 ? KEY : REFERENCE;
    }

    private static Role layered(long frame) {
        return frame % 2 == 1 ? DISPOSABLE : plain(frame);
    }

    private void offer(long frame, Role role, long arrival, boolean afterLoss) {
        unreleased++;
        queue.offer(
                Units.of(role, frame * 3600, arrival, 100, afterLoss, () -> unreleased--),
                new Stamp(frame, arrival, 0));
    }

    private boolean take(long now, int reorderDepth) {
        UnitQueue.Entry entry = queue.poll(now, reorderDepth);
        if (entry != null) {
            taken.add(entry);
            longestWait = Math.max(longestWait, now - entry.stamp().arrivalNanos());
            entry.unit().close();
        }
        return entry != null;
    }

    /** Frames arrive on time, and a decoder that takes this long for each takes them. */
    private void play(long from, long to, LongFunction<Role> roles, long decodeNanos, int reorderDepth) {
        long freeAt = 0;
        for (long now = from * FRAME; now < to * FRAME; now += MILLI) {
            if (now % FRAME == 0) {
                offer(now / FRAME, roles.apply(now / FRAME), now, false);
            }
            if (now >= freeAt && take(now, reorderDepth)) {
                freeAt = now + decodeNanos;
            }
        }
    }

    private List<Long> frames() {
        return taken.stream().map(entry -> entry.stamp().serial()).toList();
    }

    @Test
    void decoder_thatKeepsUp_getsEveryFrameFromTheFirstKey() {
        play(45, 150, UnitQueueTest::layered, 30 * MILLI, 0);
        assertThat(frames()).hasSize(100).startsWith(50L);
        assertThat(drops).hasSize(5).containsOnly(Drop.NO_KEY_FRAME);
    }

    @Test
    void decoder_aLittleTooSlow_losesOnlyFramesThatNothingRefersTo() {
        play(0, 500, UnitQueueTest::layered, 55 * MILLI, 0);
        assertThat(drops).isNotEmpty().containsOnly(Drop.OVERLOAD);
        assertThat(frames().stream().filter(frame -> frame % 2 == 0 && frame < 490))
                .hasSize(245);
    }

    @Test
    void decoder_muchTooSlow_getsTheStartOfEveryGopFreshAndAllOfThemOnceItIsQuick() {
        play(0, 500, UnitQueueTest::plain, 80 * MILLI, 0);
        assertThat(frames()).contains(0L, 51L, 252L, 453L).doesNotContain(49L, 499L);
        assertThat(longestWait).isLessThan(300 * MILLI);
        taken.clear();
        play(500, 600, UnitQueueTest::plain, 10 * MILLI, 0);
        assertThat(taken).hasSize(100);
    }

    @Test
    void decoder_withBFrames_getsEnoughAfterEachKeyForItsPictureToComeOut() {
        play(0, 200, UnitQueueTest::plain, 400 * MILLI, 2);
        assertThat(frames()).containsExactly(0L, 1L, 2L, 50L, 51L, 52L, 100L, 101L, 102L, 150L, 151L, 152L);
    }

    @Test
    void burst_afterAStall_skipsToItsLastKeyAndShowsOnlyThatAndItsEnd() {
        for (long frame = 0; frame < 95; frame++) {
            offer(frame, plain(frame), 0, false);
        }
        for (long now = 0; take(now, 0); now += 10 * MILLI) {
            assertThat(drops).containsOnly(Drop.SUPERSEDED);
        }
        assertThat(frames()).hasSize(45).startsWith(50L);
        assertThat(taken.stream()
                        .filter(UnitQueue.Entry::worthShowing)
                        .map(entry -> entry.stamp().serial()))
                .hasSize(12)
                .startsWith(50L, 84L);
    }

    @Test
    void hold_forAnyTime_keepsOneGopToCatchUpFrom() {
        queue.hold(true);
        play(0, 1020, UnitQueueTest::plain, MILLI, 0);
        assertThat(taken).isEmpty();
        assertThat(unreleased).isEqualTo(20);
        queue.hold(false);
        play(1020, 1030, UnitQueueTest::plain, 5 * MILLI, 0);
        assertThat(frames()).hasSize(30).startsWith(1000L);
        assertThat(drops).containsOnly(Drop.HIDDEN);
    }

    @Test
    void offer_anEndlessGopThatNobodyTakes_staysWithinTheBound() {
        for (long frame = 0; frame < 5000; frame++) {
            offer(frame, frame == 0 ? KEY : REFERENCE, frame * FRAME, false);
        }
        assertThat(unreleased).isEqualTo(UnitQueue.MAX_UNITS);
    }

    @Property(seed = "7", tries = 200)
    void anyEvents_neverGiveAFrameWithoutItsReferencesNorLeakOne(@ForAll long seed) {
        Random random = new Random(seed);
        Set<Long> sound = new HashSet<>();
        List<Long> referenceOf = new ArrayList<>();
        long lastReference = -1;
        long now = 0;
        for (int event = 0; event < 600; event++) {
            now += random.nextLong(30 * MILLI);
            int kind = random.nextInt(100);
            if (kind < 55) {
                Role role = random.nextInt(12) == 0 ? KEY : random.nextBoolean() ? REFERENCE : DISPOSABLE;
                boolean afterLoss = random.nextInt(30) == 0;
                long frame = referenceOf.size();
                referenceOf.add(afterLoss ? -1 : lastReference);
                lastReference = role != DISPOSABLE ? frame : afterLoss ? -1 : lastReference;
                offer(frame, role, now, afterLoss);
            } else if (kind < 97 && take(now, random.nextInt(2))) {
                UnitQueue.Entry entry = taken.get(taken.size() - 1);
                long frame = entry.stamp().serial();
                assertThat(entry.unit().isKey() || sound.contains(referenceOf.get((int) frame)))
                        .isTrue();
                if (random.nextInt(20) == 0) {
                    queue.skipToKey();
                } else {
                    sound.add(frame);
                }
            } else if (kind >= 97) {
                queue.hold(kind == 97);
            }
        }
        queue.clear();
        assertThat(unreleased).isZero();
    }

    @Test
    void poll_whileTheClockIsWrong_tellsWhatIsLongPastByArrival() {
        queue.setClockWrong(true);
        offer(0, KEY, 0, false);
        offer(100, REFERENCE, FRAME, false);
        offer(200, REFERENCE, 2 * FRAME, false);

        for (int i = 0; i < 3; i++) {
            take(2 * FRAME, 0);
        }

        assertThat(taken).hasSize(3).allMatch(UnitQueue.Entry::worthShowing);
    }
}
