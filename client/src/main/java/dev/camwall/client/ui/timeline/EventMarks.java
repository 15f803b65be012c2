package dev.camwall.client.ui.timeline;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.geometry.Rect;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The history's alarms, outages, tampering and evidence of some cameras, within a window of time that moves. */
final class EventMarks {
    private static final Set<Event.Kind> KINDS =
            Set.of(Event.Kind.ALARM, Event.Kind.OUTAGE, Event.Kind.TAMPER, Event.Kind.CLIP, Event.Kind.SNAPSHOT);
    private static final int MOST_ROWS = 5000;
    private static final Duration FRESHEST = Duration.ofSeconds(1);

    private final PastSources sources;
    private WindowQuery<Event> query;
    private List<String> cameras = List.of();

    EventMarks(PastSources sources) {
        this.sources = sources;
        query = new WindowQuery<>(this::find, FRESHEST, sources.wallThread());
    }

    /** A file's row is dated when it was saved, which may be weeks after its video, so all later ones are read. */
    private CompletableFuture<List<Event>> find(Span window) {
        return find(KINDS, window.start(), window.end())
                .thenCombine(
                        find(Set.of(Event.Kind.CLIP, Event.Kind.SNAPSHOT), window.end(), null),
                        (within, later) -> Stream.concat(within.stream(), later.stream())
                                .distinct()
                                .toList());
    }

    private CompletableFuture<List<Event>> find(Set<Event.Kind> kinds, Instant from, @Nullable Instant to) {
        String only = cameras.size() == 1 ? cameras.get(0) : null;
        return sources.journal().find(new Journal.Query(only, kinds, Set.of(), from, to, "", 0, MOST_ROWS));
    }

    /** Call in each round. */
    void follow(List<String> shown, Span window, ScreenState state) {
        if (!shown.equals(cameras)) {
            close();
            cameras = shown;
        }
        query.follow(window, state.now().toInstant(), state.nowNanos());
    }

    WindowQuery.Answer<Event> answer() {
        return query.answer();
    }

    /** Whether the history has yet to answer for these cameras. */
    boolean isAwaited() {
        return answer().covered() == null && answer().failure() == null;
    }

    /** Whether the window's earliest rows are left out, as there are too many. */
    boolean isCut() {
        return answer().items().size() >= MOST_ROWS;
    }

    Stream<Event> rows() {
        return answer().items().stream()
                .filter(row -> cameras.contains(row.camera()))
                .filter(row -> !isEvidence(row) || row.isSaved());
    }

    static boolean isEvidence(Event row) {
        return row.kind() == Event.Kind.CLIP || row.kind() == Event.Kind.SNAPSHOT;
    }

    /** A time in which a camera did not show what it should. */
    static boolean isFault(Event row) {
        return row.kind() == Event.Kind.OUTAGE || row.kind() == Event.Kind.TAMPER;
    }

    /** An alarm is its instant, since how long it waited for an answer says nothing of the video. */
    static Span spanOf(Event row, Instant now) {
        if (isEvidence(row)) {
            return SavedClip.spanOf(row);
        }
        Instant end = row.outcome() == Event.Outcome.OPEN ? now : Objects.requireNonNullElse(row.end(), row.start());
        return new Span(row.start(), isFault(row) && end.isAfter(row.start()) ? end : row.start());
    }

    /** The one at this pixel: an alarm before the others, and a short one before a long one. */
    Optional<Event> at(int x, int slop, TimeScale scale, Rect track, Instant now) {
        Instant from = scale.at(x - slop, track);
        Instant to = scale.at(x + slop, track);
        Instant pointed = scale.at(x, track);
        return rows().filter(row -> !spanOf(row, now).start().isAfter(to)
                        && !spanOf(row, now).end().isBefore(from))
                .min(Comparator.comparing((Event row) -> row.kind() != Event.Kind.ALARM)
                        .thenComparing(row -> spanOf(row, now).length())
                        .thenComparing(row -> Duration.between(
                                        pointed, spanOf(row, now).start())
                                .abs()));
    }

    void close() {
        query.close();
        query = new WindowQuery<>(this::find, FRESHEST, sources.wallThread());
    }
}
