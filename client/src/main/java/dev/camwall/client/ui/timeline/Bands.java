package dev.camwall.client.ui.timeline;

import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.Past;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the timeline's rows show: one camera's video, that of all, the events, and activity. */
final class Bands {
    static final int OF_EVENTS = 2;
    static final int OF_ACTIVITY = 3;

    /** Of the cameras that the keys pass over. */
    private static final int OTHER_ACTIVITY = 0xFF4C6E5D;

    /** Where only some of the cameras have video. */
    private static final int SOME = 0xFF553380;

    private static final int VIDEO = 0xFF9450D8;
    /** The strip's red is too dark for small words and thin marks. */
    private static final int ALARM = 0xFFFF5560;

    final Recordings recordings;
    final EventMarks events;
    final ActivitySpans activity;
    private List<Object> drawnFor = List.of();
    private List<Shape> drawn = List.of();

    Bands(PastSources sources) {
        recordings = new Recordings(sources);
        events = new EventMarks(sources);
        activity = new ActivitySpans(sources);
    }

    /** Call in each round in which they are shown. */
    void follow(TimeScale scale, ScreenState state) {
        List<String> cameras = Position.camerasOf(state);
        recordings.follow(cameras, scale.span(), state);
        events.follow(cameras, scale.span(), state);
        activity.follow(scale.span(), state);
    }

    List<Shape> draw(TimeScale scale, TimelineLayout layout, ScreenState state) {
        List<String> cameras = Position.camerasOf(state);
        Optional<String> one = Position.leadOf(state).map(ShownTile::camera);
        Optional<Past.Clip> clip = Optional.ofNullable(state.past()).map(Past::clip);
        Words words = state.words();
        List<Object> wanted = List.of(
                words,
                scale,
                layout,
                cameras,
                one,
                clip,
                cameras.stream().map(recordings::answer).toList(),
                events.answer(),
                activity.ofChosen(),
                activity.ofOthers(),
                // The rings grow all the time, but it shows only once that is a pixel.
                state.nowNanos()
                        / Math.max(1, Math.min(scale.perPixel(layout.track()).toNanos(), 2_000_000_000L)));
        if (!wanted.equals(drawnFor)) {
            Band first = clip.map(played -> ofClip(played, scale, layout, words))
                    .orElseGet(() -> ofVideo(
                            one.map(Names::oneLine).orElse(words.get("timeline.band.no_camera")),
                            one.stream().toList(),
                            scale,
                            layout,
                            words));
            List<Shape> shapes = new ArrayList<>();
            if (cameras.size() > 1) {
                shapes.addAll(first.draw(layout.band(0), layout));
                shapes.addAll(
                        ofVideo(words.get("timeline.band.all", "count", cameras.size()), cameras, scale, layout, words)
                                .draw(layout.band(1), layout));
            } else {
                shapes.addAll(first.draw(layout.band(0).union(layout.band(1)), layout));
            }
            shapes.addAll(
                    ofEvents(scale, layout, state.now().toInstant(), words).draw(layout.band(OF_EVENTS), layout));
            shapes.addAll(ofActivity(scale, layout, words).draw(layout.band(OF_ACTIVITY), layout));
            drawnFor = wanted;
            drawn = List.copyOf(shapes);
        }
        return drawn;
    }

    private static Band ofClip(Past.Clip clip, TimeScale scale, TimelineLayout layout, Words words) {
        return new Band(
                List.of(new Band.Label(
                        words.get("timeline.band.clip", "camera", Names.oneLine(clip.camera())), Theme.TEXT)),
                List.of(new Band.Layer(Band.columnsOf(Stream.of(clip.span()), scale, layout.track(), 1), VIDEO)),
                "",
                false);
    }

    private Band ofVideo(String label, List<String> cameras, TimeScale scale, TimelineLayout layout, Words words) {
        BitSet some = new BitSet();
        BitSet all = new BitSet();
        all.set(0, cameras.isEmpty() ? 0 : layout.track().width());
        for (String camera : cameras) {
            BitSet columns = Band.columnsOf(recordings.of(camera), scale, layout.track(), 1);
            some.or(columns);
            all.and(columns);
        }
        List<String> failed = cameras.stream()
                .filter(camera -> recordings.problem(camera).isPresent())
                .toList();
        String note = "";
        if (!failed.isEmpty()) {
            note = "⚠ "
                    + words.get(
                            failed.size() > 1 ? "timeline.band.searches_failed" : "timeline.band.search_failed",
                            "camera",
                            Names.oneLine(failed.get(0)),
                            "why",
                            words.translate(recordings.problem(failed.get(0)).orElseThrow()),
                            "count",
                            failed.size() - 1);
        } else if (cameras.stream().anyMatch(camera -> recordings.isAwaited(camera, scale.start()))) {
            note = words.get("timeline.band.searching");
        } else if (cameras.size() == 1 && recordings.answer(cameras.get(0)).isEmpty() && !all.get(0)) {
            note = words.get("timeline.band.no_recorder");
        }
        return new Band(
                List.of(new Band.Label(label, Theme.TEXT)),
                List.of(new Band.Layer(some, SOME), new Band.Layer(all, VIDEO)),
                note,
                !failed.isEmpty());
    }

    /** Each kind has its own height too, so that they differ without colour vision. */
    private Band ofEvents(TimeScale scale, TimelineLayout layout, Instant now, Words words) {
        Function<Predicate<Event>, BitSet> columns = kind -> Band.columnsOf(
                events.rows().filter(kind).map(row -> EventMarks.spanOf(row, now)),
                scale,
                layout.track(),
                layout.look().px(3));
        boolean failed = events.answer().failure() != null;
        return new Band(
                List.of(
                        new Band.Label(words.get("timeline.band.alarms"), ALARM),
                        new Band.Label(words.get("timeline.band.outages"), Theme.ALERT),
                        new Band.Label(words.get("timeline.band.saved"), Theme.EFFECT)),
                List.of(
                        new Band.Layer(columns.apply(EventMarks::isEvidence), Theme.EFFECT, 0, 0.45),
                        new Band.Layer(columns.apply(EventMarks::isFault), Theme.ALERT, 0.55, 1),
                        new Band.Layer(columns.apply(row -> row.kind() == Event.Kind.ALARM), ALARM)),
                failed
                        ? "⚠ " + words.get("timeline.band.history_failed")
                        : events.isCut() ? words.get("timeline.band.cut") : "",
                failed);
    }

    private Band ofActivity(TimeScale scale, TimelineLayout layout, Words words) {
        Function<WindowQuery.Answer<Span>, BitSet> columns = answer -> Band.columnsOf(
                answer.items().stream(), scale, layout.track(), layout.look().px(1));
        boolean failed = activity.ofChosen().failure() != null;
        return new Band(
                List.of(new Band.Label(words.get("timeline.band.activity"), Theme.ACTIVITY)),
                List.of(
                        new Band.Layer(columns.apply(activity.ofOthers()), OTHER_ACTIVITY, 0.5, 1),
                        new Band.Layer(columns.apply(activity.ofChosen()), Theme.ACTIVITY)),
                failed ? "⚠ " + words.get("timeline.band.history_failed") : "",
                failed);
    }

    void close() {
        activity.close();
        recordings.close();
        events.close();
    }
}
