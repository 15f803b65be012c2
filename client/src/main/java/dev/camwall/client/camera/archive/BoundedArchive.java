package dev.camwall.client.camera.archive;

import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.Span;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Any recorder's archive, treated gently: few requests at once, and no search twice. It applies the configured offset. */
public final class BoundedArchive implements Archive {
    private static final int MAX_SEARCHES = 8;
    /** More holes in what is known are asked for as one. */
    private static final int MAX_HOLES = 3;

    /** The queues of one device, which its cameras share. Searches have their own, as a read may last for hours. */
    public record Limits(SessionLimit reads, SessionLimit searches, Executor afterHangUp) {
        /** {@code afterHangUp} runs a task once a device has had time to notice that a session is over. */
        public Limits(Executor afterHangUp) {
            this(new SessionLimit(), new SessionLimit(), afterHangUp);
        }
    }

    private final BoundedRead.Device device;
    private final SessionLimit searches;
    private final @Nullable Duration offset;
    private final SpanCache cache;

    /** With an {@code offset}, the archive must leave its device's times as they are. */
    public BoundedArchive(
            Archive archive,
            Limits limits,
            int sessions,
            @Nullable Duration offset,
            NanoClock clock,
            InstantSource calendar) {
        this.device = new BoundedRead.Device(
                archive, limits.reads, sessions, Objects.requireNonNullElse(offset, Duration.ZERO), limits.afterHangUp);
        this.searches = limits.searches;
        this.offset = offset;
        this.cache = new SpanCache(clock, calendar);
    }

    @Override
    public CompletableFuture<List<Span>> spans(Span within) {
        SpanCache.Known known = cache.within(within);
        if (known.missing().isEmpty()) {
            return CompletableFuture.completedFuture(Span.merged(known.spans(), Duration.ZERO));
        }
        CompletableFuture<List<Span>> answer = new CompletableFuture<>();
        CompletableFuture<Void> turn = new CompletableFuture<>();
        SessionLimit.Ticket ticket =
                searches.ticket(Math.min(device.sessions(), MAX_SEARCHES), () -> turn.complete(null));
        var unusedTurn = turn.thenRun(() -> {
            // Another search may have been answered meanwhile.
            SpanCache.Known now = cache.within(within);
            List<Span> holes = now.missing();
            if (holes.size() > MAX_HOLES) {
                holes = List.of(new Span(
                        holes.get(0).start(), holes.get(holes.size() - 1).end()));
            }
            search(holes, new ArrayList<>(now.spans()), answer);
        });
        var unusedEnd = answer.whenComplete((spans, failure) -> {
            if (answer.isCancelled() && turn.isDone()) {
                device.afterHangUp().execute(ticket::close);
            } else {
                ticket.close();
            }
        });
        ticket.join();
        return answer;
    }

    private void search(List<Span> holes, List<Span> found, CompletableFuture<List<Span>> answer) {
        if (holes.isEmpty() || answer.isDone()) {
            answer.complete(Span.merged(found, Duration.ZERO));
            return;
        }
        CompletableFuture<List<Span>> asked =
                device.archive().spans(holes.get(0).shifted(device.offset()));
        var unusedDrop = answer.whenComplete((spans, failure) -> asked.cancel(false));
        var unusedReply = asked.whenComplete((spans, failure) -> {
            if (failure != null) {
                answer.completeExceptionally(ofRecorder(
                        failure instanceof CompletionException && failure.getCause() != null
                                ? failure.getCause()
                                : failure));
                return;
            }
            List<Span> corrected = spans.stream()
                    .map(span -> span.shifted(device.offset().negated()))
                    .toList();
            cache.put(holes.get(0), corrected);
            found.addAll(corrected);
            search(holes.subList(1, holes.size()), found, answer);
        });
    }

    private static Throwable ofRecorder(Throwable failure) {
        if (failure instanceof FaultException known) {
            StreamFault fault = BoundedRead.ofRecorder(known.fault());
            return new FaultException(fault.cause(), fault.detail());
        }
        return failure;
    }

    @Override
    public void read(Span span, Frames frames, ReadBuffer into) {
        new BoundedRead(device, span.shifted(device.offset()), frames, into).start();
    }

    @Override
    public Optional<Duration> clockOffset() {
        return Optional.ofNullable(offset).or(device.archive()::clockOffset);
    }

    @Override
    public boolean isPaced() {
        return device.archive().isPaced();
    }
}
