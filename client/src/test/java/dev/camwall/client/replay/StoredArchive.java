package dev.camwall.client.replay;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.ring.Taping;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** A recorder of real encoded footage, which sends only when the test pumps it. */
final class StoredArchive implements Archive {
    static final Duration FRAME = Duration.ofNanos(Taping.FRAME_NANOS);

    private record Stored(AccessUnit unit, Instant taken, boolean startsTake) {}

    record Request(Span span, Frames frames, ReadBuffer buffer, long askedNanos, Instant first, Deque<Stored> left) {}

    final List<Request> requests = new ArrayList<>();
    final AtomicInteger unitsOut = new AtomicInteger();
    Duration latency = Duration.ZERO;
    boolean paced;
    StreamFault fault;
    private final CalendarClock calendar;
    private final List<Stored> stored = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();

    StoredArchive(CalendarClock calendar) {
        this.calendar = calendar;
    }

    /** 60 frames in decoding order, whose grey level is 16 and three times their place. */
    static List<AccessUnit> footage(Path folder, Codec codec, String options) throws IOException, InterruptedException {
        Ring ring = new Ring(new RingMemory(Duration.ofMinutes(1), 16 << 20));
        Taping.recordFootage(ring.main(), folder, 0, codec, options);
        List<AccessUnit> units = new ArrayList<>();
        try (Recording recording = ring.hold().orElseThrow()) {
            for (int i = 0; i < recording.size(); i++) {
                try (AccessUnit unit = recording.read(i)) {
                    var copy = ByteBuffer.allocateDirect(unit.sizeBytes()).put(0, unit.data(), 0, unit.sizeBytes());
                    units.add(new AccessUnit(unit.track(), unit.role(), unit.timestamp(), 0, false, copy, () -> {}));
                }
            }
        }
        return units;
    }

    /** One take, of the footage so many times over. */
    void store(Instant start, List<AccessUnit> footage, int times) {
        for (int i = 0; i < times * footage.size(); i++) {
            AccessUnit unit = footage.get(i % footage.size());
            long place = (long) (i / footage.size()) * footage.size() + unit.timestamp() / 3600;
            stored.add(new Stored(unit, start.plus(FRAME.multipliedBy(place)), i == 0));
        }
        spans.add(new Span(start, start.plus(FRAME.multipliedBy((long) times * footage.size()))));
    }

    /** One take of a camera that sends only every so many of these frames, which must all be key frames. */
    void storeStills(Instant start, List<AccessUnit> footage, int every, int count) {
        for (int place = 0; place < count * every; place += every) {
            stored.add(
                    new Stored(footage.get(place % footage.size()), start.plus(FRAME.multipliedBy(place)), place == 0));
        }
        spans.add(new Span(start, start.plus(FRAME.multipliedBy((long) count * every))));
    }

    @Override
    public CompletableFuture<List<Span>> spans(Span within) {
        return CompletableFuture.completedFuture(
                spans.stream().flatMap(span -> span.within(within).stream()).toList());
    }

    @Override
    public boolean isPaced() {
        return paced;
    }

    @Override
    public void read(Span span, Frames frames, ReadBuffer into) {
        Instant from = spans(span).join().stream().findFirst().map(Span::start).orElse(null);
        int first = 0;
        int end = 0;
        for (int i = 0; from != null && i < stored.size(); i++) {
            Stored each = stored.get(i);
            first = each.unit.isKey() && !each.taken.isAfter(from) ? i : first;
            end = each.taken.isBefore(span.end()) ? i + 1 : end;
        }
        Deque<Stored> left = new ArrayDeque<>(stored.subList(first, end));
        left.removeIf(each -> frames == Frames.KEY_ONLY && !each.unit.isKey());
        requests.add(
                new Request(span, frames, into, calendar.nanos(), left.isEmpty() ? null : left.peek().taken, left));
    }

    List<Request> open() {
        return requests.stream().filter(each -> !each.buffer.over().isDone()).toList();
    }

    /** Sends what is due by now. */
    void pump() {
        for (Request request : open()) {
            Duration sending =
                    Duration.ofNanos(calendar.nanos() - request.askedNanos).minus(latency);
            if (sending.isNegative()) {
                continue;
            }
            while (fault == null
                    && !request.left.isEmpty()
                    && request.buffer.room().isDone()
                    && !(paced && request.left.peek().taken.isAfter(request.first.plus(sending)))) {
                Stored next = request.left.remove();
                AccessUnit like = next.unit;
                unitsOut.incrementAndGet();
                AccessUnit unit = new AccessUnit(
                        like.track(), like.role(), like.timestamp(), 0, false, like.data(), unitsOut::decrementAndGet);
                request.buffer.put(
                        new RecordedUnit(unit, next.taken, next.startsTake || next.taken.equals(request.first)));
            }
            if (fault != null || request.left.isEmpty()) {
                request.buffer.end(fault);
            }
        }
    }
}
