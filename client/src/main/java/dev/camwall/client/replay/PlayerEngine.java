package dev.camwall.client.replay;

import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.replay.PlayerStatus.State;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides, turn by turn, which picture a player shows and what it says of it. Its player's lane only. */
final class PlayerEngine implements AutoCloseable {
    /** A seek gets this long to show something before a newer one ends it, or a drag would show nothing at all. */
    private static final long PATIENCE_NANOS = 300_000_000;
    /** While a drag goes on, each seek would be overtaken in its turn, so a slow recorder gets longer to answer one. */
    private static final long DRAG_PATIENCE_NANOS = 3_000_000_000L;

    /** Seeks that are closer together than this are a drag. */
    private static final long DRAG_NANOS = 250_000_000;
    /** So that a player at its limit does not flicker between two states. */
    private static final long STAYS_SLOW_NANOS = 1_000_000_000;

    private static final long LONGEST_WAIT_NANOS = 100_000_000;
    private static final double TOLERATED_LAG_SECONDS = 0.5;
    private static final Duration SHORT_DRAG = Duration.ofSeconds(3);
    private static final StreamFault DAMAGED =
            new StreamFault(StreamFault.Cause.BAD_REPLY, "the recording cannot be decoded here");

    private final GopCache cache;
    private final RingMemory.Loan memory;
    private final Prefetcher fetcher;
    private final GopDecoder decoder;
    private final GapSearch earlier;
    private final GapSearch later;
    private final Consumer<GopDecoder.Decoded> screen;

    private @Nullable Playhead head;
    private boolean backwards;
    private boolean dragged;
    private boolean glimpse;
    private long seekNanos;
    private @Nullable Playhead asked;
    private long askedNanos;
    private boolean askedInDrag;
    /** Since the last seek, a picture or a gap has been shown. */
    private boolean answered;

    private Gop.@Nullable Entry goal;
    private Instant goalFor = Instant.EPOCH;
    private Gop.@Nullable Entry reached;
    /** The playhead's time for which the tile was last right. */
    private Instant rightFor = Instant.EPOCH;

    private @Nullable Instant shown;
    private boolean damaged;
    private boolean starved;
    private long slowUntilNanos;

    /** {@code screen} borrows each picture that is to be shown. */
    PlayerEngine(Archive archive, Player.Surroundings shared, Runnable wake, Consumer<GopDecoder.Decoded> screen) {
        this.screen = screen;
        cache = new GopCache(shared.calendar());
        memory = shared.memory().borrow();
        fetcher = new Prefetcher(archive, cache, memory, shared.calendar(), wake);
        decoder = new GopDecoder(cache, shared.decoding().forReplay());
        earlier = new GapSearch(archive, false, shared.calendar(), wake);
        later = new GapSearch(archive, true, shared.calendar(), wake);
    }

    /** Does at most one unit's decoding. Returns the status once there is no more to do for now, and else null. */
    @Nullable
    PlayerStatus step(Playhead wanted, long nowNanos) {
        Playhead now = follow(wanted, nowNanos);
        if (goal == null) {
            glimpse &= !now.equals(wanted) || nowNanos - seekNanos < DRAG_NANOS;
            Prefetcher.Need need = need(now, nowNanos);
            fetcher.update(need, nowNanos);
            decoder.keep(backwards && need.frames() == Frames.ALL ? memory.share() / 2 : 0);
            choose(need, nowNanos);
        }
        // A picture that is aimed at is reached before the next is chosen, so a slow machine skips and still shows
        // some.
        boolean working = goal != null && approach(goal);
        memory.set(cache.bytes(), decoder.bytes());
        if (working || (!now.equals(wanted) && answered)) {
            return null;
        }
        return now.equals(wanted) ? status(now, nowNanos) : new PlayerStatus(State.LOADING, shown, null, null, null);
    }

