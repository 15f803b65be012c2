package dev.camwall.client.camera.archive;

import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.http.ApiClient;
import dev.camwall.protocol.http.client.HttpFaults;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A camera's archive on a {@link ClipServer}. Each search and each read has a thread while it lasts. */
final class HttpArchive implements Archive {
    private static final int MAX_SPANS = 200_000;
    private static final Duration SMALLEST_PAGE = Duration.ofMinutes(10);
    /** A read lists this much before its start, which is also the longest GOP that it follows back. */
    private static final Duration LOOK_BACK = Duration.ofMinutes(2);
    /** A listing that is done again for each seek is reused for this long. */
    private static final long LISTING_NANOS = 3_000_000_000L;

    private record Listing(Span window, List<Span> recordings, long nanos) {}

    private final HttpRecorders.Camera camera;
    private final ClipServer server;
    private volatile Optional<Listing> lastListing = Optional.empty();

    HttpArchive(HttpRecorders.Camera camera, ClipServer server) {
        this.camera = camera;
        this.server = server;
    }

    @Override
    public CompletableFuture<List<Span>> spans(Span within) {
        CompletableFuture<List<Span>> answer = new CompletableFuture<>();
        run(answer, answer::completeExceptionally, calls -> {
            Duration offset = offset(calls);
            List<Span> found = search(calls, within.shifted(offset));
            answer.complete(found.stream()
                    .flatMap(span -> span.shifted(offset.negated()).within(within).stream())
                    .toList());
        });
        return answer;
    }

    /** From the newest page back. Pages grow where nothing is kept, so a window may be of any width. */
    private List<Span> search(ServerCalls calls, Span window) {
        List<Span> found = new ArrayList<>();
        Instant first = earlier(window.start().minus(server.slack()), horizon());
        Duration page = server.page();
        for (Instant to = earlier(window.end().plus(server.slack()), horizon());
                to.isAfter(first) && to.isAfter(Instant.EPOCH); ) {
            Instant from = Collections.max(List.of(to.minus(page), first, Instant.EPOCH));
            List<Span> listed = list(calls, new Span(from, to));
            found.addAll(Span.merged(listed, server.slack()));
            if (found.size() > MAX_SPANS) {
                throw new FaultException(Cause.OVER_LIMIT, "more than " + MAX_SPANS + " recordings in that time");
            }
            page = listed.isEmpty() ? page.multipliedBy(4) : server.page();
            to = from;
        }
        return Span.merged(found, server.slack());
    }

    /** A window whose reply is over the limit is asked for in halves. */
    private List<Span> list(ServerCalls calls, Span window) {
        try {
            return server.recordings(calls, window);
        } catch (FaultException failure) {
            if (failure.fault().cause() != Cause.OVER_LIMIT || window.length().compareTo(SMALLEST_PAGE) < 0) {
                throw failure;
            }
            Instant middle = window.start().plus(window.length().dividedBy(2));
            return Stream.of(new Span(window.start(), middle), new Span(middle, window.end()))
                    .flatMap(half -> list(calls, half).stream())
                    .distinct()
                    .toList();
        }
    }

    @Override
    public void read(Span span, Frames frames, ReadBuffer into) {
        run(into.over(), failure -> into.end(failure.fault()), calls -> {
            Duration offset = offset(calls);
            Span wanted = span.shifted(offset);
            Instant end = earlier(wanted.end(), horizon());
            try (ClipFeed feed = new ClipFeed(new Span(earlier(wanted.start(), end), end), frames, offset, into)) {
                // A read that reaches the present cannot end without a list.
                if (end.isBefore(serverNow())) {
                    play(feed, () -> server.playUnlisted(calls, feed));
                    feed.rewind();
                }
                while (!play(feed, () -> playAll(calls, feed))) {
                    lastListing = Optional.empty();
                }
            }
            into.end(null);
        });
    }

