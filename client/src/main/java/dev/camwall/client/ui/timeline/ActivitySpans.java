package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Pane;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** When a screen's cameras were active, within a window of time that moves, and the way to the next such time. */
final class ActivitySpans {
    private static final Duration FRESHEST = Duration.ofSeconds(1);

    /** The video begins this long before the activity. */
    private static final Duration LEAD = Duration.ofSeconds(3);

    /** Spans that are nearer than a window's length over this would share a pixel. */
    private static final int FINEST_COLUMNS = 4000;

    private final PastSources sources;
    private final Row ofChosen = new Row();
    private final Row ofOthers = new Row();
    private @Nullable CompletableFuture<Optional<Instant>> search;

    /** The spans of some cameras together. */
    private final class Row {
        private List<String> cameras = List.of();
        private @Nullable WindowQuery<Span> query;
        private Duration askedFor = Duration.ZERO;

        void follow(List<String> wanted, Span window, ScreenState state) {
            if (!wanted.equals(cameras)) {
                close();
                cameras = wanted;
                query = wanted.isEmpty() ? null : new WindowQuery<>(this::find, FRESHEST, sources.wallThread());
            }
            if (query != null) {
                if (window.length().multipliedBy(2).compareTo(askedFor) < 0) {
                    // What was joined for a longer window would now show as one span.
                    query.outdate();
                }
                query.follow(window, state.now().toInstant(), state.nowNanos());
            }
        }

        private CompletableFuture<List<Span>> find(Span window) {
            askedFor = window.length();
            return sources.journal().activity(cameras, window, askedFor.dividedBy(FINEST_COLUMNS));
        }

        WindowQuery.Answer<Span> answer() {
            return query == null ? new WindowQuery.Answer<>(List.of(), null, null) : query.answer();
        }

        void close() {
            Optional.ofNullable(query).ifPresent(WindowQuery::close);
            query = null;
            cameras = List.of();
        }
    }

    ActivitySpans(PastSources sources) {
        this.sources = sources;
    }

    /** Those that the keys go by: the selected camera, or else those in the past, or else all in sight. */
    static List<String> chosenOf(ScreenState state) {
        List<String> cameras = Position.of(state).past() ? Position.pastCamerasOf(state) : Position.camerasOf(state);
        return state.with(Pane.Trait.SELECTED)
                .map(ShownTile::camera)
                .filter(cameras::contains)
                .map(List::of)
                .orElse(cameras);
    }

    /** Call in each round. */
    void follow(Span window, ScreenState state) {
        List<String> chosen = chosenOf(state);
        ofChosen.follow(chosen, window, state);
        ofOthers.follow(
                Position.camerasOf(state).stream()
                        .filter(camera -> !chosen.contains(camera))
                        .toList(),
                window,
                state);
    }

    WindowQuery.Answer<Span> ofChosen() {
        return ofChosen.answer();
    }

    WindowQuery.Answer<Span> ofOthers() {
        return ofOthers.answer();
    }

    /** Plays the nearest activity that way, in the whole history. That whose lead is playing is neither next nor previous. */
    void jump(boolean backwards, Transport transport, Actions out) {
        ScreenState state = out.latest().get();
        List<String> cameras = chosenOf(state);
        Instant at = Position.of(state).at();
        CompletableFuture<Optional<Instant>> mine = sources.journal()
                .nextActivity(cameras, backwards ? at : at.plus(LEAD).plusMillis(1), backwards);
        search = mine;
        String none = cameras.size() == 1
                ? state.words()
                        .get(
                                backwards ? "timeline.no_earlier_activity_at" : "timeline.no_later_activity_at",
                                "camera",
                                Names.oneLine(cameras.get(0)))
                : state.words().get(backwards ? "timeline.no_earlier_activity" : "timeline.no_later_activity");
        var unused = mine.whenCompleteAsync(
                (start, failure) -> {
                    if (mine != search) {
                        return;
                    }
                    if (failure != null) {
                        out.notices().warn(state.words().get("timeline.history_failed"));
                    } else if (start.isPresent()) {
                        transport.goTo(start.get().minus(LEAD), 1);
                    } else {
                        out.notices().confirm(none);
                    }
                },
                sources.wallThread());
    }

    void close() {
        search = null;
        ofChosen.close();
        ofOthers.close();
    }
}
