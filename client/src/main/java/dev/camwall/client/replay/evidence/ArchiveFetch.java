package dev.camwall.client.replay.evidence;

import dev.camwall.client.replay.CameraArchive;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Reads one span of a camera for an export, and goes on where a read broke off. It blocks the export's thread. */
final class ArchiveFetch {
    /** It takes ownership of each unit. */
    interface Receiver {
        void add(RecordedUnit unit) throws IOException;
    }

    private static final long LOOK_MILLIS = 50;
    private static final long SEARCH_NANOS = 5_000_000_000L;
    /** Behind the archives' own time-outs, for one that has none. */
    private static final long SILENCE_NANOS = 120_000_000_000L;

    private static final long RETRY_NANOS = 500_000_000;
    /** More than pictures are reordered by, and than a listing is wrong by. */
    private static final Duration SLACK = Duration.ofSeconds(2);

    /** Of a recorder. One that begins further before the ring's end gets a file of its own. */
    private static final Duration LONGEST_GOP = Duration.ofSeconds(10);

    private final CameraArchive archive;
    private final Span span;
    private final BooleanSupplier stop;
    private final Semaphore news = new Semaphore(0);

    private @Nullable ReadBuffer held;
    private List<Span> listed = List.of();
    private @Nullable Instant lastKey;
    private @Nullable StreamFault fault;
    private Instant faultAt;
    private volatile Instant reached;
    private volatile boolean queued;

    /** Any thread. With no recorder the read begins at once, since the ring would move on before the export's turn. */
    ArchiveFetch(CameraArchive archive, Span span, BooleanSupplier stop) {
        this.archive = archive;
        this.span = span;
        this.stop = stop;
        reached = span.start();
        faultAt = span.end();
        held = archive.recorder().isEmpty() ? open(archive, span.start()) : null;
    }

    /** From the span's start, also if it has run before. It returns early when told to stop. */
    void run(Receiver receiver) throws IOException {
        reached = span.start();
        lastKey = null;
        Archive source = chooseSource();
        try (OverlapCutter cutter = new OverlapCutter(isJoined(source) ? LONGEST_GOP : Duration.ZERO, receiver)) {
            Instant before;
            do {
                before = lastKey;
                fault = read(source, cutter);
            } while (fault != null && !fault.cause().isLogin() && !Objects.equals(before, lastKey) && rest());
            faultAt = reached;
            if (fault != null) {
                read(archive.ring(), cutter);
            }
            cutter.finish();
        }
    }

    /** Whether a read of it may go from the ring to the recorder and back. */
    private static boolean isJoined(Archive source) {
        return source instanceof CameraArchive both && both.recorder().isPresent();
    }

    /** A recorder that has all of the span goes before the ring, which may hold only the sub stream. */
    private Archive chooseSource() {
        Archive recorder = archive.recorder().orElse(null);
        if (recorder == null) {
            return archive;
        }
        CompletableFuture<List<Span>> search = recorder.spans(span);
        var unused = search.whenComplete((spans, failure) -> news.release());
        for (long since = System.nanoTime();
                !search.isDone() && !stop.getAsBoolean() && System.nanoTime() - since < SEARCH_NANOS; ) {
            await();
        }
        search.cancel(false);
        listed = search.exceptionally(failure -> List.of()).join();
        return span.without(listed).isEmpty() && !recorder.isPaced() ? recorder : archive;
    }

    private ReadBuffer open(Archive source, Instant from) {
        ReadBuffer buffer = new ReadBuffer(news::release);
        source.read(new Span(from, span.end()), Archive.Frames.ALL, buffer);
        return buffer;
    }

    /** It starts again with the last GOP, which may not have been whole. */
    private @Nullable StreamFault read(Archive source, OverlapCutter cutter) throws IOException {
        Instant resumed = lastKey;
        Instant from = resumed == null ? span.start() : resumed.plus(ClipWriter.SAME_PICTURE);
        if (stop.getAsBoolean() || !from.isBefore(span.end())) {
            return null;
        }
        try (ReadBuffer buffer = held != null ? held : open(source, from)) {
            held = null;
            boolean begun = false;
            long heardNanos = System.nanoTime();
            while (!stop.getAsBoolean() && !buffer.isDrained()) {
                RecordedUnit unit = buffer.poll();
                queued = unit == null && buffer.isQueued();
                if (unit == null) {
                    heardNanos = queued ? System.nanoTime() : heardNanos;
                    if (System.nanoTime() - heardNanos > SILENCE_NANOS) {
                        return new StreamFault(StreamFault.Cause.NO_ANSWER, "it stopped sending");
                    }
                    await();
                    continue;
                }
                if (unit.taken().isAfter(span.end().plus(SLACK))) {
                    unit.close();
                    return null;
                }
                if (begun || isStart(unit, resumed)) {
                    note(unit);
                    cutter.add(
                            new RecordedUnit(unit.unit(), unit.taken(), unit.startsTake() || !begun),
                            !begun || (unit.startsTake() && isJoined(source)));
                    begun = true;
                } else {
                    unit.close();
                }
                heardNanos = System.nanoTime();
            }
            return buffer.fault();
        } finally {
            queued = false;
        }
    }

    private static boolean isStart(RecordedUnit unit, @Nullable Instant resumed) {
        return unit.unit().isKey()
                && (resumed == null || !unit.taken().isBefore(resumed.minus(ClipWriter.SAME_PICTURE)));
    }

    private void note(RecordedUnit unit) {
        if (unit.unit().isKey() && (lastKey == null || unit.taken().isAfter(lastKey.plus(ClipWriter.SAME_PICTURE)))) {
            lastKey = unit.taken();
        }
        reached = unit.taken().isAfter(reached) ? unit.taken() : reached;
    }

    private boolean rest() {
        for (long since = System.nanoTime(); !stop.getAsBoolean() && System.nanoTime() - since < RETRY_NANOS; ) {
            await();
        }
        return !stop.getAsBoolean();
    }

    private void await() {
        try {
            if (news.tryAcquire(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
                news.drainPermits();
            }
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException("nothing interrupts an export", interrupted);
        }
    }

    /** Null unless the recorder failed, and that is why the export lacks this gap. */
    @Nullable
    String failureIn(Span gap) {
        return fault != null && gap.end().isAfter(faultAt) ? "the recorder failed: " + fault.message() : null;
    }

    /** Whether the recorder has said that it has video there. */
    boolean isListed(Span gap) {
        return listed.stream()
                .flatMap(each -> each.within(gap).stream())
                .anyMatch(common -> common.length().compareTo(SLACK) > 0);
    }

    /** The latest picture so far. Any thread, like the next. */
    Instant reached() {
        return reached;
    }

    boolean isQueued() {
        return queued;
    }

    void close() {
        if (held != null) {
            held.close();
        }
    }
}
