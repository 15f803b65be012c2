package dev.camwall.protocol.playback;

import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.protocol.nal.SequenceHeaders;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a reader each unit that it wants and can decode, once, whichever session brings it. Any thread. */
final class UnitSelector implements AutoCloseable {
    /** B-frames from before the limit may follow this many pictures from after it. */
    private static final int MAX_REORDERED = 3;

    /** A key frame that comes this much later than the pace of the pictures suggests follows a gap. */
    private static final Duration GAP = Duration.ofSeconds(1);

    /** Leaves room for pictures that are shown before the first. */
    private static final Duration FIRST_TIMESTAMP = Duration.ofMinutes(10);

    private record Dated(AccessUnit unit, Instant taken, boolean afterBreak) {}

    private final Frames frames;
    private final Duration offset;
    private final ReadBuffer into;
    private final List<Dated> pastLimit = new ArrayList<>();
    private Instant limit = Instant.MIN;
    private Instant begun = Instant.MIN;
    private Instant reached = Instant.MIN;
    private @Nullable Instant origin;

    /** The latest time of any unit so far, and the time of the last in decoding order. */
    private Instant newest = Instant.MIN;

    private Instant last = Instant.MIN;
    private Duration interval = Duration.ZERO;
    private String stream = "";
    private boolean repeating;
    private boolean needsKey = true;
    private boolean atLimit;

    /** The recorder's clock is {@code offset} ahead. The reader alone sees times by this computer's calendar. */
    UnitSelector(Frames frames, Duration offset, ReadBuffer into) {
        this.frames = frames;
        this.offset = offset;
        this.into = into;
    }

    /** A session starts at the key frame before {@code from}, so it may repeat what the last one brought. */
    synchronized void begin(Instant from, Instant until) {
        close();
        limit = until;
        reached = Collections.max(List.of(reached, from));
        begun = reached;
        repeating = hasBegun();
        atLimit = false;
    }

    /** Takes ownership. */
    synchronized void add(AccessUnit unit, Instant taken, boolean afterBreak) {
        Dated dated = new Dated(unit, taken, afterBreak);
        if (atLimit) {
            unit.close();
        } else if (taken.isBefore(limit)) {
            pastLimit.forEach(this::select);
            pastLimit.clear();
            select(dated);
        } else {
            pastLimit.add(dated);
            reached = limit;
            if (unit.isKey() || frames == Frames.KEY_ONLY || pastLimit.size() > MAX_REORDERED) {
                close();
            }
        }
    }

    private void select(Dated dated) {
        AccessUnit unit = dated.unit;
        Instant taken = dated.taken;
        if (repeating && !taken.isAfter(newest)) {
            repeating = !taken.equals(last);
            unit.close();
            return;
        }
        Duration step = hasBegun() ? Duration.between(newest, taken) : Duration.ZERO;
        needsKey |= repeating || dated.afterBreak || unit.afterLoss() || frames == Frames.KEY_ONLY;
        if (unit.isKey()) {
            String described = unit.track().codec() + SequenceHeaders.of(unit);
            needsKey |= !described.equals(stream)
                    || step.abs().compareTo(interval.multipliedBy(2).plus(GAP)) > 0;
            stream = described;
        } else if (!step.isNegative() && !needsKey) {
            interval = step;
        }
        repeating = false;
        last = taken;
        newest = Collections.max(List.of(newest, taken));
        reached = Collections.max(List.of(reached, taken));
        if (needsKey && !unit.isKey()) {
            unit.close();
        } else {
            into.put(new RecordedUnit(retimed(unit, taken), taken.minus(offset), needsKey));
            needsKey = false;
        }
    }

    /** RTP times need not follow the recording's, and a live stream's timeline takes a skip for a clock's jump. */
    private AccessUnit retimed(AccessUnit unit, Instant taken) {
        if (origin == null) {
            origin = taken.minus(FIRST_TIMESTAMP);
        }
        Duration since = Duration.between(origin, taken);
        long timestamp = Math.round(
                (since.toSeconds() + since.toNanosPart() / 1e9) * unit.track().clockRate());
        return new AccessUnit(unit.track(), unit.role(), timestamp, System.nanoTime(), false, unit.data(), unit::close);
    }

    /** How far the read has come. */
    synchronized Instant reached() {
        return reached;
    }

    /** Between the latest two pictures that were not key frames. */
    synchronized Duration interval() {
        return interval;
    }

    synchronized boolean hasBegun() {
        return !newest.equals(Instant.MIN);
    }

    /** Whether the latest session has taken the read further. */
    synchronized boolean hasAdvanced() {
        return reached.isAfter(begun);
    }

    synchronized boolean isAtLimit() {
        return atLimit;
    }

    /** It takes no more units until the next {@link #begin}. */
    @Override
    public synchronized void close() {
        atLimit = true;
        pastLimit.forEach(dated -> dated.unit.close());
        pastLimit.clear();
    }
}
