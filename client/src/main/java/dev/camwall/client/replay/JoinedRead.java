package dev.camwall.client.replay;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One read that goes from a recorder into a ring and back, part by part. The ring moves on meanwhile, so each part is
 * chosen only when it is reached. Any thread may run it; one at a time does the work, and none waits.
 */
final class JoinedRead implements Runnable {
    private final RingArchive ring;
    private final Archive recorder;
    private final CalendarClock calendar;
    private final Span span;
    private final Archive.Frames frames;
    private final ReadBuffer into;
    private final AtomicInteger wakeUps = new AtomicInteger();
    private @Nullable ReadBuffer part;
    private boolean inRing;
    /** Where the part after the present one starts. */
    private Instant boundary;

    JoinedRead(
            RingArchive ring,
            Archive recorder,
            CalendarClock calendar,
            Span span,
            Archive.Frames frames,
            ReadBuffer into) {
        this.ring = ring;
        this.recorder = recorder;
        this.calendar = calendar;
        this.span = span;
        this.frames = frames;
        this.into = into;
        boundary = span.start();
        var unused = into.over().thenRun(this);
    }

    @Override
    public void run() {
        if (wakeUps.getAndIncrement() == 0) {
            do {
                wakeUps.set(1);
                while (advance()) {}
            } while (!wakeUps.compareAndSet(1, 0));
        }
    }

    /** False when it has to wait. */
    private boolean advance() {
        ReadBuffer from = part;
        if (into.over().isDone()) {
            closePart();
            return false;
        }
        if (from == null) {
            openPart();
            return true;
        }
        if (from.isQueued() != into.isQueued()) {
            into.setQueued(from.isQueued());
        }
        if (!into.hasRoom(this)) {
            return false;
        }
        RecordedUnit unit = from.poll();
        if (unit == null) {
            if (!from.isDrained()) {
                return false;
            }
            StreamFault fault = from.fault();
            if (fault != null || !boundary.isBefore(span.end())) {
                into.end(fault);
            }
            closePart();
        } else if (!inRing && hasReachedRing(unit.taken())) {
            unit.close();
            closePart();
        } else {
            into.put(unit);
        }
        return true;
    }

    private boolean hasReachedRing(Instant taken) {
        if (!taken.isBefore(boundary)) {
            boundary = ringStartAfter(boundary);
        }
        return !taken.isBefore(boundary) && boundary.isBefore(span.end());
    }

    private void openPart() {
        Instant from = boundary;
        Optional<Span> recent = ringSpanAfter(from).filter(next -> !next.start().isAfter(from));
        ReadBuffer next = new ReadBuffer(this);
        part = next;
        inRing = recent.isPresent();
        if (recent.isPresent()) {
            // A recorder has nothing newer than a ring that is still growing.
            Instant end = recent.get().end();
            boolean growing = end.plus(RingArchive.SLACK).isAfter(calendar.now().toInstant());
            boundary = growing || end.isAfter(span.end()) ? span.end() : end;
            ring.read(new Span(from, boundary), frames, next);
        } else {
            boundary = ringStartAfter(from);
            recorder.read(new Span(from, span.end()), frames, next);
        }
    }

    private Instant ringStartAfter(Instant from) {
        return ringSpanAfter(from)
                .map(next -> next.start().isAfter(from) ? next.start() : from)
                .orElse(span.end());
    }

    private Optional<Span> ringSpanAfter(Instant from) {
        return ring.spans().stream().filter(each -> each.end().isAfter(from)).findFirst();
    }

    private void closePart() {
        if (part != null) {
            part.close();
            part = null;
        }
    }
}
