package dev.camwall.client.replay;

import static dev.camwall.client.replay.StoredArchive.FRAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.client.TestClock;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.replay.PlayerStatus.State;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.hardware.HardwareCapacity;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.upload.CudaShrinker;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine on one thread and a test's clock. Every picture's pixels are checked against the time that it is given. */
class PlayerEngineTest {
    private static final Map<String, List<AccessUnit>> FOOTAGE = new HashMap<>();
    private static final Duration TICK = Duration.ofMillis(10);

    private final TestClock clock = new TestClock();
    private final CalendarClock calendar = new CalendarClock(clock, clock);
    private final RingMemory memory = new RingMemory(Duration.ofSeconds(10), 64 << 20);
    private final StoredArchive recorder = new StoredArchive(calendar);
    private final Thumbnails thumbnails = new Thumbnails();
    private final List<Integer> seen = new ArrayList<>();
    private final Set<State> states = EnumSet.noneOf(State.class);
    private Instant origin = clock.instant().minus(Duration.ofDays(3));
    private Runnable eachTick = () -> {};
    private PlayerEngine engine;
    private Playhead head;
    private PlayerStatus status;
    private boolean woken;
    private long alarmNanos;
    private int turns;
    private int width;
    private long mostBytes;

    @BeforeAll
    static void encode(@TempDir Path folder) throws Exception {
        FOOTAGE.put("plain", StoredArchive.footage(folder, Codec.H264, "-bf 0"));
        FOOTAGE.put("b-frames", StoredArchive.footage(folder, Codec.H264, "-bf 3 -b_strategy 0 -s 160x120"));
        FOOTAGE.put("open GOP", StoredArchive.footage(folder, Codec.H265, "-bf 3"));
        FOOTAGE.put(
                "jpeg",
                StoredArchive.footage(
                        folder, Codec.MJPEG, "-q:v 2 -vf scale=out_range=tv -pix_fmt yuv420p -strict -1"));
    }

    @AfterEach
    void close() {
        engine.close();
        thumbnails.close();
        assertThat(recorder.open()).isEmpty();
        assertThat(recorder.unitsOut).hasValue(0);
    }

    private void open(Archive archive) {
        Decoding decoding = new Decoding(
                Decoders.software(),
                new CudaShrinker(Thumbnails.WIDTH, Thumbnails.HEIGHT),
                new DecodePools(null, null, new HardwareCapacity()),
                null,
                clock,
                null);
        engine = new PlayerEngine(
                archive, new Player.Surroundings(decoding, memory, calendar), () -> woken = true, shown -> {
                    int frame = (int) Duration.between(origin, shown.taken()).dividedBy(FRAME);
                    assertThat(thumbnails.of(shown.frame())[0] & 255)
                            .as("level of frame %d", frame)
                            .isCloseTo(16 + 3 * (frame % 60), within(2));
                    assertThat(calendar.timeOf(shown.frame().stamp().takenNanos())
                                    .toInstant())
                            .isEqualTo(shown.taken());
                    width = shown.frame().picture().width();
                    seen.add(frame);
                });
    }

    private void open(String kind, int times) {
        recorder.store(origin, FOOTAGE.get(kind), times);
        open(recorder);
    }

    private Instant at(int frame) {
        return origin.plus(FRAME.multipliedBy(frame));
    }

    private void move(Instant to, double speed) {
        head = new Playhead(to, speed, clock.nanos());
        woken = true;
    }

    /** As the wall does: it stands until it has its picture. */
    private void play(int frame, double speed) {
        Instant middle = at(frame).plus(FRAME.dividedBy(2));
        move(middle, 0);
        run(400);
        seen.clear();
        states.clear();
        turns = 0;
        move(middle, speed);
    }

