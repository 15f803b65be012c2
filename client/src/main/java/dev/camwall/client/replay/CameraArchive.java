package dev.camwall.client.replay;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A camera's ring and its recorder, if it has one, as one archive. The ring gives whatever it has. */
public final class CameraArchive implements Archive {
    private final RingArchive ring;
    private final @Nullable Archive recorder;
    private final CalendarClock calendar;

    public CameraArchive(RingArchive ring, @Nullable Archive recorder, CalendarClock calendar) {
        this.ring = ring;
        this.recorder = recorder;
        this.calendar = calendar;
    }

    /** It answers at once, whatever has become of the recorder. */
    public RingArchive ring() {
        return ring;
    }

    public Optional<Archive> recorder() {
        return Optional.ofNullable(recorder);
    }

    @Override
    public CompletableFuture<List<Span>> spans(Span within) {
        if (recorder == null) {
            return ring.spans(within);
        }
        CompletableFuture<List<Span>> asked = recorder.spans(within);
        CompletableFuture<List<Span>> both = asked.thenCompose(recorded -> ring.spans(within)
                .thenApply(recent -> Span.merged(
                        Stream.concat(recorded.stream(), recent.stream()).toList(), Duration.ZERO)));
        var unused = both.whenComplete((spans, failure) -> asked.cancel(false));
        return both;
    }

    @Override
    public void read(Span span, Frames frames, ReadBuffer into) {
        if (recorder == null) {
            ring.read(span, frames, into);
        } else {
            new JoinedRead(ring, recorder, calendar, span, frames, into).run();
        }
    }

    @Override
    public Optional<Duration> clockOffset() {
        return recorder().flatMap(Archive::clockOffset);
    }

    @Override
    public boolean isPaced() {
        return recorder != null && recorder.isPaced();
    }
}
