package dev.camwall.client.replay;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.stream.AccessUnit;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The compressed pictures around a playhead, by time of capture. Its player's lane only. */
final class GopCache implements AutoCloseable {
    /** Two reads may date one picture a little differently. */
    private static final Duration SAME_PICTURE = Duration.ofMillis(500);
    /** A listed span may start this long before its first picture. */
    private static final Duration EARLY = Duration.ofMillis(90);
    /** A picture stands for a shorter silence than this, as between two files of a recording. */
    static final Duration SHORTEST_GAP = Duration.ofMillis(500);
    // How much longer than its stream's pace a picture stands: before a gap, and where nothing is missing.
    private static final Duration UNEVEN = Duration.ofMillis(50);
    private static final Duration WITHIN_TAKE = Duration.ofSeconds(2);
    private static final Duration LONE_KEY_FRAME = Duration.ofSeconds(10);

    private final CalendarClock calendar;
    private final NavigableMap<Instant, Gop> gops = new TreeMap<>();
    private Frames frames = Frames.ALL;
    private long bytes;
    private long read;
    private @Nullable Gop filling;
    private int filled;
    private Duration shift = Duration.ZERO;

    GopCache(CalendarClock calendar) {
        this.calendar = calendar;
    }

    Frames frames() {
        return frames;
    }

    long bytes() {
        return bytes;
    }

    /** Empties it, for pictures of this kind. */
    void reset(Frames kind) {
        drop(gops);
        frames = kind;
    }

    void startRead() {
        read++;
        filling = null;
    }

    /**
     * Takes ownership. A read starts at a key frame, so it repeats some of the one before. Those units are passed over,
     * and a decoder goes on undisturbed.
     *
     * @param replaces whether this read's pictures take the place of later ones from another stream
     */
    void add(RecordedUnit recorded, boolean replaces) {
        AccessUnit unit = recorded.unit();
        if (recorded.startsTake() || (filling != null && filling.isClosed())) {
            filling = null;
        }
        if (unit.isKey()) {
            startGop(recorded);
        }
        Gop gop = filling;
        if (gop == null || (frames == Frames.KEY_ONLY && !unit.isKey()) || filled++ < gop.size()) {
            unit.close();
            return;
        }
        Instant taken = recorded.taken().plus(shift);
        gop.add(unit, taken, calendar.nanosAt(taken));
        bytes += unit.sizeBytes();
        Gop later = Gop.valueOf(gops.higherEntry(gop.start()));
        if (replaces && later != null && !later.start().isAfter(taken)) {
            drop(gops.subMap(gop.start(), false, taken, true));
        }
    }

    private void startGop(RecordedUnit key) {
        Instant taken = key.taken();
        Gop gop = gops.subMap(taken.minus(SAME_PICTURE), taken.plus(SAME_PICTURE)).values().stream()
                .filter(known -> known.read != read
                        && known.key().unit().data().equals(key.unit().data()))
                .min(Comparator.comparing(
                        known -> Duration.between(taken, known.start()).abs()))
                .orElse(null);
        shift = gop == null ? Duration.ZERO : Duration.between(taken, gop.start());
        if (gop == null) {
            drop(gops.subMap(taken, true, taken, true));
            gop = new Gop();
            gops.put(taken, gop);
        }
        Gop before = filling;
        if (before != null && !before.isClosed()) {
            gop.follows = true;
            boolean sameTrack = before.key().unit().track().equals(key.unit().track());
            before.next = frames == Frames.ALL && sameTrack ? gop : null;
        }
        gop.read = read;
        filling = gop;
        filled = 0;
    }

    /** The picture that stands for the instant; null in a gap. The archive has been read up to {@code checked}. */
    Gop.@Nullable Entry at(Instant time, Instant checked) {
        Gop.Entry last = before(time.plusNanos(1));
        if (last != null && lasts(last, Duration.between(last.taken(), time), checked)) {
            return last;
        }
        Gop.Entry next = after(time);
        return next != null && next.taken().isBefore(time.plus(EARLY)) ? next : null;
    }

