package dev.camwall.client.replay;

import static dev.camwall.client.replay.StoredArchive.FRAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.TestClock;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The recorder's units are H.265 and the ring's H.264, which tells where each came from. */
class CameraArchiveTest {
    private final TestClock clock = new TestClock();
    private final CalendarClock calendar = new CalendarClock(clock, clock);
    private final Instant origin = clock.instant();
    private final RingMemory memory = new RingMemory(Duration.ofSeconds(20), 64 << 20);
    private final Ring ring = new Ring(memory);
    private final StoredArchive recorder = new StoredArchive(calendar);
    private final CameraArchive archive = new CameraArchive(new RingArchive(ring, calendar), recorder, calendar);
    private final ReadBuffer buffer = new ReadBuffer(() -> {});

    CameraArchiveTest() {
        recorder.store(
                origin,
                IntStream.range(0, 50).mapToObj(i -> unit(Codec.H265, i)).toList(),
                100);
    }

    private static AccessUnit unit(Codec codec, int frame) {
        AccessUnit.Role role = frame % 50 == 0 ? AccessUnit.Role.KEY : AccessUnit.Role.REFERENCE;
        return new AccessUnit(
                new Track(codec, 90_000), role, frame * 3600L, 0, false, ByteBuffer.allocateDirect(4000), () -> {});
    }

    private Instant at(int frame) {
        return origin.plus(FRAME.multipliedBy(frame));
    }

    private void receive(int first, int end) {
        for (int frame = first; frame < end; frame++) {
            clock.pass(Duration.between(clock.instant(), at(frame)));
            ring.main().record(unit(Codec.H264, frame), new Stamp(frame, clock.nanos(), 0));
        }
    }

    /** Each take, as its source and its first and last frame. */
    private List<String> read(int first, int end, IntConsumer onFrame) {
        archive.read(new Span(at(first), at(end)), Archive.Frames.ALL, buffer);
        List<String> takes = new ArrayList<>();
        for (int turns = 0, last = -1; !buffer.isDrained(); turns++) {
            assertThat(turns).isLessThan(10_000);
            recorder.pump();
            try (RecordedUnit unit = buffer.poll()) {
                if (unit != null) {
                    int frame = (int) Duration.between(origin, unit.taken()).dividedBy(FRAME);
                    assertThat(unit.startsTake() ? unit.unit().isKey() : frame == last + 1)
                            .isTrue();
                    String source = unit.unit().track().codec() == Codec.H264 ? "ring " : "recorder ";
                    String take = unit.startsTake() ? source + frame : takes.remove(takes.size() - 1);
                    takes.add(take.replaceAll("-.*", "") + "-" + frame);
                    last = frame;
                    onFrame.accept(frame);
                }
            }
        }
        return takes;
    }

    @Test
    void read_upToThePresent_takesFromTheRecorderOnlyWhatTheRingLacks() {
        receive(1000, 1100);
        ring.main().breakOff();
        receive(1250, 1400);

        assertThat(read(910, 2000, frame -> {}))
                .containsExactly("recorder 900-999", "ring 1000-1099", "recorder 1050-1249", "ring 1250-1399");
        assertThat(recorder.open()).isEmpty();
        assertThat(recorder.unitsOut).hasValue(0);
        assertThat(archive.spans(new Span(at(0), at(10))).join()).containsExactly(new Span(at(0), at(10)));
    }

    @Test
    void read_whileTheRingMovesOn_joinsItWhereItStartsByThen() {
        receive(1000, 1500);

        assertThat(read(0, 1700, frame -> receive(1500, frame == 500 ? 1801 : 0)))
                .containsExactly("recorder 0-1299", "ring 1300-1699");
    }

    @Test
    void read_withinTheRing_needsNoRecorder() {
        receive(1000, 1500);

        assertThat(read(1120, 1300, frame -> {})).containsExactly("ring 1100-1299");
        assertThat(recorder.requests).isEmpty();
    }

    @Test
    void read_fromARecorderThatFails_endsWithItsFault() {
        receive(1000, 1500);
        recorder.fault = new StreamFault(StreamFault.Cause.DEVICE_FULL, "no session");

        assertThat(read(0, 1500, frame -> {})).isEmpty();
        assertThat(buffer.fault()).isEqualTo(recorder.fault);
    }

    @Test
    void read_closedHalfWay_letsGoOfRecorderAndRing() {
        receive(1000, 1500);
        ReadBuffer other = new ReadBuffer(() -> {});
        archive.read(new Span(at(0), at(1500)), Archive.Frames.ALL, buffer);
        archive.read(new Span(at(1000), at(1500)), Archive.Frames.ALL, other);
        recorder.pump();
        ring.close();
        assertThat(memory.bytesInUse()).isPositive();

        buffer.close();
        other.close();

        assertThat(recorder.open()).isEmpty();
        assertThat(recorder.unitsOut).hasValue(0);
        assertThat(memory.bytesInUse()).isZero();
    }
}
