package dev.camwall.client.replay;

import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.decoder.pool.RetryWait;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a cache filled for one unbroken window of time around a playhead. It has at most one read open, and takes some
 * seconds at a time from it, so that a recorder's few sessions serve many cameras in turn. Its player's lane only.
 */
final class Prefetcher implements AutoCloseable {
    /**
     * What the player needs now.
     *
     * @param backwards the playhead runs backwards, or was last moved that way
     * @param glimpse it is being dragged, and one key frame will do
     */
    record Need(Instant time, double speed, boolean backwards, boolean glimpse) {
        private static final double FASTEST_WITH_ALL_FRAMES = 4;

        Frames frames() {
            return glimpse || Math.abs(backwards ? 2 * speed : speed) > FASTEST_WITH_ALL_FRAMES
                    ? Frames.KEY_ONLY
                    : Frames.ALL;
        }

        /** As much video as plays in that time. */
        Duration video(double seconds) {
            return Duration.ofNanos(Math.round(seconds * 1e9 * Math.max(1, Math.abs(speed))));
        }
    }

    // In seconds of playing.
    private static final double ESSENTIAL = 0.5;
    private static final double AHEAD_WHILE_PAUSED = 1;
    private static final double AHEAD = 4;
    private static final double SHORT_READ = 3;
    private static final double FIRST_BATCH = 6;
    private static final double BATCH = 15;
    private static final double KEPT = 20;
    /** Further from the window than this, starting anew is quicker than reading up to the playhead. */
    private static final double REACH = 3;

    /** Starting a read is what costs a recorder most, so one for playing is long, and rests between its batches. */
    private static final Duration LONG_READ = Duration.ofMinutes(10);

    private static final Duration PACED_READ = Duration.ofHours(1);
    private static final Duration SLOWEST_PACE = Duration.ofSeconds(31);
    private static final Duration LONGEST_LEAD = Duration.ofSeconds(10);
    /** A recorder may take this long to offer what it has recorded. */
    private static final Duration UNSETTLED = Duration.ofMinutes(1);

    private static final long GROWING_POLL_NANOS = 200_000_000;
    private static final long IDLE_POLL_NANOS = 2_000_000_000;
    /** A read gets this long from its first unit to catch up. */
    private static final long CATCH_UP_NANOS = 700_000_000;

    private final Archive archive;
    private final GopCache cache;
    private final RingMemory.Loan memory;
    private final CalendarClock calendar;
    private final Runnable wake;
    private final RetryWait retry = new RetryWait(2_000_000_000L, 2);

    // The cache has all the video from `from` to `until`. From there to `checked` there was none, but some may yet
    // come.
    private Instant from = Instant.EPOCH;
    private Instant until = Instant.EPOCH;
    private Instant checked = Instant.EPOCH;
    /** Video is known to come next here, though it has been dropped. */
    private Instant trimmedAt = Instant.MIN;

    private boolean untried = true;
    private boolean atPresent;
    private boolean grew;
    private long endedNanos;
    private @Nullable Read read;
    private @Nullable StreamFault fault;
    private Duration lead = Duration.ZERO;
    private Instant ledTo = Instant.MIN;

    private static final class Read {
        final ReadBuffer buffer;
        final Span span;
        final boolean backwards;
        final Instant asked;

        @Nullable
        Instant first;

        long firstNanos;
        boolean grew;
        boolean rests;
        double batch = FIRST_BATCH;

        Read(ReadBuffer buffer, Span span, boolean backwards, Instant asked) {
            this.buffer = buffer;
            this.span = span;
            this.backwards = backwards;
            this.asked = asked;
        }
    }

    /** Borrows the cache and the loan. */
    Prefetcher(Archive archive, GopCache cache, RingMemory.Loan memory, CalendarClock calendar, Runnable wake) {
        this.archive = archive;
        this.cache = cache;
        this.memory = memory;
        this.calendar = calendar;
        this.wake = wake;
    }

    /** Whether the cache can say what there is at that instant. */
    boolean covers(Instant time) {
        return !untried
                && !time.isBefore(from)
                && !(endsInSilence(time) && pictureAt(time) == null)
                && (!time.isAfter(checked) || (atPresent && !grew && fault == null));
    }

    /** Whether, by that instant, the window ends in what may be a gap or only a slow camera's wait for its next picture. */
    private boolean endsInSilence(Instant time) {
        Gop.Entry newest = cache.newest();
        if (newest == null || !newest.taken().isBefore(time) || cache.frames() != Frames.ALL) {
            return false;
        }
        Gop.Entry before = cache.before(newest.taken());
        return (before == null || before.taken().plus(GopCache.SHORTEST_GAP).isBefore(newest.taken()))
                && !atPresent
                && !checked.equals(trimmedAt)
                && checked.isAfter(newest.taken().plus(GopCache.SHORTEST_GAP))
                && checked.isBefore(newest.taken().plus(SLOWEST_PACE));
    }

