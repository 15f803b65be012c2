package dev.camwall.client.ui.timeline;

import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ruler, the bands and the playhead, and what the mouse does on them. */
final class Track {
    private static final double ZOOM_FOR_A_NOTCH = 1.5;
    private static final int LABEL_WIDTH = 108;
    private static final int SLOP = 4;
    /** Of the track's length in a second, while a drag is held at its end. */
    private static final double SCROLL_SPEED = 0.5;

    private final Pointer pointer;
    private final Transport transport;
    private final Bands bands;
    private TimeScale scale = new TimeScale(Instant.EPOCH, Duration.ofHours(1));
    /** The view keeps the playhead in sight, until the operator moves it away. A jump brings it back. */
    private boolean following;

    private Instant followed = Instant.EPOCH;
    private long followedNanos;
    private @Nullable Drag drag;
    private @Nullable Instant dragged;
    private boolean panning;

    /** What a held button does with the instant under it. */
    record Drag(Consumer<Instant> onMove, Runnable onEnd) {}

    Track(Pointer pointer, Transport transport, Bands bands) {
        this.pointer = pointer;
        this.transport = transport;
        this.bands = bands;
    }

    TimeScale scale() {
        return scale;
    }

    void show(Instant middle, Duration length, ScreenState state) {
        scale = TimeScale.around(middle, 0.5, length).notBeyond(state.now().toInstant());
        following = true;
    }

    /** Call in each round. */
    void follow(ScreenState state) {
        Position position = Position.of(state);
        double seconds = (double) (state.nowNanos() - followedNanos) / 1e9;
        double moved = (double) Duration.between(followed, position.at()).abs().toMillis() / 1000;
        following |=
                moved > Math.abs(position.speed() * seconds) + 1 || scale.span().contains(position.at());
        followed = position.at();
        followedNanos = state.nowNanos();
        if (drag != null) {
            Rect track = TimelineLayout.of(state.viewport()).track();
            int beyond = pointer.x < track.x() ? -1 : pointer.x >= track.right() ? 1 : 0;
            if (beyond != 0) {
                look(scale.panned(beyond * SCROLL_SPEED * seconds), state);
                move(0, state);
            }
        } else if (following && !panning && !scale.span().contains(position.at())) {
            show(position.at(), scale.length(), state);
        }
    }

    private void look(TimeScale next, ScreenState state) {
        scale = next.notBeyond(state.now().toInstant());
        scale = scale.start().isBefore(Instant.EPOCH) ? new TimeScale(Instant.EPOCH, scale.length()) : scale;
        following = scale.span().contains(Position.of(state).at());
    }

    /** About the pointer. */
    void scroll(double notches, ScreenState state) {
        Rect track = TimelineLayout.of(state.viewport()).track();
        if (track.contains(pointer.x, pointer.y)) {
            look(scale.zoomed(Math.pow(ZOOM_FOR_A_NOTCH, notches), scale.at(pointer.x, track)), state);
        } else {
            zoom(Math.pow(ZOOM_FOR_A_NOTCH, notches), state);
        }
    }

    /** About the playhead, if that is in sight. */
    void zoom(double factor, ScreenState state) {
        Instant at = Position.of(state).at();
        look(
                scale.zoomed(
                        factor,
                        scale.span().contains(at)
                                ? at
                                : scale.start().plus(scale.length().dividedBy(2))),
                state);
    }

    void pan(double share, ScreenState state) {
        look(scale.panned(share), state);
    }

    void startPanning() {
        panning = true;
    }

    void hold(Drag next, ScreenState state) {
        drag = next;
        dragged = null;
        move(0, state);
    }

    boolean isHeld() {
        return drag != null || panning;
    }

    /** The pointer has moved this far to the right. */
    void move(int right, ScreenState state) {
        Rect track = TimelineLayout.of(state.viewport()).track();
        Instant at = scale.at(pointer.x, track);
        if (drag != null && !at.equals(dragged)) {
            dragged = at;
            drag.onMove.accept(at);
        } else if (panning) {
            pan((double) -right / track.width(), state);
        }
    }

    void release() {
        Drag ended = drag;
        letGo();
        if (ended != null) {
            ended.onEnd.run();
        }
    }

    void letGo() {
        drag = null;
        panning = false;
    }

    /** It pauses while it is held. Only letting go in the future is live, so the choice of tiles outlasts a wide swing. */
    private void scrub(ScreenState state, Supplier<ScreenState> latest) {
        double speed = Position.of(state).speed();
        Supplier<Instant> newest = () -> latest.get().now().toInstant().minus(Transport.JUST_NOW);
        Consumer<Instant> onMove = at -> {
            if (at.isBefore(newest.get()) || Position.of(latest.get()).past()) {
                transport.goTo(transport.withinVideo(at.isBefore(newest.get()) ? at : newest.get()), 0);
            }
        };
        Runnable onEnd = () -> {
            Instant at = Objects.requireNonNull(dragged);
            if (!at.isBefore(newest.get())) {
                transport.goLive();
            } else if (speed != 0 && Position.of(latest.get()).past()) {
                transport.goTo(transport.withinVideo(at), speed);
            }
        };
        hold(new Drag(onMove, onEnd), state);
    }

