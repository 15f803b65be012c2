package dev.camwall.decoder.hls;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the loads of one playlist have shown: which segments are new, and when each was made. A stream's connections
 * share one, so a new connection cannot take an old segment for a new one. Any thread.
 *
 * <p>A segment gets its times only on evidence that it is recent: it appeared between two loads, or its date says so.
 */
public final class PlaylistHistory {
    /** A segment that may be played. The run changes where a demuxer must start afresh. */
    record Entry(Segment segment, SegmentTimes times, long run) {}

    /** The span within which a segment was listed. */
    private record Span(long fromNanos, long toNanos) {}

    private record Timed(SegmentTimes times, long run) {}

    private static final long SECOND = 1_000_000_000;

    /** The time to fetch a segment, or to try once more. */
    private static final long MARGIN_NANOS = SECOND * 3 / 4;

    /** A sender may take this long to encode and upload a segment without being late. */
    private static final long PACKAGING_NANOS = 2 * SECOND;

    /** The hold for one unusually long segment is given up by this much at each later one. */
    private static final long HOLD_DECAY_NANOS = SECOND / 10;

    /** A cache may serve a copy that lacks this many segments. A sequence that falls further has started again. */
    private static final int STALE_COPY_SEGMENTS = 2;

    private final NavigableMap<Long, Timed> timed = new TreeMap<>();
    private DateDrift dateDrift = new DateDrift();
    private long newestSequence = -1;
    private long sequenceBeforeFall = -1;
    private @Nullable Span newestListed;
    private long firstSeenNanos;
    private long lastLoadNanos;
    private long targetNanos;
    private long holdNanos;
    private long run;

    /** The load began at {@code beganNanos}, and its reply came at {@code nowNanos}. */
    synchronized void onLoad(Playlist playlist, SenderClock sender, long beganNanos, long nowNanos) {
        List<Segment> segments = playlist.segments();
        if (segments.isEmpty()) {
            return;
        }
        Segment newest = segments.get(segments.size() - 1);
        boolean firstSight = newestSequence < 0 || newest.sequence() < newestSequence - STALE_COPY_SEGMENTS;
        if (firstSight) {
            sequenceBeforeFall = newestSequence;
            timed.clear();
            newestListed = null;
            firstSeenNanos = nowNanos;
            holdNanos = 0;
            dateDrift = new DateDrift();
        }
        if (firstSight || newest.sequence() < newestSequence) {
            run++;
        }
        if (firstSight || newest.sequence() > newestSequence) {
            onNewSegments(playlist, firstSight, sender, nowNanos);
            newestSequence = newest.sequence();
            timed.headMap(segments.get(0).sequence()).clear();
        }
        lastLoadNanos = beganNanos;
        targetNanos = playlist.targetNanos();
    }

    /** Of the last load, or 0. */
    synchronized long targetNanos() {
        return targetNanos;
    }

    private void onNewSegments(Playlist playlist, boolean firstSight, SenderClock sender, long nowNanos) {
        List<Segment> segments = playlist.segments();
        // A running sender lists a segment within this time, and a reload finds it.
        long recentNanos = playlist.longestNanos() + playlist.targetNanos() + SECOND;
        OptionalLong age = sender.nanosSince(segments.get(segments.size() - 1).end(), recentNanos);
        Span listed = firstSight || undoesFall(playlist) ? null : listedSinceLastLoad(playlist, nowNanos);
        if (listed == null || listed.toNanos - listed.fromNanos > recentNanos) {
            boolean recent = age.isPresent() && age.getAsLong() <= playlist.longestNanos() + SECOND;
            listed = recent ? new Span(nowNanos - age.getAsLong(), nowNanos) : null;
        }
        newestListed = listed;
        if (listed == null) {
            firstSeenNanos = nowNanos;
            return;
        }
        // The next segment takes its own length to make, and a reload may find it a target duration after that.
        holdNanos =
                Math.max(holdNanos - HOLD_DECAY_NANOS, playlist.longestNanos() + playlist.targetNanos() + MARGIN_NANOS);
        long taken = listed.fromNanos;
        if (age.isPresent()) {
            long dated = Math.min(nowNanos - age.getAsLong(), listed.toNanos);
            taken = dated + dateDrift.allowanceNanos(Math.max(0, listed.fromNanos - dated), nowNanos);
        }
        long senderDelay = Math.max(0, listed.fromNanos - taken - PACKAGING_NANOS);
        SegmentTimes end = new SegmentTimes(taken, listed.toNanos + holdNanos, senderDelay);
        // If the sender was running when we first looked, what it had listed by then leads up to the new segment.
        boolean wasRunning = nowNanos - firstSeenNanos <= recentNanos;
        timeBackwards(playlist, end, wasRunning ? -1 : newestSequence);
    }

    /** A leap back to where the sequence fell from is no advance: the fall was a cache's old copy. */
    private boolean undoesFall(Playlist playlist) {
        long sequence = playlist.segments().get(playlist.segments().size() - 1).sequence();
        return sequence == sequenceBeforeFall && sequence > newestSequence + STALE_COPY_SEGMENTS;
    }

    /** The last segment's span and the lengths since then narrow down what the last two loads tell. */
    private Span listedSinceLastLoad(Playlist playlist, long nowNanos) {
        Span seen = new Span(lastLoadNanos, nowNanos);
        if (newestListed == null || playlist.segments().get(0).sequence() > newestSequence + 1) {
            return seen;
        }
        long addedNanos = playlist.segments().stream()
                .filter(segment -> segment.sequence() > newestSequence)
                .mapToLong(Segment::durationNanos)
                .sum();
        long from = newestListed.fromNanos + addedNanos;
        long to = newestListed.toNanos + addedNanos;
        boolean paused = lastLoadNanos - to > playlist.targetNanos();
        return paused ? seen : new Span(within(seen, from), within(seen, to));
    }

    private static long within(Span span, long nanos) {
        return Math.max(span.fromNanos, Math.min(nanos, span.toNanos));
    }

    /** Any time may have passed at a discontinuity, so what lies before one is left without times, as is a stall. */
    private void timeBackwards(Playlist playlist, SegmentTimes end, long afterSequence) {
        List<Segment> segments = playlist.segments();
        SegmentTimes times = end;
        for (int i = segments.size() - 1; i >= 0 && segments.get(i).sequence() > afterSequence; i--) {
            Segment segment = segments.get(i);
            times = times.earlierBy(segment.durationNanos());
            if (playlist.spansStall(segment)
                    || timed.putIfAbsent(segment.sequence(), new Timed(times, run)) != null
                    || segment.discontinuity()) {
                return;
            }
        }
    }

    /**
     * The segment to play after {@code last}. A connection, or a sender that has started again, begins with the first
     * that is not yet due: all that an earlier connection has shown were due.
     */
    synchronized Optional<Entry> next(Playlist playlist, @Nullable Entry last, long nowNanos) {
        for (Segment segment : playlist.segments()) {
            Timed known = timed.get(segment.sequence());
            if (known == null || segment.gap()) {
                continue;
            }
            boolean follows = (last != null && known.run == last.run)
                    ? segment.sequence() > last.segment.sequence()
                    : known.times.dueNanos() - nowNanos >= 0 && (last == null || known.run > last.run);
            if (follows) {
                return Optional.of(new Entry(segment, known.times, known.run));
            }
        }
        return Optional.empty();
    }
}