    /** Returns false if it broke off, and is to be done again. */
    private static boolean play(ClipFeed feed, Runnable requests) {
        try {
            requests.run();
            return true;
        } catch (FaultException failure) {
            if (failure.fault().cause() != Cause.DISCONNECTED) {
                throw failure;
            }
            feed.rewind(failure);
            return false;
        }
    }

    /**
     * Lists a page, plays it, and lists the next, which is wider after one that brought nothing new. A server may cut a
     * recording to the page, so after the first page only one that begins inside it is new.
     */
    private void playAll(ServerCalls calls, ClipFeed feed) {
        Instant at = feed.start();
        Instant played = Instant.MIN;
        Duration page = SMALLEST_PAGE;
        while (!feed.isComplete() && !at.isAfter(feed.end())) {
            Span window = new Span(Collections.max(List.of(Instant.EPOCH, at.minus(LOOK_BACK))), at.plus(page));
            List<Span> listed = played.equals(Instant.MIN) ? listAround(calls, window, at) : list(calls, window);
            Instant before = played;
            for (int i = 0; i < listed.size() && !feed.isComplete(); i++) {
                Span recording = listed.get(i);
                boolean isNew = before.equals(Instant.MIN)
                        ? recording.end().isAfter(feed.start())
                        : recording.start().isAfter(before) && recording.start().isAfter(window.start());
                if (isNew && !recording.start().isAfter(feed.end())) {
                    server.play(calls, listed, i, feed);
                    played = recording.start();
                    at = Collections.max(List.of(at, recording.end()));
                    feed.flush();
                }
            }
            page = played.equals(before) ? page.multipliedBy(8) : SMALLEST_PAGE;
            at = played.equals(before) ? window.end() : at;
        }
    }

    /** Scrubbing asks for much the same many times a second. */
    private List<Span> listAround(ServerCalls calls, Span window, Instant at) {
        long now = camera.clock().nanos();
        Optional<Listing> known = lastListing
                .filter(last -> now - last.nanos < LISTING_NANOS)
                .filter(last -> last.window.contains(at.minus(LOOK_BACK.dividedBy(2))))
                .filter(last -> last.recordings.stream().anyMatch(recording -> recording.contains(at)));
        if (known.isEmpty()) {
            known = Optional.of(new Listing(window, list(calls, window), now));
            lastListing = known;
        }
        return known.get().recordings;
    }

    /** The first request to a server is only for its date. */
    private Duration offset(ServerCalls calls) {
        if (!camera.measuresClock()) {
            return Duration.ZERO;
        }
        if (!camera.serverClock().hasReplied()) {
            Instant now = camera.calendar().instant();
            server.recordings(calls, new Span(now, now.plusSeconds(1)));
        }
        return clockOffset().orElse(Duration.ZERO);
    }

    /** By the server's clock, nothing is recorded later. */
    private Instant horizon() {
        return serverNow().plus(Duration.ofDays(1));
    }

    private Instant serverNow() {
        return camera.calendar().instant().plus(clockOffset().orElse(Duration.ZERO));
    }

    private static Instant earlier(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }

    @Override
    public Optional<Duration> clockOffset() {
        return camera.serverClock().offset();
    }

    private void run(CompletableFuture<?> over, Consumer<FaultException> onFailure, Consumer<ServerCalls> job) {
        ApiClient client = camera.clients().get();
        var unused = over.whenComplete((result, failure) -> client.close());
        camera.threads().execute(() -> {
            try {
                job.accept(new ServerCalls(client, camera.url(), camera.serverClock(), camera.calendar()));
            } catch (FfmpegException damaged) {
                onFailure.accept(new FaultException(Cause.BAD_REPLY, String.valueOf(damaged.getMessage())));
            } catch (RuntimeException failure) {
                onFailure.accept(HttpFaults.of(failure));
            } finally {
                if (!over.isDone()) {
                    onFailure.accept(FaultException.internal());
                }
            }
        });
    }
}
