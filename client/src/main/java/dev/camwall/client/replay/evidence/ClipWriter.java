package dev.camwall.client.replay.evidence;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.mux.Mp4Format;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.AccessUnit;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes one camera's units into as few MP4s as can hold them, in bounded memory. The files stay hidden until they are
 * published, and go with the writer if they never are. Only the thread that made it calls.
 */
final class ClipWriter implements AutoCloseable {
    /** Gives a writer its units. */
    interface Source {
        void feed(ClipWriter writer) throws IOException;
    }

    /** Two readings of one picture's time differ by less, and two pictures by more. */
    static final Duration SAME_PICTURE = Duration.ofMillis(8);

    private static final Duration SHORTEST_GAP = Duration.ofMillis(500);
    private static final int MOST_PENDING_BYTES = 8 << 20;
    private static final int MOST_PENDING_UNITS = 1000;
    private static final int MOST_FILES = 1000;

    private final EvidenceFolder folder;
    private final String camera;
    private final CalendarClock calendar;
    private final @Nullable Span requested;
    private final @Nullable FrameMasker masker;

    /** A GOP, or a piece of a long one. Its format may show only once several of its units are decoded. */
    private final List<RecordedUnit> pending = new ArrayList<>();

    private final List<ClipFile> finished = new ArrayList<>();
    private long pendingBytes;
    private @Nullable ClipFile open;
    private boolean undecodable;

    /**
     * @param requested null for a clip of all that it is given
     * @param masker null to copy. The writer closes it.
     */
    ClipWriter(
            EvidenceFolder folder,
            String camera,
            CalendarClock calendar,
            @Nullable Span requested,
            @Nullable FrameMasker masker) {
        this.folder = folder;
        this.camera = camera;
        this.calendar = calendar;
        this.requested = requested;
        this.masker = masker;
    }

    /** Returns why it could not write all, or null. Then the file in hand is lost, and those before it are whole. */
    @Nullable
    String write(Source source) {
        try {
            source.feed(this);
            endFile();
            return finished.isEmpty() && undecodable && !hasStopped() ? "none of the video can be decoded" : null;
        } catch (IOException | FfmpegException failed) {
            dropOpenFile();
            return FileErrors.reason(failed);
        }
    }

    /** Whether masking was told to stop, so that pictures have been left out. */
    boolean hasStopped() {
        return masker != null && masker.hasStopped();
    }

    /** Takes ownership. */
    void add(RecordedUnit unit) throws IOException {
        try {
            if (unit.unit().isKey()) {
                flush(true);
            } else if (pendingBytes >= MOST_PENDING_BYTES || pending.size() >= MOST_PENDING_UNITS) {
                flush(false);
            }
        } finally {
            pending.add(unit);
            pendingBytes += unit.unit().sizeBytes();
        }
    }

    /** The next unit begins another file. */
    void endFile() throws IOException {
        flush(true);
        finishOpenFile();
    }

    private void flush(boolean endsGop) throws IOException {
        // An archive may give a little more than was asked for. Nothing refers to a GOP's last units.
        while (endsGop
                && requested != null
                && !pending.isEmpty()
                && !pending.get(pending.size() - 1).taken().isBefore(requested.end())) {
            pending.remove(pending.size() - 1).close();
        }
        if (!pending.isEmpty() && pending.get(0).unit().isKey() && !(endsGop && isBeforeRequested())) {
            chooseFile(pending.get(0));
        }
        if (open != null) {
            for (RecordedUnit unit : pending) {
                open.add(unit);
            }
        }
        dropPending();
    }

    private boolean isBeforeRequested() {
        Span span = requested;
        return span != null
                && open == null
                && pending.stream().allMatch(unit -> unit.taken().isBefore(span.start()));
    }

    private void chooseFile(RecordedUnit key) throws IOException {
        Mp4Format format = formatOf(key.unit());
        if (open != null && open.format.equals(format) && open.continueAt(key, requested != null)) {
            return;
        }
        finishOpenFile();
        if (format == null) {
            undecodable = true;
            return;
        }
        if (finished.size() >= MOST_FILES) {
            throw new IOException("the stream changes so often that it would take over " + MOST_FILES + " files");
        }
        ClipFile file = new ClipFile(folder.claim(camera, zoned(key.taken()), ".mp4"), format, key);
        open = file;
        file.writeTo(
                masker == null
                        ? ClipSink.copying(file.draft.path(), format, file.written)
                        : new MaskedSink(
                                file.draft.path(), format.track().clockRate(), file.written, masker, calendar));
    }

    private @Nullable Mp4Format formatOf(AccessUnit key) {
        if (open != null
                && open.format.track().equals(key.track())
                && !open.format.headers().isEmpty()
                && open.format.headers().equals(Mp4Format.headersOf(key))) {
            return open.format;
        }
        return Mp4Format.of(pending.size(), number -> {
                    AccessUnit unit = pending.get(number).unit();
                    unit.retain();
                    return unit;
                })
                .orElse(null);
    }

    private void finishOpenFile() throws IOException {
        if (open != null) {
            open.finish();
            if (open.written.isEmpty()) {
                undecodable = true;
                open.close();
            } else {
                finished.add(open);
            }
            open = null;
        }
    }

    /** What the files lack of the requested span, or with none of the time between their first picture and their last. */
    List<Span> gaps() {
        List<Span> covered = Span.merged(
                finished.stream()
                        .flatMap(file -> file.written.covered().stream())
                        .toList(),
                Duration.ZERO);
        if (covered.isEmpty()) {
            return Stream.ofNullable(requested).toList();
        }
        Span whole = requested != null
                ? requested
                : new Span(
                        covered.get(0).start(), covered.get(covered.size() - 1).end());
        Duration shortest = finished.stream()
                .map(file -> file.written.step())
                .reduce(SHORTEST_GAP, BinaryOperator.maxBy(Comparator.naturalOrder()));
        return whole.without(covered).stream()
                .filter(gap -> gap.length().compareTo(shortest) > 0)
                .toList();
    }

    /** Each file's sidecar has the gaps from its start to the next file's. It adds to {@code saved} as it goes. */
    void publish(String note, List<Sidecar.Gap> gaps, List<SavedFile> saved) throws IOException {
        for (int i = 0; i < finished.size(); i++) {
            ClipFile file = finished.get(i);
            Instant from = i == 0 ? Instant.MIN : file.written.first();
            Instant to = i + 1 == finished.size()
                    ? Instant.MAX
                    : finished.get(i + 1).written.first();
            saved.add(file.draft.publish(new Sidecar(
                    camera,
                    zoned(file.written.first()),
                    zoned(file.written.last()),
                    masker != null,
                    note,
                    requested,
                    gaps.stream()
                            .filter(gap -> !gap.span().start().isBefore(from)
                                    && gap.span().start().isBefore(to))
                            .toList(),
                    masker == null ? List.of() : TimedMask.allOf(masker.begunWith(), calendar))));
        }
    }

    private ZonedDateTime zoned(Instant time) {
        return time.atZone(calendar.now().getZone());
    }

    private void dropPending() {
        pending.forEach(RecordedUnit::close);
        pending.clear();
        pendingBytes = 0;
    }

    private void dropOpenFile() {
        dropPending();
        if (open != null) {
            open.close();
            open = null;
        }
    }

    @Override
    public void close() {
        dropOpenFile();
        finished.forEach(ClipFile::close);
        if (masker != null) {
            masker.close();
        }
    }
}