    private boolean lasts(Gop.Entry picture, Duration age, Instant checked) {
        if (age.compareTo(UNEVEN) <= 0) {
            return true;
        }
        Gop.Entry previous = before(picture.taken());
        Gop.Entry next = after(picture.taken());
        Duration pace = previous != null && areJoined(previous, picture)
                ? Duration.between(previous.taken(), picture.taken())
                : null;
        if (next != null && areJoined(picture, next)) {
            return pace == null
                    || frames == Frames.KEY_ONLY
                    || age.compareTo(WITHIN_TAKE.plus(pace.multipliedBy(2))) <= 0;
        }
        Duration usual = pace != null ? pace : frames == Frames.KEY_ONLY ? LONE_KEY_FRAME : SHORTEST_GAP;
        Duration silence = Duration.between(picture.taken(), next != null ? next.taken() : checked);
        boolean isGap = silence.compareTo(usual.plus(SHORTEST_GAP)) > 0;
        return age.compareTo(usual.plus(isGap ? UNEVEN : SHORTEST_GAP)) <= 0;
    }

    private static boolean areJoined(Gop.Entry earlier, Gop.Entry later) {
        return earlier.gop() == later.gop() || later.gop().follows;
    }

    /** The last picture taken before the instant. An open GOP's first pictures come before its key frame. */
    Gop.@Nullable Entry before(Instant time) {
        Gop gop = Gop.valueOf(gops.lowerEntry(time));
        if (gop == null) {
            return null;
        }
        Gop.Entry leading = gop.next == null || gop.next.start().isBefore(time) ? null : gop.next.before(time);
        Gop.Entry own = gop.before(time);
        return leading != null && (own == null || leading.taken().isAfter(own.taken())) ? leading : own;
    }

    /** The first picture taken after the instant. */
    Gop.@Nullable Entry after(Instant time) {
        Gop gop = Gop.valueOf(gops.floorEntry(time));
        Gop later = Gop.valueOf(gops.higherEntry(time));
        Gop.Entry own = gop == null ? null : gop.after(time);
        Gop.Entry other = later == null ? null : gop != null && gop.next == later ? later.after(time) : later.key();
        return own != null && (other == null || own.taken().isBefore(other.taken())) ? own : other;
    }

    Gop.@Nullable Entry newest() {
        return before(Instant.MAX);
    }

    /** Where decoding starts for this picture. */
    Gop firstNeededFor(Gop.Entry picture) {
        Gop gop = picture.gop();
        Gop before = Gop.valueOf(gops.lowerEntry(gop.start()));
        return picture.taken().isBefore(gop.start()) && before != null && before.next == gop ? before : gop;
    }

    /** Drops the GOPs that end before the instant. Returns where the rest starts, or null if none went. */
    @Nullable
    Instant dropBefore(Instant time) {
        Instant kept = gops.floorKey(time);
        return kept != null && drop(gops.headMap(kept, false)) ? kept : null;
    }

    /** Drops the GOPs that start after the instant. Returns where the first of them did, or null if none went. */
    @Nullable
    Instant dropAfter(Instant time) {
        Instant first = gops.higherKey(time);
        drop(gops.tailMap(time, false));
        return first;
    }

    /** Drops what an unfinished read has put before the instant. */
    void dropStartingBefore(Instant time) {
        drop(gops.headMap(time, false));
    }

    private boolean drop(NavigableMap<Instant, Gop> some) {
        if (some.isEmpty()) {
            return false;
        }
        Gop before = Gop.valueOf(gops.lowerEntry(some.firstKey()));
        for (Gop gop : some.values()) {
            bytes -= gop.bytes();
            gop.close();
        }
        some.clear();
        if (before != null && before.next != null && before.next.isClosed()) {
            before.next = null;
        }
        return true;
    }

    @Override
    public void close() {
        drop(gops);
    }
}
