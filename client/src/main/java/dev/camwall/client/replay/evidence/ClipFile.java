package dev.camwall.client.replay.evidence;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.decoder.mux.Mp4Format;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.stream.AccessUnit;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One MP4 of a clip, from its draft to its place in the folder. A position in it is the time since its first picture. */
final class ClipFile implements AutoCloseable {
    /** The muxer keeps an index of the whole file in memory. */
    private static final Duration LONGEST = Duration.ofHours(1);

    /** A ring and a recorder disagree by less about when one picture was taken. */
    private static final Duration MOST_OVERLAP = Duration.ofMillis(500);

    private static final Duration MOST_DRIFT = Duration.ofMillis(250);

    final Mp4Format format;
    final EvidenceFolder.Draft draft;
    final PictureTimes written = new PictureTimes();

    private final Instant origin;
    private @Nullable ClipSink sink;
    /** From a unit's timestamp to its time in the file. */
    private long offset;

    private long latest;
    /** Pictures that follow a take's first and are shown before it refer to some that the file lacks. */
    private long leadingBefore;

    /** Takes ownership of the draft. */
    ClipFile(EvidenceFolder.Draft draft, Mp4Format format, RecordedUnit first) {
        this.draft = draft;
        this.format = format;
        origin = first.taken();
        offset = -first.unit().timestamp();
        leadingBefore = first.unit().timestamp();
    }

    /** Takes ownership. Call once, before the first unit. */
    void writeTo(ClipSink opened) {
        sink = opened;
    }

    /**
     * Whether the file can go on with this key frame, in which case that is put at its time of capture.
     *
     * @param followsCapture within a take too, where the timestamps have drifted from those times
     */
    boolean continueAt(RecordedUnit key, boolean followsCapture) {
        long own = ticks(Duration.between(origin, key.taken()));
        long timestamp = key.unit().timestamp();
        if (own >= ticks(LONGEST)) {
            return false;
        }
        if (key.startsTake()) {
            if (key.unit().role() != AccessUnit.Role.KEY || own < latest - ticks(MOST_OVERLAP)) {
                return false;
            }
            leadingBefore = timestamp;
        }
        if (key.startsTake() || (followsCapture && Math.abs(timestamp + offset - own) > ticks(MOST_DRIFT))) {
            offset = Math.max(own, latest + 1) - timestamp;
        }
        return true;
    }

    private long ticks(Duration length) {
        return Math.round(CalendarClock.nanosOf(length) / 1e9 * format.track().clockRate());
    }

    /** Borrows the unit. */
    void add(RecordedUnit unit) throws IOException {
        long timestamp = unit.unit().timestamp();
        if (timestamp >= leadingBefore) {
            leadingBefore = timestamp > leadingBefore ? Long.MIN_VALUE : leadingBefore;
            latest = Math.max(latest, timestamp + offset);
            Objects.requireNonNull(sink).add(unit, timestamp + offset);
        }
    }

    void finish() throws IOException {
        Objects.requireNonNull(sink).finish();
        closeSink();
    }

    private void closeSink() {
        if (sink != null) {
            sink.close();
            sink = null;
        }
    }

    /** It deletes the file, unless that has been published. */
    @Override
    public void close() {
        closeSink();
        draft.close();
    }
}
