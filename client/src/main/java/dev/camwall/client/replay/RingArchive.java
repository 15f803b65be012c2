package dev.camwall.client.replay;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A camera's ring as an archive. A read gives what the ring had when it began, and holds that until it is over. */
public final class RingArchive implements Archive {
    /** Between two runs that have nothing missing, at one picture a second. */
    static final Duration SLACK = Duration.ofMillis(1500);

    private final Ring ring;
    private final CalendarClock calendar;

    public RingArchive(Ring ring, CalendarClock calendar) {
        this.ring = ring;
        this.calendar = calendar;
    }

    /** All that it has now. */
    public List<Span> spans() {
        return Span.merged(
                ring.extents().stream()
                        .map(run -> new Span(timeOf(run.firstNanos()), timeOf(run.lastNanos() + 1)))
                        .toList(),
                SLACK);
    }

    @Override
    public CompletableFuture<List<Span>> spans(Span within) {
        return CompletableFuture.completedFuture(
                spans().stream().flatMap(span -> span.within(within).stream()).toList());
    }

    @Override
    public void read(Span span, Frames frames, ReadBuffer into) {
        long from = calendar.nanosAt(span.start());
        long to = calendar.nanosAt(span.end());
        ring.holdBetween(from - SLACK.toNanos(), to + SLACK.toNanos())
                .ifPresentOrElse(held -> new Read(held, from, to, frames, into).fill(), () -> into.end(null));
    }

    private Instant timeOf(long nanos) {
        return calendar.timeOf(nanos).toInstant();
    }

    /** It runs on the thread that made room in the buffer. */
    private final class Read {
        private final Recording recording;
        private final Frames frames;
        private final ReadBuffer into;
        private int first;
        private int end;
        private int next;

        Read(Recording recording, long fromNanos, long toNanos, Frames frames, ReadBuffer into) {
            this.recording = recording;
            this.frames = frames;
            this.into = into;
            for (int unit = 0; unit < recording.size(); unit++) {
                first = recording.isKey(unit) && recording.takenNanos(unit) - fromNanos <= 0 ? unit : first;
                end = recording.takenNanos(unit) - toNanos < 0 ? unit + 1 : end;
            }
            next = first;
        }

        void fill() {
            for (; next < end && !into.over().isDone(); next++) {
                CompletableFuture<Void> room = into.room();
                if (!room.isDone()) {
                    var unused = room.thenRun(this::fill);
                    return;
                }
                if (frames == Frames.ALL || recording.isKey(next)) {
                    into.put(new RecordedUnit(
                            recording.read(next),
                            timeOf(recording.takenNanos(next)),
                            next == first || recording.followsGap(next)));
                }
            }
            recording.close();
            into.end(null);
        }
    }
}