    /** It gets a turn only when it would on a lane. */
    private void run(long millis) {
        for (long passed = 0; passed < millis; passed += TICK.toMillis()) {
            clock.pass(TICK);
            eachTick.run();
            recorder.pump();
            woken |= clock.nanos() >= alarmNanos;
            for (int spins = 0; woken; spins++) {
                assertThat(spins).isLessThan(1000);
                woken = false;
                turns++;
                PlayerStatus now = engine.step(head, clock.nanos());
                mostBytes = Math.max(mostBytes, memory.bytesInUse());
                woken |= now == null;
                status = now != null ? now : status;
            }
            states.add(status.state());
            alarmNanos = clock.nanos() >= alarmNanos || alarmNanos > clock.nanos() + engine.restNanos(clock.nanos())
                    ? clock.nanos() + engine.restNanos(clock.nanos())
                    : alarmNanos;
            assertThat(recorder.open()).hasSizeLessThan(2);
        }
    }

    private void assertShows(int frame) {
        assertThat(status.state()).as("at frame %d", frame).isEqualTo(State.SHOWING);
        assertThat(status.shown()).isEqualTo(at(frame));
    }

    private static List<Integer> frames(int first, int last) {
        int step = Integer.signum(last - first);
        return IntStream.iterate(first, frame -> frame != last + step, frame -> frame + step)
                .boxed()
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "b-frames", "open GOP", "jpeg"})
    void seek_toFramesInAnyOrder_showsEachAndKnowsItsNeighbours(String kind) {
        open(kind, 10);
        Random random = new Random(1);
        int frame = 300;
        for (int i = 0; i < 80; i++) {
            frame = i % 4 == 0 ? random.nextInt(100, 500) : frame + random.nextInt(-30, 30);
            move(at(frame).plusMillis(random.nextInt(40)), 0);
            run(400);
            assertShows(frame);
            assertThat(status.next()).isEqualTo(at(frame + 1));
            assertThat(status.previous()).isBetween(at(frame - 1), at(frame).minusNanos(1));
        }
        assertThat(recorder.open()).as("a paused player holds no session").isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "b-frames", "open GOP", "jpeg"})
    void step_backAndOnAcrossReads_leavesOutNoFrame(String kind) {
        open(kind, 10);
        play(300, 0);
        for (int frame : frames(299, 100)) {
            move(status.previous(), 0);
            run(40);
            assertShows(frame);
        }
        for (int frame : frames(101, 480)) {
            move(status.next(), 0);
            run(40);
            assertShows(frame);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "plain, 1",
        "b-frames, 1",
        "open GOP, 1",
        "jpeg, 1",
        "plain, 0.25",
        "b-frames, 4",
        "plain, -1",
        "b-frames, -2",
        "open GOP, -1"
    })
    void play_fromASlowRecorder_showsEveryFrameOnceAndDecodesLittleTwice(String kind, double speed) {
        open(kind, 30);
        recorder.latency = Duration.ofMillis(200);
        int count = speed == 0.25 ? 150 : 600;
        play(900, speed);
        run(Math.round(count * 40 / Math.abs(speed)));
        // A start on a key frame has nothing behind it yet.
        int first = speed > 0 ? 901 : seen.get(0);
        assertThat(first).isBetween(880, 901);
        assertThat(seen).isEqualTo(frames(first, 900 + (speed > 0 ? count : -count)));
        assertThat(states).isSubsetOf(speed > 0 ? Set.of(State.SHOWING) : Set.of(State.SHOWING, State.LOADING));
        assertThat(turns).isLessThan(4 * count);
        assertThat(recorder.requests).hasSizeLessThan(speed > 0 ? 5 : 12);
    }

    @ParameterizedTest
    @CsvSource({"b-frames, 16", "open GOP, 8", "plain, -16"})
    void play_fast_fetchesAndShowsEachKeyFrame(String kind, double speed) {
        open(kind, 100);
        play(3010, speed);
        recorder.requests.clear();
        run(5000);
        int last = (3010 + (int) (125 * speed)) / 30;
        assertThat(seen)
                .isEqualTo(frames(100, last).stream().map(key -> key * 30).toList());
        assertThat(recorder.requests).allMatch(request -> request.frames() == Archive.Frames.KEY_ONLY);
        assertThat(states).doesNotContain(State.NO_RECORDING, State.TOO_SLOW);
    }

    @Test
    void play_overAGapAndChangesOfSizeAndCodec_saysSoAndLosesNoFrame() {
        recorder.store(at(0), FOOTAGE.get("b-frames"), 1);
        recorder.store(at(60), FOOTAGE.get("open GOP"), 1);
        recorder.store(at(600), FOOTAGE.get("b-frames"), 1);
        open(recorder);
        play(0, 1);
        run(10_000);
        assertThat(seen).isEqualTo(frames(1, 119));
        assertThat(width).isEqualTo(128);
        assertThat(status).isEqualTo(new PlayerStatus(State.NO_RECORDING, at(119), at(119), at(600), null));
        seen.clear();
        run(20_000);
        assertThat(seen).isEqualTo(frames(600, 659));
        assertThat(width).isEqualTo(160);
        assertThat(status.next()).isNull();
        assertThat(states).containsOnly(State.SHOWING, State.NO_RECORDING);
    }

    @Test
    void play_aStillEveryTenSeconds_findsNoGapBetweenThem() {
        recorder.storeStills(origin, FOOTAGE.get("jpeg"), 250, 30);
        open(recorder);
        move(at(1100), 0);
        run(400);
        assertShows(1000);
        assertThat(status.next()).isEqualTo(at(1250));
        move(at(1100), 1);
        run(60_000);
        assertThat(seen).containsExactly(1000, 1250, 1500, 1750, 2000, 2250, 2500);
        assertThat(states).doesNotContain(State.NO_RECORDING, State.TOO_SLOW);
    }

    @Test
    void seek_justIntoAGap_showsNoPictureATenthOfASecondOffButBridgesAShortSilence() {
        recorder.store(at(0), FOOTAGE.get("plain"), 1);
        recorder.store(at(60), FOOTAGE.get("jpeg").subList(8, 60), 1);
        recorder.store(at(600), FOOTAGE.get("plain"), 1);
        open(recorder);
        play(50, 0);
        move(at(64), 0);
        run(400);
        assertShows(59);
        for (Instant time : List.of(at(119).plusMillis(139), at(600).minusMillis(100))) {
            move(time, 0);
            run(400);
            assertThat(status.state()).isEqualTo(State.NO_RECORDING);
            assertThat(status.next()).isEqualTo(at(600));
        }
    }

    @Test
    void seek_intoAGapOfDays_offersTheRecordingsOnBothSides() {
        int later = 60 * 1000 * 60;
        recorder.store(at(0), FOOTAGE.get("plain"), 1);
        recorder.store(at(later), FOOTAGE.get("plain"), 1);
        open(recorder);
        play(60 * 100, 0);
        assertThat(status.state()).isEqualTo(State.NO_RECORDING);
        assertThat(status.next()).isEqualTo(at(later));
        move(status.previous(), 0);
        run(400);
        assertShows(59);
        move(status.next(), 0);
        run(400);
        assertShows(later);
        move(status.previous(), 0);
        run(400);
        move(status.previous(), 0);
        run(400);
        assertShows(59);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, -2, 200, -200})
    void drag_fasterThanTheRecorderAnswers_showsPicturesOnTheWayAndEndsOnTheFrame(int stride) {
        open("plain", 400);
        recorder.latency = Duration.ofMillis(50);
        play(12_007, 0);
        recorder.requests.clear();
        for (int i = 1; i <= 50; i++) {
            move(at(12_007 + i * stride), 0);
            run(20);
        }
        assertThat(seen).hasSizeGreaterThanOrEqualTo(12);
        assertThat(recorder.requests).hasSizeLessThan(22);
        if (Math.abs(stride) > 100) {
            assertThat(recorder.requests.stream().skip(1)).allMatch(each -> each.frames() == Archive.Frames.KEY_ONLY);
        }
        run(600);
        assertShows(12_007 + 50 * stride);
    }

    @Test
    void drag_overARecorderThatTakesASecond_stillShowsPicturesOnTheWay() {
        open("plain", 400);
        recorder.latency = Duration.ofSeconds(1);
        for (int i = 1; i <= 250; i++) {
            move(at(i * 80), 0);
            run(20);
        }
        assertThat(seen).hasSizeGreaterThanOrEqualTo(3);
        assertThat(recorder.requests).hasSizeLessThan(8);
    }

    @Test
    void play_forLongerThanABatch_asksTheRecorderOnceAndLetsGoWhenPaused() {
        open("plain", 1500);
        play(100, 1);
        run(30_000);
        assertThat(status.state()).isEqualTo(State.SHOWING);
        assertThat(recorder.requests).as("to pause, and to play").hasSize(2);
        move(at(30_100), 0);
        run(100);
        assertThat(recorder.open()).isEmpty();
    }

    @Test
    void seek_whileARecorderIsSilentOrFull_dropsTheOvertakenRequest() {
        open("plain", 100);
        recorder.latency = Duration.ofHours(1);
        play(100, 0);
        assertThat(status).isEqualTo(new PlayerStatus(State.LOADING, null, null, null, null));
        move(at(3000), 0);
        run(20);
        assertThat(recorder.open()).singleElement().matches(each -> each.span().contains(at(3000)));
        recorder.open().get(0).buffer().setQueued(true);
        run(20);
        assertThat(status.state()).isEqualTo(State.QUEUED);
    }

    @Test
    void play_whileTheRecorderFails_saysWhyAsksSeldomAndRecovers() {
        open("plain", 100);
        play(100, 1);
        recorder.fault = new StreamFault(StreamFault.Cause.REFUSED, "port closed");
        run(30_000);
        assertThat(status.state()).isEqualTo(State.FAILED);
        assertThat(status.fault()).isEqualTo(recorder.fault);
        assertThat(states).containsOnly(State.SHOWING, State.FAILED);
        assertThat(recorder.requests).hasSizeLessThan(8);
        recorder.fault = null;
        run(10_000);
        assertShows(1100);
    }

    @Test
    void play_fromARecorderThatPaces_getsIntoStepButCannotGoFaster() {
        open("plain", 100);
        recorder.paced = true;
        recorder.latency = Duration.ofMillis(800);
        play(119, 1);
        run(10_000);
        assertShows(119 + 250);
        assertThat(recorder.requests).hasSizeLessThan(4);
        move(at(369), 4);
        run(10_000);
        assertThat(status.state()).isEqualTo(State.TOO_SLOW);
        assertThat(status.shown()).isAfter(at(800));
        move(at(2000), 0);
        run(10_000);
        assertShows(2000);
        assertThat(recorder.open()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void play_withLittleMemory_staysWithinItsShare(int speed) {
        int bytes = 60_000;
        memory.resize(Duration.ZERO, 3L * bytes);
        open("jpeg", 30);
        play(900, speed);
        run(20_000);
        assertShows(900 + 500 * speed);
        assertThat(seen).hasSizeGreaterThan(450);
        assertThat(mostBytes).isBetween(1L, (long) bytes);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 80})
    void anyMoves_overGapsWithFaultsAndLittleMemory_endOnTheRightPictureOrGap(int seed) {
        List<String> kinds = List.of("plain", "b-frames", "open GOP", "jpeg");
        for (int take = 0; take < 8; take++) {
            recorder.store(at(take * 480), FOOTAGE.get(kinds.get(take % 4)), 5);
        }
        open(recorder);
        Random random = new Random(seed);
        double[] speeds = {0, 0, 0, 0.25, 1, 1, 4, 16, -1, -2, -16};
        move(at(1000), 0);
        for (int round = 0; round < 25; round++) {
            memory.resize(Duration.ZERO, random.nextBoolean() ? 150_000 : 64 << 20);
            recorder.latency = Duration.ofMillis(random.nextInt(3) * 150L);
            for (int i = 0; i < 4; i++) {
                recorder.fault = random.nextInt(8) == 0 ? new StreamFault(StreamFault.Cause.NO_ANSWER, "") : null;
                Instant here = head.timeAt(clock.nanos());
                Instant[] places = {here, here.plusMillis(random.nextInt(-5000, 5000)), at(random.nextInt(3840))};
                move(places[random.nextInt(3)], speeds[random.nextInt(speeds.length)]);
                run(10L * (1 + random.nextInt(random.nextBoolean() ? 5 : 100)));
            }
            recorder.fault = null;
            double speed = random.nextInt(-1, 2);
            move(head.timeAt(clock.nanos()).plusMillis(random.nextInt(2)), speed);
            run(3000);

            Instant time = head.timeAt(clock.nanos());
            int frame = (int) Math.floorDiv(Duration.between(origin, time).toMillis(), 40);
            if (frame < -5 || frame > 3840 || (frame % 480 > 315 && frame % 480 < 475)) {
                assertThat(status.state()).as("round %d at %s", round, head).isEqualTo(State.NO_RECORDING);
            } else if (frame >= 0 && frame % 480 < 300) {
                assertThat(status.state()).as("round %d at %s", round, head).isEqualTo(State.SHOWING);
                assertThat(status.shown())
                        .as("round %d at %s", round, head)
                        .isBetween(at(frame - Math.abs((int) speed)), at(frame + Math.abs((int) speed)));
            }
        }
    }

    @Test
    void seek_toAGopLargerThanTheMemory_isRefused() {
        memory.resize(Duration.ZERO, 300);
        open("plain", 1);
        play(20, 0);
        assertThat(status.state()).isEqualTo(State.FAILED);
        assertThat(status.fault().message()).contains("replay.memory");
    }

    @Test
    void play_overDamage_saysSoAndGoesOnAtTheNextKeyFrame() {
        List<AccessUnit> footage = new ArrayList<>(FOOTAGE.get("plain"));
        AccessUnit good = footage.get(10);
        ByteBuffer noise = ByteBuffer.allocateDirect(40).put(0, new byte[] {0, 0, 1, 0x41, 0, 0, 0x7f, 1, 1, 1});
        footage.set(10, new AccessUnit(good.track(), good.role(), good.timestamp(), 0, false, noise, () -> {}));
        recorder.store(origin, footage, 1);
        open(recorder);
        play(0, 1);
        run(800);
        assertThat(status.state()).isEqualTo(State.FAILED);
        assertThat(status.shown()).isEqualTo(at(9));
        run(800);
        assertShows(40);
    }

    @ParameterizedTest
    @CsvSource({"plain, 0.5, 1", "b-frames, 1, 1", "plain, 25, 2", "plain, 25, 1", "plain, 1, -1"})
    void play_besideAGrowingRing_crossesBetweenRecorderAndRingWithNoFrameLost(String kind, double behind, int speed) {
        origin = clock.instant().minus(FRAME.multipliedBy(1200));
        recorder.store(origin, FOOTAGE.get(kind), 60);
        Ring ring = new Ring(memory);
        int[] next = {1200};
        eachTick = () -> {
            for (; !at(next[0]).isAfter(clock.instant()); next[0]++) {
                AccessUnit like = FOOTAGE.get(kind).get(next[0] % 60);
                long timestamp = like.timestamp() + next[0] / 60 * 60L * 3600;
                long nanos = calendar.nanosAt(at((int) (timestamp / 3600)));
                ring.main()
                        .record(
                                new AccessUnit(
                                        like.track(), like.role(), timestamp, nanos, false, like.data(), () -> {}),
                                new Stamp(next[0], nanos, 0));
            }
        };
        open(new CameraArchive(new RingArchive(ring, calendar), recorder, calendar));
        clock.pass(Duration.ofSeconds(12));
        int first = 1500 - (int) (25 * behind);
        play(first, speed);
        run(20_000);
        assertThat(seen).isEqualTo(frames(first + speed / Math.abs(speed), first + 500 * speed));
        assertThat(states).containsOnly(State.SHOWING);
        assertThat(recorder.requests.isEmpty()).isEqualTo(behind < 10 && speed > 0);
    }
}