    /** Null in a gap. */
    Gop.@Nullable Entry pictureAt(Instant time) {
        return cache.at(time, checked);
    }

    boolean hasAllFramesAt(Instant time) {
        return cache.frames() == Frames.ALL && covers(time);
    }

    private boolean reaches(Need need) {
        Duration reach = need.glimpse() ? Duration.ZERO : need.video(REACH);
        return !need.time().isBefore(from.minus(reach)) && !need.time().isAfter(checked.plus(reach));
    }

    Span window() {
        return new Span(from, checked);
    }

    boolean isReadingOn() {
        return read != null && !read.backwards;
    }

    boolean isQueued() {
        return read != null && read.buffer.isQueued();
    }

    /** Of the last read, until another brings something. */
    @Nullable
    StreamFault fault() {
        return fault;
    }

    /** Somebody has acted, so a read that failed is tried again at once. */
    void hurry() {
        retry.reset();
    }

    /** The playhead has been put somewhere else. */
    void seek(Need need) {
        lead = Duration.ZERO;
        ledTo = Instant.MIN;
        fault = null;
        if (!reaches(need)) {
            restart(need.time(), need.frames());
        }
    }

    void update(Need need, long nowNanos) {
        if (cache.frames() != need.frames()) {
            ledTo = Instant.MIN;
            restart(need.time(), need.frames());
        } else if (need.speed() != 0 && !need.glimpse()) {
            keepUp(need, nowNanos);
        }
        Instant time = need.speed() > 0 ? latest(need.time(), ledTo) : need.time();
        trim(need, time);
        if (read != null && isSurplus(read, need, time)) {
            dropRead();
        }
        if (read == null && (fault == null || retry.isOver(nowNanos))) {
            openRead(need, time, nowNanos);
        }
        if (read != null) {
            take(read, need, time, nowNanos);
        }
    }

    /** Starts anew if the playhead has left the reads behind. */
    private void keepUp(Need need, long nowNanos) {
        Instant time = need.time();
        if (covers(time) || (read != null && (read.first == null || nowNanos - read.firstNanos < CATCH_UP_NANOS))) {
            return;
        }
        Duration lag = Duration.between(checked, time);
        boolean trails = lag.compareTo(need.video(ESSENTIAL)) > 0 && lag.compareTo(LONGEST_LEAD) < 0;
        if (archive.isPaced() && need.speed() == 1 && isReadingOn() && trails) {
            // At the playhead's own pace it would never catch up, so it is asked for where the playhead will be.
            Duration more = lead.plus(lag).plus(need.video(ESSENTIAL));
            lead = more.compareTo(LONGEST_LEAD) < 0 ? more : LONGEST_LEAD;
            ledTo = time.plus(lead);
            restart(ledTo, need.frames());
        } else if (!reaches(need) && time.isAfter(ledTo)) {
            restart(time, need.frames());
        }
    }

    private void restart(Instant time, Frames frames) {
        dropRead();
        cache.reset(frames);
        from = time;
        until = time;
        checked = time;
        untried = true;
        atPresent = false;
    }

    /** The rest of the share is for the GOP that it cannot do without, and going backwards for decoded pictures. */
    private boolean isFull(Need need) {
        return cache.bytes() >= memory.share() * (need.backwards() ? 3 : 6) / 8;
    }

    /** What lies behind the playhead goes first. */
    private void trim(Need need, Instant time) {
        Duration behind = need.video(isFull(need) ? ESSENTIAL : KEPT);
        Instant start = read != null && read.backwards
                ? null
                : cache.dropBefore(time.minus(need.backwards() ? need.video(KEPT) : behind));
        from = start != null ? latest(from, start) : from;
        Instant end = need.backwards() && !isReadingOn() ? cache.dropAfter(time.plus(behind)) : null;
        if (end != null) {
            until = latest(from, end.minusNanos(1));
            checked = until;
            trimmedAt = until;
            atPresent = false;
        }
    }

    private boolean isSurplus(Read open, Need need, Instant time) {
        if (open.backwards) {
            return time.isAfter(checked);
        }
        if (open.first == null) {
            return time.isBefore(from) && !untried;
        }
        boolean playsOn = need.speed() > 0;
        return time.isBefore(from)
                || (need.speed() < 0 && until.isAfter(time.plus(need.video(ESSENTIAL))))
                || (open.rests && !playsOn)
                || (isFull(need) && until.isAfter(time.plus(need.video(playsOn ? AHEAD : ESSENTIAL))))
                || (archive.isPaced() && until.isAfter(time.plus(need.video(playsOn ? KEPT : AHEAD))));
    }

