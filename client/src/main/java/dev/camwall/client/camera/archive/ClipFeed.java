package dev.camwall.client.camera.archive;

import dev.camwall.decoder.demux.ClipDemuxer.Sample;
import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a server's clips to one read's span, and puts their pictures into its buffer. Times are the server's. The read's
 * thread calls, and waits while the buffer is full.
 */
final class ClipFeed implements AutoCloseable {
    private static final int MAX_HELD_BYTES = 32 << 20;

    private record Timed(Sample sample, Instant taken) {}

    private final Frames frames;
    private final ReadBuffer into;
    private final Duration offset;
    private final Instant end;
    private Instant start;

    /** The last GOP, until it is known to be the one that the span starts in. */
    private final Deque<Timed> held = new ArrayDeque<>();

    private long heldBytes;
    private boolean begun;
    private boolean complete;
    private boolean broken = true;
    private int headers;
    private Instant latest = Instant.MIN;
    private @Nullable KeyPlace lastKey;
    private int sinceKey;
    private int toSkip;
    private boolean advanced;

    /** {@code offset} is how far the server's times are ahead of the reader's. */
    ClipFeed(Span span, Frames frames, Duration offset, ReadBuffer into) {
        this.start = span.start();
        this.end = span.end();
        this.frames = frames;
        this.offset = offset;
        this.into = into;
    }

    Instant start() {
        return start;
    }

    Instant end() {
        return end;
    }

    boolean isComplete() {
        return complete || into.over().isDone();
    }

    /** The next picture does not follow the last one. */
    void breakOff() {
        broken |= begun;
    }

    /**
     * Takes ownership. Each clip must begin with a key frame.
     *
     * @param origin when the clip's time is zero
     */
    void offer(Sample sample, Instant origin) {
        // To the millisecond, so that a picture has the same time in every read.
        Instant taken = origin.plus(sample.presented()).plusNanos(500_000).truncatedTo(ChronoUnit.MILLIS);
        boolean key = sample.unit().isKey();
        // No later picture was taken before this one is decoded, nor any later key frame before a key frame.
        Instant passed = key ? taken : taken.minus(sample.presented()).plus(sample.decoded());
        if (!begun && !passed.isAfter(start) && heldBytes < MAX_HELD_BYTES) {
            if (key) {
                close();
            }
            held.add(new Timed(sample, taken));
            heldBytes += sample.unit().sizeBytes();
            return;
        }
        flush();
        complete = !passed.isBefore(end);
        if (complete) {
            sample.close();
        } else {
            begun = true;
            put(sample, taken);
        }
    }

    /** Also for the end of a recording that the span starts in. */
    void flush() {
        while (!held.isEmpty()) {
            begun = true;
            Timed next = held.removeFirst();
            put(next.sample, next.taken);
        }
    }

    private void put(Sample sample, Instant taken) {
        AccessUnit unit = sample.unit();
        if (toSkip > 0 && unit.isKey() && (lastKey == null || !lastKey.is(taken))) {
            toSkip = 0;
            broken = true;
        }
        if (toSkip > 0) {
            toSkip--;
            sample.close();
            return;
        }
        boolean startsTake =
                unit.isKey() && (broken || unit.afterLoss() || sample.headers() != headers || !taken.isAfter(latest));
        if (unit.isKey()) {
            lastKey = KeyPlace.of(taken, lastKey);
            sinceKey = 0;
            broken = false;
            headers = sample.headers();
        }
        sinceKey++;
        advanced = true;
        latest = startsTake || taken.isAfter(latest) ? taken : latest;
        if (frames == Frames.KEY_ONLY && !unit.isKey()) {
            sample.close();
            return;
        }
        long ticks = taken.toEpochMilli() * (unit.track().clockRate() / 1000);
        AccessUnit timed =
                new AccessUnit(unit.track(), unit.role(), ticks, System.nanoTime(), false, unit.data(), unit::close);
        into.put(new RecordedUnit(timed, taken.minus(offset), startsTake));
        into.room().join();
    }

    /**
     * A server hangs up on a reader that pauses. This prepares to be offered the last GOP again, and to go on where it
     * broke off. It throws the failure if nothing has come since the last one.
     */
    void rewind(FaultException failure) {
        if (!advanced || lastKey == null || into.over().isDone()) {
            throw failure;
        }
        rewind();
    }

    /** Prepares to be offered the last GOP again, or the first if none has been passed on. */
    void rewind() {
        close();
        advanced = false;
        begun = false;
        if (lastKey != null) {
            start = lastKey.latest();
            toSkip = sinceKey;
        }
    }

    @Override
    public void close() {
        held.forEach(timed -> timed.sample.close());
        held.clear();
        heldBytes = 0;
    }
}
