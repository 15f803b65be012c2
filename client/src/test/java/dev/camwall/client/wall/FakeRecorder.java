package dev.camwall.client.wall;

import dev.camwall.decoder.still.JpegEncoder;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A recorder with no network. It has a small real JPEG for each tenth of a second of its spans. */
public final class FakeRecorder implements Archive {
    static final Duration FRAME = Duration.ofMillis(100);

    private static final Track TRACK = new Track(Codec.MJPEG, 90_000);
    private static final byte[] JPEG = JpegEncoder.encode(FakeCameras.grey(90), 16);
    private static final ByteBuffer PICTURE =
            ByteBuffer.allocateDirect(JPEG.length + 64).put(JPEG).flip();

    public final List<Span> recorded = new CopyOnWriteArrayList<>();
    public volatile StreamFault fault;
    volatile boolean silent;
    volatile Duration offset;
    volatile Runnable onReadOver = () -> {};
    private final List<ReadBuffer> reads = new CopyOnWriteArrayList<>();

    long openReads() {
        return reads.stream().filter(read -> !read.over().isDone()).count();
    }

    @Override
    public CompletableFuture<List<Span>> spans(Span within) {
        return silent
                ? new CompletableFuture<>()
                : fault != null
                        ? CompletableFuture.failedFuture(new FaultException(fault.cause(), fault.detail()))
                        : CompletableFuture.completedFuture(recorded.stream()
                                .flatMap(span -> span.within(within).stream())
                                .toList());
    }

    @Override
    public void read(Span wanted, Frames frames, ReadBuffer into) {
        reads.add(into);
        var unused = into.over().thenRun(() -> onReadOver.run());
        if (fault != null) {
            into.end(fault);
        } else if (!silent) {
            List<Instant> times = recorded.stream()
                    .flatMap(span -> Stream.iterate(span.start(), span::contains, time -> time.plus(FRAME)))
                    .filter(time -> time.plus(FRAME).isAfter(wanted.start()) && time.isBefore(wanted.end()))
                    .toList();
            fill(times.iterator(), Instant.EPOCH, into);
        }
    }

    private static void fill(Iterator<Instant> times, Instant before, ReadBuffer into) {
        Instant last = before;
        while (times.hasNext() && !into.over().isDone()) {
            if (!into.room().isDone()) {
                Instant reached = last;
                var unused = into.room().thenRun(() -> fill(times, reached, into));
                return;
            }
            Instant time = times.next();
            AccessUnit unit =
                    new AccessUnit(TRACK, Role.KEY, time.toEpochMilli() * 90, 0, false, PICTURE.duplicate(), () -> {});
            into.put(new RecordedUnit(unit, time, !time.equals(last.plus(FRAME))));
            last = time;
        }
        into.end(null);
    }

    @Override
    public Optional<Duration> clockOffset() {
        return Optional.ofNullable(offset);
    }
}
