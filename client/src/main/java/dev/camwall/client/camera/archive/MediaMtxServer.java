package dev.camwall.client.camera.archive;

import static dev.camwall.client.camera.archive.ServerCalls.escaped;

import dev.camwall.decoder.demux.ClipDemuxer;
import dev.camwall.decoder.demux.ClipDemuxer.Sample;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * MediaMTX's playback server. {@code /get} stops in silence at the end of an entry of {@code /list}, so each is asked for
 * by itself. It also gives all pictures from the last key frame up to the asked start the same time. So the request
 * starts a GOP early, and the pictures that have lost their times are passed over.
 */
final class MediaMtxServer implements ClipServer {
    private static final Duration SPARE = Duration.ofMillis(200);
    /** With B-frames, a picture that is wanted may be stored after the end. */
    private static final Duration TAIL = Duration.ofMillis(500);

    /** A clip that ends earlier than this before its end may have been broken off. */
    private static final Duration SHORTFALL = Duration.ofSeconds(2);

    record Entry(@Nullable String start, @Nullable Double duration) {
        Span span() {
            if (start == null || duration == null) {
                throw ServerCalls.unreadable();
            }
            try {
                Instant from = OffsetDateTime.parse(start).toInstant();
                return new Span(from, from.plus(ServerCalls.duration(Math.max(0, duration))));
            } catch (DateTimeParseException malformed) {
                throw ServerCalls.unreadable();
            }
        }
    }

    private final String path;
    /** How early to start, which follows the GOPs that were seen last. */
    private volatile Duration lead = Duration.ofSeconds(2).plus(SPARE);

    MediaMtxServer(String path) {
        this.path = path;
    }

    @Override
    public List<Span> recordings(ServerCalls calls, Span window) {
        ServerCalls.Reply reply = calls.get(
                "/list?path=" + escaped(path) + "&start=" + escaped(window.start()) + "&end=" + escaped(window.end()));
        return isEmpty(reply)
                ? List.of()
                : reply.list(Entry[].class).stream()
                        .map(Entry::span)
                        .sorted(Comparator.comparing(Span::start))
                        .toList();
    }

    /** Throws for any error but that there is no video. */
    private static boolean isEmpty(ServerCalls.Reply reply) {
        if (reply.status() == 200) {
            return false;
        }
        String error = reply.text();
        // A 404 with a page is for a wrong URL. The folder of a path is made only with its first recording.
        if ((reply.status() == 404 && !error.contains("page not found") && !error.contains("<"))
                || error.contains("no such file")
                || error.contains("cannot find the")) {
            return true;
        } else if (error.contains("not configured") || error.contains("invalid path name")) {
            throw new FaultException(Cause.NO_SUCH_STREAM, "MediaMTX has no such path; check the archive's name");
        } else if (error.contains("MPEG-TS")) {
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "MediaMTX plays back only 'recordFormat: fmp4'");
        }
        throw error.contains("EOF") ? damaged() : reply.refusal(error);
    }

    private static FaultException damaged() {
        return new FaultException(
                Cause.BAD_REPLY, "MediaMTX lists a recording that it cannot read; a file may be damaged");
    }

    @Override
    public Duration page() {
        return Duration.ofDays(366);
    }

    @Override
    public Duration slack() {
        return Duration.ofMillis(100);
    }

    /** Each request makes MediaMTX walk the camera's whole folder, so a list costs it about as much as the video. */
    @Override
    public void playUnlisted(ServerCalls calls, ClipFeed feed) {
        offerFrom(calls, feed.start().minus(lead).truncatedTo(ChronoUnit.MILLIS), false, lead, feed);
    }

    @Override
    public void play(ServerCalls calls, List<Span> listed, int index, ClipFeed feed) {
        Span entry = listed.get(index);
        feed.breakOff();
        Duration early = lead;
        while (!playFrom(calls, entry, early, feed)) {
            early = early.multipliedBy(3);
        }
    }

    /** Returns false, having offered nothing, if it began too late to find a key frame with its time. */
    private boolean playFrom(ServerCalls calls, Span entry, Duration early, ClipFeed feed) {
        Instant wanted = feed.start().minus(early).truncatedTo(ChronoUnit.MILLIS);
        boolean earliest = !wanted.isAfter(entry.start());
        Instant reached = offerFrom(calls, earliest ? entry.start() : wanted, earliest, early, feed);
        if (reached != null && !feed.isComplete()) {
            feed.flush();
            requireNoVideo(calls, reached.plus(TAIL), Collections.min(List.of(entry.end(), feed.end())));
        }
        return reached != null || earliest;
    }

    /**
     * One request. Returns how far it got, or null if it offered nothing.
     *
     * @param earliest an entry begins at {@code from}
     */
    private @Nullable Instant offerFrom(
            ServerCalls calls, Instant from, boolean earliest, Duration early, ClipFeed feed) {
        ServerCalls.Reply reply = get(calls, from, feed.end().plus(TAIL));
        if (isEmpty(reply)) {
            return null;
        }
        try (ClipDemuxer clip = reply.video()) {
            Sample sample = firstTimedKey(clip, earliest);
            if (sample == null) {
                return null;
            }
            if (!earliest && from.plus(sample.decoded()).isAfter(feed.start().plusNanos(500_000))) {
                sample.close();
                return null;
            }
            Instant origin = originOf(from, sample);
            int headers = sample.headers();
            Duration lastKey = sample.decoded();
            Instant reached = from;
            lead = early;
            for (; sample != null; sample = feed.isComplete() ? null : clip.next()) {
                if (sample.unit().isKey() && sample.decoded().compareTo(lastKey) > 0) {
                    lead = sample.decoded().minus(lastKey).plus(SPARE);
                    lastKey = sample.decoded();
                }
                if (sample.unit().isKey() && sample.headers() != headers) {
                    origin = originOf(from, sample);
                    headers = sample.headers();
                }
                reached = from.plus(sample.decoded());
                feed.offer(sample, origin);
            }
            return reached;
        }
    }

    /** At a damaged file a clip ends as if all were well, just as it does where the camera paused. */
    private void requireNoVideo(ServerCalls calls, Instant from, Instant to) {
        if (from.plus(SHORTFALL).isAfter(to)) {
            return;
        }
        ServerCalls.Reply reply = get(calls, from, to);
        if (!isEmpty(reply)) {
            try (ClipDemuxer rest = reply.video();
                    Sample missed = rest.next()) {
                if (missed != null) {
                    throw damaged();
                }
            }
        }
    }

    private ServerCalls.Reply get(ServerCalls calls, Instant from, Instant to) {
        return calls.get("/get?path=" + escaped(path) + "&start=" + escaped(from) + "&duration="
                + ServerCalls.seconds(Duration.between(from, to)));
    }

    /** A segment is named for its first picture, however much later that stream's B-frames make it due. */
    private static Instant originOf(Instant from, Sample key) {
        return from.minus(key.presented().minus(key.decoded()));
    }

    /** The first picture has its own time only at the start of an entry. */
    private static @Nullable Sample firstTimedKey(ClipDemuxer clip, boolean earliest) {
        Sample sample = clip.next();
        boolean timed = earliest;
        while (sample != null && !(timed && sample.unit().isKey())) {
            sample.close();
            sample = clip.next();
            timed = true;
        }
        return sample;
    }
}