    private Playhead follow(Playhead wanted, long nowNanos) {
        if (!wanted.equals(asked)) {
            askedInDrag = asked != null && nowNanos - askedNanos < DRAG_NANOS;
            asked = wanted;
            askedNanos = nowNanos;
        }
        Playhead old = head;
        if (wanted.equals(old)) {
            return wanted;
        }
        Instant time = wanted.timeAt(nowNanos);
        Duration jump = old == null ? Duration.ZERO : Duration.between(old.timeAt(nowNanos), time);
        boolean seeks =
                old == null || ((old.isPaused() && wanted.isPaused()) ? !jump.isZero() : isFar(jump, old, wanted));
        boolean busy = (!answered || goal != null) && !fetcher.isQueued() && fetcher.fault() == null;
        long patience = askedInDrag && nowNanos - askedNanos < DRAG_NANOS ? DRAG_PATIENCE_NANOS : PATIENCE_NANOS;
        if (old != null && seeks && busy && nowNanos - seekNanos < patience) {
            return old;
        }
        head = wanted;
        fetcher.hurry();
        goal = null;
        if (!wanted.isPaused() || seeks) {
            backwards = wanted.isPaused() ? jump.isNegative() && isShort(jump) : wanted.speed() < 0;
        }
        if (seeks) {
            dragged = old != null && (busy || nowNanos - seekNanos < DRAG_NANOS);
            glimpse = dragged && !isShort(jump) && !fetcher.hasAllFramesAt(time);
            seekNanos = nowNanos;
            slowUntilNanos = nowNanos;
            answered = false;
            fetcher.seek(need(wanted, nowNanos));
            leaveGap();
        }
        return wanted;
    }

    private static boolean isShort(Duration jump) {
        return jump.abs().compareTo(SHORT_DRAG) <= 0;
    }

    /** Pausing, or a change of speed, takes a moment to arrive. */
    private static boolean isFar(Duration jump, Playhead one, Playhead other) {
        double speed = Math.max(1, Math.max(Math.abs(one.speed()), Math.abs(other.speed())));
        return jump.abs().compareTo(Duration.ofMillis(Math.round(200 * speed))) > 0;
    }

    private Prefetcher.Need need(Playhead at, long nowNanos) {
        return new Prefetcher.Need(glimpse ? at.at() : at.timeAt(nowNanos), at.speed(), backwards, glimpse);
    }

    private void choose(Prefetcher.Need need, long nowNanos) {
        Gop.Entry due = null;
        goalFor = need.time();
        if (fetcher.covers(need.time())) {
            due = fetcher.pictureAt(need.time());
            if (due == null) {
                answered = true;
                rightFor = goalFor;
            }
        } else if (need.time().isAfter(fetcher.window().end())
                && (answered || glimpse || nowNanos - seekNanos >= PATIENCE_NANOS)) {
            due = cache.newest();
            goalFor = fetcher.window().end();
        }
        if (due != null && due.equals(reached)) {
            answered = true;
            rightFor = goalFor;
        } else {
            goal = due;
        }
    }

    /** True if there is more to do at once. */
    private boolean approach(Gop.Entry aim) {
        GopDecoder.Progress progress = decoder.advance(aim, fetcher.isReadingOn() && cache.frames() == Frames.ALL);
        starved = progress == GopDecoder.Progress.STARVED;
        if (progress == GopDecoder.Progress.WORKING) {
            return true;
        }
        if (progress == GopDecoder.Progress.REACHED) {
            GopDecoder.Decoded picture = decoder.nearest(aim.taken());
            if (picture != null && !show(picture)) {
                return true;
            }
            damaged = picture == null
                    || (aim.index() >= aim.gop().damagedFrom && !picture.taken().equals(aim.taken()));
            reached = aim;
            rightFor = goalFor;
            answered = true;
        }
        goal = null;
        return false;
    }

    /** False if it must be decoded anew: a GPU's failure may show only when its frame is copied. */
    private boolean show(GopDecoder.Decoded picture) {
        try {
            screen.accept(picture);
            shown = picture.taken();
            return true;
        } catch (FfmpegException failed) {
            if (!leaveHardware()) {
                throw failed;
            }
            return false;
        }
    }

    /** The CPU decodes the present picture anew. False if it was decoding already. */
    boolean leaveHardware() {
        reached = null;
        return decoder.leaveHardware();
    }

    boolean isOnHardware() {
        return decoder.isOnHardware();
    }

