package dev.camwall.client.camera.archive;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.camwall.decoder.demux.ClipDemuxer;
import dev.camwall.decoder.demux.ClipDemuxer.Sample;
import dev.camwall.media.archive.Span;
import dev.camwall.protocol.auth.Credentials;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Frigate's API. A clip joins every segment that its span touches, closes the gaps between them, and starts at a key
 * frame whose time it does not tell. So each segment is asked for by itself, from its start.
 */
final class FrigateServer implements ClipServer {
    /** A segment is named for a whole second, so neighbours seem to overlap or part by up to this. */
    private static final Duration SECOND = Duration.ofSeconds(1);

    private static final Duration INSTANT = Duration.ofMillis(1);
    /** A segment's length may be that of its sound. */
    private static final Duration LENGTH_ERROR = Duration.ofMillis(20);

    record Segment(
            @JsonProperty("start_time") @Nullable Double start,
            @JsonProperty("end_time") @Nullable Double end) {
        Span span() {
            if (start == null || end == null) {
                throw ServerCalls.unreadable();
            }
            return new Span(
                    Instant.EPOCH.plus(ServerCalls.duration(start)),
                    Instant.EPOCH.plus(ServerCalls.duration(Math.max(start, end))));
        }
    }

    private final String api;

    FrigateServer(String camera) {
        this.api = "/api/" + ServerCalls.escaped(camera);
    }

    static byte[] login(Credentials credentials) {
        return ServerCalls.JSON
                .createObjectNode()
                .put("user", credentials.username())
                .put("password", credentials.password())
                .toString()
                .getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public List<Span> recordings(ServerCalls calls, Span window) {
        ServerCalls.Reply reply =
                calls.get(api + "/recordings?after=" + unix(window.start()) + "&before=" + unix(window.end()));
        if (reply.status() != 200) {
            throw reply.refusal();
        }
        return reply.list(Segment[].class).stream()
                .map(Segment::span)
                .sorted(Comparator.comparing(Span::start))
                .toList();
    }

    @Override
    public Duration page() {
        return Duration.ofDays(1);
    }

    @Override
    public Duration slack() {
        return SECOND;
    }

    @Override
    public void play(ServerCalls calls, List<Span> listed, int index, ClipFeed feed) {
        Span segment = listed.get(index);
        if (index == 0 || listed.get(index - 1).end().plus(SECOND).isBefore(segment.start())) {
            feed.breakOff();
        }
        // Frigate cuts at whole seconds into a segment. One that overlaps by more cannot be left out, and is passed
        // over.
        int first = index;
        Duration before = Duration.ZERO;
        while (!startOf(listed, first).isBefore(listed.get(first).start().plus(SECOND))) {
            first--;
            before = before.plus(listed.get(first).length());
        }
        ServerCalls.Reply reply = calls.get(api + "/start/" + unix(startOf(listed, first)) + "/end/"
                + unix(segment.end().plus(INSTANT)) + "/clip.mp4");
        if (reply.status() == 400) {
            // It has been deleted since it was listed.
            reply.body().close();
            feed.breakOff();
        } else if (reply.status() != 200) {
            throw reply.refusal();
        } else {
            try (ClipDemuxer clip = reply.video()) {
                copy(clip, segment, before, feed);
            }
        }
    }

    /** The first instant of a segment that the one before it does not share. */
    private static Instant startOf(List<Span> listed, int index) {
        Instant start = listed.get(index).start();
        return index == 0 || listed.get(index - 1).end().isBefore(start)
                ? start
                : listed.get(index - 1).end().plus(INSTANT);
    }

    /** The segment begins with a key frame, {@code before} into the clip. The next one's start may follow it. */
    private static void copy(ClipDemuxer clip, Span segment, Duration before, ClipFeed feed) {
        Duration zero = null;
        Instant origin = null;
        for (Sample sample; !feed.isComplete() && (sample = clip.next()) != null; ) {
            zero = zero == null ? sample.presented() : zero;
            boolean key = sample.unit().isKey();
            if (origin == null
                    && key
                    && sample.presented().minus(zero).plusMillis(200).compareTo(before) >= 0) {
                origin = segment.start().minus(sample.presented());
            }
            if (origin == null) {
                sample.close();
            } else if (key && origin.plus(sample.presented()).plus(LENGTH_ERROR).isAfter(segment.end())) {
                sample.close();
                return;
            } else {
                feed.offer(sample, origin);
            }
        }
    }

    private static String unix(Instant instant) {
        return ServerCalls.seconds(Duration.between(Instant.EPOCH, instant));
    }
}