    private void openRead(Need need, Instant time, long nowNanos) {
        if (need.glimpse()) {
            if (untried) {
                open(new Span(from, from.plusMillis(1)), false);
            }
            return;
        }
        if (untried) {
            restart(time, need.frames());
        }
        double ahead = isFull(need) ? ESSENTIAL : need.speed() == 0 ? AHEAD_WHILE_PAUSED : AHEAD;
        Instant wantedUntil = time.plus(need.video(need.speed() < 0 ? 0 : ahead));
        Instant wantedFrom = need.backwards() ? time.minus(need.video(ahead)) : time;
        boolean mayHaveGrown = nowNanos - endedNanos >= (grew ? GROWING_POLL_NANOS : IDLE_POLL_NANOS);
        boolean readsOn = untried
                || endsInSilence(wantedUntil)
                || (wantedUntil.isAfter(checked) && !atPresent)
                || (wantedUntil.isAfter(until) && mayHaveGrown);
        if (readsOn && !time.isBefore(from)) {
            Gop.Entry newest = cache.newest();
            // Starting within the last GOP joins the two reads.
            Instant start = newest != null && newest.taken().isAfter(until.minusSeconds(1))
                    ? earliest(newest.taken(), until)
                    : until;
            open(new Span(start, latest(until, time).plus(lengthOfRead(need, wantedUntil))), false);
        } else if (wantedFrom.isBefore(from)) {
            open(new Span(earliest(from, time).minus(need.video(SHORT_READ)), from.plusMillis(1)), true);
        }
    }

    private Duration lengthOfRead(Need need, Instant wantedUntil) {
        if (archive.isPaced() && need.speed() >= 0) {
            return PACED_READ;
        }
        if (need.speed() > 0) {
            return LONG_READ;
        }
        return endsInSilence(wantedUntil) ? SLOWEST_PACE : need.video(need.speed() < 0 ? ESSENTIAL : SHORT_READ);
    }

    private void open(Span span, boolean backwards) {
        ReadBuffer buffer = new ReadBuffer(wake);
        read = new Read(buffer, span, backwards, calendar.now().toInstant());
        cache.startRead();
        archive.read(span, cache.frames(), buffer);
    }

    private void take(Read open, Need need, Instant time, long nowNanos) {
        Instant essential = time.plus(need.video(ESSENTIAL));
        while (open.backwards || (!rests(open, need, time) && (!isFull(need) || until.isBefore(essential)))) {
            RecordedUnit unit = open.buffer.poll();
            if (unit == null) {
                break;
            }
            if (isFull(need)) {
                trim(need, time);
            }
            if (!memory.grow(cache.bytes() + unit.unit().sizeBytes())) {
                unit.close();
                fail(new StreamFault(StreamFault.Cause.OVER_LIMIT, "replay.memory is too small for this"), nowNanos);
                return;
            }
            accept(open, unit, nowNanos);
        }
        if (open.buffer.isDrained()) {
            finish(open, nowNanos);
        }
    }

    /** A read that rests lets others have its session. A recorder that sends at its own pace is never held up. */
    private boolean rests(Read open, Need need, Instant time) {
        if (open.rests && until.isBefore(time.plus(need.video(AHEAD)))) {
            open.rests = false;
            open.batch = BATCH;
        }
        open.rests |= open.first != null
                && !archive.isPaced()
                && until.isAfter(time.plus(need.video(open.batch)))
                && open.span.length().compareTo(LONG_READ) >= 0;
        return open.rests;
    }

    private void accept(Read open, RecordedUnit unit, long nowNanos) {
        Instant taken = unit.taken();
        if (open.first == null) {
            open.first = taken;
            open.firstNanos = nowNanos;
            from = untried ? earliest(from, taken) : from;
            until = untried ? earliest(until, taken) : until;
            checked = untried ? until : checked;
            untried = false;
        }
        long before = cache.bytes();
        cache.add(unit, !open.backwards);
        if (!open.backwards && taken.isAfter(until)) {
            until = taken;
            checked = latest(checked, taken);
            open.grew |= cache.bytes() != before;
            grew |= open.grew;
            fault = null;
        }
    }

    private void finish(Read done, long nowNanos) {
        StreamFault why = done.buffer.fault();
        if (why != null) {
            fail(why, nowNanos);
            return;
        }
        read = null;
        fault = null;
        retry.reset();
        if (done.backwards) {
            from = earliest(done.span.start(), done.first != null ? done.first : from);
        } else {
            Instant end = done.span.end();
            until = latest(until, earliest(end, done.asked.minus(UNSETTLED)));
            checked = latest(checked, earliest(end, done.asked));
            atPresent = end.isAfter(done.asked);
            grew = done.grew;
            untried = false;
            endedNanos = nowNanos;
        }
        wake.run();
    }

    private void fail(StreamFault why, long nowNanos) {
        dropRead();
        fault = why;
        retry.start(nowNanos);
    }

    private void dropRead() {
        if (read != null) {
            read.buffer.close();
            if (read.backwards) {
                cache.dropStartingBefore(from);
            }
            read = null;
        }
    }

    private static Instant earliest(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }

    private static Instant latest(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }

    @Override
    public void close() {
        dropRead();
    }
}