    private PlayerStatus status(Playhead at, long nowNanos) {
        Prefetcher.Need need = need(at, nowNanos);
        Instant time = need.time();
        boolean covered = fetcher.covers(time);
        Gop.Entry due = covered ? fetcher.pictureAt(time) : null;
        if (covered && due == null) {
            return new PlayerStatus(State.NO_RECORDING, shown, previous(time, nowNanos), next(time, nowNanos), null);
        }
        boolean moving = !at.isPaused() && nowNanos - at.sinceNanos() > 0;
        boolean right = moving
                ? answered && Duration.between(rightFor, time).abs().compareTo(need.video(TOLERATED_LAG_SECONDS)) <= 0
                : due != null && due.equals(reached);
        StreamFault fault = right ? (damaged ? DAMAGED : null) : covered ? null : fetcher.fault();
        Gop.Entry picture = reached;
        if (fault != null && (!right || picture == null)) {
            return new PlayerStatus(State.FAILED, shown, null, null, fault);
        }
        if (!right || glimpse || picture == null || (moving && !covered && fetcher.pictureAt(rightFor) == null)) {
            boolean slow = moving && answered && !glimpse && !right && !fetcher.isQueued();
            slowUntilNanos = slow ? nowNanos + STAYS_SLOW_NANOS : slowUntilNanos;
            return new PlayerStatus(
                    slow ? State.TOO_SLOW : fetcher.isQueued() ? State.QUEUED : State.LOADING, shown, null, null, null);
        }
        State state =
                fault != null ? State.FAILED : moving && slowUntilNanos - nowNanos > 0 ? State.TOO_SLOW : State.SHOWING;
        Gop.Entry before = cache.before(picture.taken());
        Gop.Entry after = cache.after(picture.taken());
        if (moving || (before != null && after != null)) {
            leaveGap();
            return new PlayerStatus(
                    state, shown, before == null ? null : before.taken(), after == null ? null : after.taken(), fault);
        }
        return new PlayerStatus(
                state, shown, previous(picture.taken(), nowNanos), next(picture.taken(), nowNanos), fault);
    }

    private @Nullable Instant previous(Instant time, long nowNanos) {
        Span known = fetcher.window();
        Gop.Entry before = cache.before(time);
        if (before != null) {
            return before.taken();
        }
        if (!time.isAfter(known.start()) && fetcher.pictureAt(time) != null) {
            // Whatever comes before the window is shown for the moment before it.
            return time.minusNanos(1);
        }
        return isDragged(nowNanos) ? null : earlier.from(known.start(), nowNanos);
    }

    private @Nullable Instant next(Instant time, long nowNanos) {
        Gop.Entry after = cache.after(time);
        if (after != null) {
            return after.taken();
        }
        boolean comes = fetcher.isReadingOn() && fetcher.pictureAt(time) != null;
        return comes || isDragged(nowNanos) ? null : later.from(fetcher.window().end(), nowNanos);
    }

    private boolean isDragged(long nowNanos) {
        return dragged && nowNanos - seekNanos < DRAG_NANOS;
    }

    private void leaveGap() {
        earlier.close();
        later.close();
    }

    /** How long it may rest if nothing wakes it. */
    long restNanos(long nowNanos) {
        Playhead at = head;
        Gop.Entry picture = reached;
        if (at == null || at.isPaused() || picture == null || picture.gop().isClosed()) {
            return LONGEST_WAIT_NANOS;
        }
        Gop.Entry edge = at.speed() > 0 ? cache.after(picture.taken()) : picture;
        if (edge == null) {
            return LONGEST_WAIT_NANOS;
        }
        Instant time = at.timeAt(nowNanos);
        double wait = (double) CalendarClock.nanosOf(Duration.between(time, edge.taken())) / at.speed();
        // What is overdue and not at hand wakes it when it comes.
        return wait < 0 && (starved || !fetcher.covers(time) || fetcher.pictureAt(time) == null)
                ? LONGEST_WAIT_NANOS
                : Math.round(Math.min(LONGEST_WAIT_NANOS, Math.max(0, wait) + 1e6));
    }

    @Override
    public void close() {
        leaveGap();
        fetcher.close();
        decoder.close();
        cache.close();
        memory.close();
    }
}
