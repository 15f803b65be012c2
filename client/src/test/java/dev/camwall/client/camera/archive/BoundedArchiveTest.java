package dev.camwall.client.camera.archive;

import static dev.camwall.client.camera.archive.RecorderSite.frames;
import static dev.camwall.client.camera.archive.RecorderSite.numbers;
import static dev.camwall.client.camera.archive.RecorderSite.timeOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoundedArchiveTest {
    private static final ByteBuffer PICTURE = ByteBuffer.allocateDirect(20_000);

    private final BoundedArchive.Limits limits = new BoundedArchive.Limits(Runnable::run);
    private final List<Span> searched = new ArrayList<>();
    private final List<CompletableFuture<List<Span>>> searches = new ArrayList<>();
    private final List<ReadBuffer> sessions = new ArrayList<>();
    private long mostSessions;
    private int unitsOpen;
    private long nanos;
    private Instant now = timeOf(1_000_000);

    /** It has every frame, with a key frame every tenth, and sends as fast as it may. */
    private final Archive device = new Archive() {
        @Override
        public CompletableFuture<List<Span>> spans(Span within) {
            searched.add(within);
            searches.add(new CompletableFuture<>());
            return searches.get(searches.size() - 1);
        }

        @Override
        public void read(Span span, Frames frames, ReadBuffer into) {
            sessions.add(into);
            mostSessions = Math.max(
                    mostSessions,
                    sessions.stream().filter(each -> !each.over().isDone()).count());
            send(numberOf(span.start()) / 10 * 10, numberOf(span.end()), into);
        }
    };

    private void send(int first, int end, ReadBuffer into) {
        for (int number = first; number < end && !into.over().isDone(); number++) {
            int next = number;
            if (!into.room().isDone()) {
                var unused = into.room().thenRun(() -> send(next, end, into));
                return;
            }
            unitsOpen++;
            AccessUnit.Role role = number % 10 == 0 ? AccessUnit.Role.KEY : AccessUnit.Role.REFERENCE;
            AccessUnit unit =
                    new AccessUnit(new Track(Codec.H264, 25), role, number, 0, false, PICTURE, () -> unitsOpen--);
            into.put(new RecordedUnit(unit, timeOf(number), false));
        }
        into.end(null);
    }

    private static int numberOf(Instant time) {
        return (int) (Duration.between(timeOf(0), time).toMillis() / 40);
    }

    private Archive camera(int most, Duration offset) {
        return new BoundedArchive(device, limits, most, offset, () -> nanos, () -> now);
    }

    private static ReadBuffer read(Archive camera, Span span) {
        ReadBuffer buffer = new ReadBuffer(() -> {});
        camera.read(span, Archive.Frames.ALL, buffer);
        return buffer;
    }

    @Test
    void read_moreReadersThanSessions_allGetEveryFrameOnceInTurn() {
        List<ReadBuffer> readers = Stream.generate(() -> read(camera(2, null), frames(0, 200)))
                .limit(5)
                .toList();
        List<List<Integer>> got =
                Stream.<List<Integer>>generate(ArrayList::new).limit(5).toList();

        for (int round = 0; round < 200; round++) {
            for (int reader = 0; reader < 5; reader++) {
                try (RecordedUnit unit = readers.get(reader).poll()) {
                    got.get(reader).add(numberOf(unit.taken()));
                }
            }
        }

        assertThat(got).containsOnly(numbers(0, 200));
        assertThat(readers).allMatch(ReadBuffer::isDrained);
        assertThat(mostSessions).isEqualTo(2);
        assertThat(unitsOpen).isZero();
    }

    @Test
    void read_overtakenWhileQueued_neverReachesTheDevice() {
        SessionLimit.Ticket other = limits.reads().ticket(1, () -> {});
        other.join();
        ReadBuffer overtaken = read(camera(4, null), frames(0, 5));
        ReadBuffer newer = read(camera(4, Duration.ofSeconds(4)), frames(20, 25));
        assertThat(newer.isQueued()).isTrue();

        overtaken.close();
        other.close();

        assertThat(sessions).hasSize(1);
        assertThat(newer.isQueued()).isFalse();
        try (newer;
                RecordedUnit first = newer.poll()) {
            assertThat(first.unit().timestamp()).isEqualTo(120);
            assertThat(first.taken()).isEqualTo(timeOf(20));
        }
    }

    @Test
    void spans_askedAgain_fetchOnlyWhatIsNewOrGrowingOrOld() {
        Archive camera = camera(4, null);
        now = timeOf(10_000);
        var unusedFirst = camera.spans(frames(0, 10_000));
        searches.get(0).complete(List.of(frames(100, 9900)));
        assertThat(camera.spans(frames(50, 10_000))).isCompletedWithValue(List.of(frames(100, 9900)));

        nanos += Duration.ofSeconds(2).toNanos();
        CompletableFuture<List<Span>> grown = camera.spans(frames(0, 10_050));
        searches.get(1).complete(List.of(frames(7000, 9950)));
        assertThat(grown).isCompletedWithValue(List.of(frames(100, 9950)));

        nanos += Duration.ofMinutes(1).toNanos();
        assertThat(camera.spans(frames(0, 500))).isNotDone();
        assertThat(searched).containsExactly(frames(0, 10_000), frames(7000, 10_050), frames(0, 500));
    }

    @Test
    void spans_beyondTheLimit_waitAndAreDroppedWhenCancelled() {
        Archive camera = camera(1, Duration.ofSeconds(4));
        CompletableFuture<List<Span>> running = camera.spans(frames(0, 10));
        CompletableFuture<List<Span>> queued = camera.spans(frames(10, 20));
        CompletableFuture<List<Span>> last = camera.spans(frames(20, 30));

        queued.cancel(false);
        running.cancel(false);
        searches.get(1).complete(List.of(frames(122, 128)));

        assertThat(searches.get(0)).isCancelled();
        assertThat(searched).containsExactly(frames(100, 110), frames(120, 130));
        assertThat(last).isCompletedWithValue(List.of(frames(22, 28)));
    }
}
