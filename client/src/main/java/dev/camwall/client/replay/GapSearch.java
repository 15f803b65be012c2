package dev.camwall.client.replay;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Finds the nearest video on one side of a gap. It asks about longer times only as it must. Its player's lane only. */
final class GapSearch implements AutoCloseable {
    private static final List<Duration> REACHES = List.of(Duration.ofHours(1), Duration.ofDays(1), Duration.ofDays(31));
    /** Video may come, and a recorder that failed may recover. */
    private static final long AGAIN_NANOS = 10_000_000_000L;

    private final Archive archive;
    private final boolean forwards;
    private final CalendarClock calendar;
    private final Runnable wake;
    private @Nullable Instant origin;
    private @Nullable CompletableFuture<List<Span>> asked;
    private int tries;
    private long endedNanos;
    private @Nullable Instant found;

    GapSearch(Archive archive, boolean forwards, CalendarClock calendar, Runnable wake) {
        this.archive = archive;
        this.forwards = forwards;
        this.calendar = calendar;
        this.wake = wake;
    }

    /** Null while it searches, and if there is none. Ask again after a wake-up. */
    @Nullable
    Instant from(Instant time, long nowNanos) {
        boolean empty = found == null && asked == null;
        if (origin == null || isPassed(time) || (empty && forwards && nowNanos - endedNanos > AGAIN_NANOS)) {
            close();
            origin = time;
            found = null;
            tries = 0;
            ask(time, nowNanos);
        }
        while (asked != null && asked.isDone()) {
            boolean failed = asked.isCompletedExceptionally();
            List<Span> spans = failed ? List.of() : asked.join();
            asked = null;
            endedNanos = nowNanos;
            if (!spans.isEmpty()) {
                found = forwards
                        ? spans.get(0).start()
                        : spans.get(spans.size() - 1).end().minusMillis(1);
            } else if (!failed) {
                ask(origin, nowNanos);
            }
        }
        return found;
    }

    /** The caller closes this when it leaves the gap, so only running past what was found outdates it. */
    private boolean isPassed(Instant time) {
        return found != null && (forwards ? time.isAfter(found) : time.isBefore(found));
    }

    private void ask(Instant time, long nowNanos) {
        endedNanos = nowNanos;
        if (tries == REACHES.size()) {
            return;
        }
        Duration near = tries == 0 ? Duration.ZERO : REACHES.get(tries - 1);
        Duration far = REACHES.get(tries++);
        Instant present = calendar.now().toInstant();
        Span span = forwards ? new Span(time.plus(near), time.plus(far)) : new Span(time.minus(far), time.minus(near));
        Instant end = span.end().isAfter(present) ? present : span.end();
        if (end.isAfter(span.start())) {
            asked = archive.spans(new Span(span.start(), end));
            var unused = asked.whenComplete((spans, failure) -> wake.run());
        }
    }

    /** It may be asked again after this. */
    @Override
    public void close() {
        if (asked != null) {
            asked.cancel(false);
            asked = null;
        }
        origin = null;
    }
}