    /** Each part that changes at its own pace is a panel of its own. */
    void draw(TimelineLayout layout, boolean pointed, ScreenState state, Supplier<ScreenState> latest, Sketch sketch) {
        Rect track = layout.track();
        Instant now = state.now().toInstant();
        sketch.add(ruler(layout, state));
        List<Shape> marks = bands.draw(scale, layout, state);
        sketch.add(marks);
        sketch.add(playhead(layout, state));
        boolean hovered = pointed && pointer.isOn(track) && pointer.isInUse(state.nowNanos());
        Optional<Event> event = Optional.of(layout.band(Bands.OF_EVENTS))
                .filter(band -> pointed && drag == null && band.contains(pointer.x, pointer.y))
                .flatMap(band -> bands.events.at(pointer.x, layout.look().px(SLOP), scale, track, now));
        if (hovered || drag != null) {
            int x = Math.max(track.x(), Math.min(track.right(), pointer.x));
            Instant at = scale.at(x, track);
            String words = event.map(row -> wordsOf(row, state))
                    .orElse(at.isAfter(now) ? state.words().get("timeline.live") : state.dayAndTime(at));
            sketch.add(List.of(
                    new Shape.Box(new Rect(x, track.y(), layout.look().px(1), track.height()), 0, Theme.QUIET_TEXT),
                    Canvas.tip(words, x, track.y() + layout.look().px(4), layout.look(), state.screen())));
        }
        sketch.onClick(
                track.inset(-layout.look().px(SLOP), -layout.look().px(SLOP)),
                () -> event.ifPresentOrElse(transport::playEvent, () -> scrub(state, latest)));
    }

    private static String wordsOf(Event row, ScreenState state) {
        Span span = EventMarks.spanOf(row, state.now().toInstant());
        String key = switch (row.kind()) {
            case CLIP -> row.note().isEmpty() ? "timeline.mark.clip" : "timeline.mark.noted_clip";
            case SNAPSHOT -> "timeline.mark.snapshot";
            case OUTAGE -> "timeline.mark.outage";
            case TAMPER -> "timeline.mark.tampering";
            default -> "timeline.mark.alarm";
        };
        String what = state.words()
                .get(key, "camera", row.camera(), "text", state.words().translate(row.text()), "note", row.note());
        return state.dayAndTime(span.start()) + "   "
                + Names.cut(Names.oneLine(what), 80)
                + (span.length().isZero() ? "" : "  (" + state.words().duration(span.length()) + ")");
    }

    private List<Shape> ruler(TimelineLayout layout, ScreenState state) {
        Look look = layout.look();
        Rect track = layout.track();
        Rect ruler = layout.ruler();
        Rect under = new Rect(track.x(), ruler.bottom(), track.width(), track.bottom() - ruler.bottom());
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Box(under, 0, Theme.BACKGROUND)));
        for (int band = 0; band < TimelineLayout.BANDS; band++) {
            shapes.add(new Shape.Box(layout.band(band), 0, Theme.PANEL));
        }
        for (Ticks.Tick tick :
                Ticks.of(scale, state.now().getZone(), track.width() / look.px(LABEL_WIDTH), state.words())) {
            int x = scale.xOf(tick.at(), track);
            boolean major = !tick.label().isEmpty();
            int length = look.px(major ? 16 : 4);
            shapes.add(new Shape.Box(
                    new Rect(x, ruler.bottom() - length, look.px(1), length + (major ? under.height() : 0)),
                    0,
                    major && tick.startsDay() ? Theme.QUIET_TEXT : Theme.UNLIT));
            TextStyle style = new TextStyle(tick.startsDay(), look.px(12));
            int width = look.width(tick.label(), style);
            if (major && track.right() - x > width + look.px(5)) {
                shapes.add(new Shape.Text(
                        new Rect(x + look.px(5), ruler.y() + look.px(2), width, look.px(16)),
                        tick.label(),
                        style,
                        Shape.Align.LEFT,
                        tick.startsDay() ? Theme.TEXT : Theme.QUIET_TEXT));
            }
        }
        return shapes;
    }

    /** With the present, beyond which there is nothing. */
    private List<Shape> playhead(TimelineLayout layout, ScreenState state) {
        Look look = layout.look();
        Rect track = layout.track();
        int top = layout.ruler().bottom();
        Position position = Position.of(state);
        List<Shape> shapes = new ArrayList<>();
        if (scale.span().contains(state.now().toInstant())) {
            int x = scale.xOf(state.now().toInstant(), track);
            shapes.add(new Shape.Box(new Rect(x, top, track.right() - x, track.bottom() - top), 0, Theme.SHEET));
            shapes.add(new Shape.Box(new Rect(x, top, look.px(2), track.bottom() - top), 0, Theme.LIVE));
        }
        int x = scale.xOf(position.at(), track);
        int ink = position.past() ? Theme.TEXT : Theme.LIVE;
        int knob = look.px(6);
        Rect head = new Rect(x - knob, top - knob - look.px(1), 2 * knob, 2 * knob);
        if (scale.shareOf(position.at()) >= 0 && scale.shareOf(position.at()) <= 1) {
            Rect line = new Rect(x - look.px(1), top, look.px(2), track.bottom() - top + look.px(2));
            shapes.add(new Shape.Box(line.inset(-look.px(1), 0), 0, Theme.BACKGROUND));
            shapes.add(new Shape.Box(line, 0, ink));
            shapes.add(new Shape.Box(head, knob, ink));
        } else {
            shapes.add(
                    new Shape.Symbol(head.inset(-knob, -knob), x == track.x() ? Icon.LEFT : Icon.RIGHT, 3 * knob, ink));
        }
        return shapes;
    }
}
