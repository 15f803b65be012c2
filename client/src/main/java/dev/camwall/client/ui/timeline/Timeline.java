package dev.camwall.client.ui.timeline;

import dev.camwall.client.command.Command;
import dev.camwall.client.replay.CameraArchive;
import dev.camwall.client.replay.evidence.ExportProgress;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.KeyMeaning;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.popup.Chooser;
import dev.camwall.client.ui.popup.Menu;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.view.Past;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.window.Viewport;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One screen's timeline: when it is open, and what its keys do. The tiles make room for it, so it opens only for somebody
 * at the screen, and a program that sets the time moves no picture.
 */
public final class Timeline {
    /** A screen that goes into the past this soon after a key or the mouse was sent there by its operator. */
    private static final long AT_WORK_NANOS = 3_000_000_000L;
    /** On a live screen it closes by itself. */
    private static final long FORGOTTEN_NANOS = 60_000_000_000L;

    private static final int ROOM_FOR_A_NAME = 200;
    private static final Duration OF_RINGS = Duration.ofSeconds(90);
    private static final Duration OF_RECORDERS = Duration.ofHours(1);

    private final Pointer pointer;
    private final Popups popups;
    private final Actions out;
    private final PastSources sources;
    private final Transport transport;
    private final Bands bands;
    private final Track track;
    private boolean open;
    /** The operator wants the whole screen for the pictures, until it is live again. */
    private boolean hidden;

    private boolean wasPast;
    private boolean exportedHere;
    /** Which way to the next alarm, or 0. A timeline that has only just opened must wait for its marks. */
    private int jumpWanted;

    private @Nullable Long usedNanos;
    private @Nullable GoToDialog goTo;

    public Timeline(Pointer pointer, Popups popups, Actions out, PastSources sources) {
        this.pointer = pointer;
        this.popups = popups;
        this.out = out;
        this.sources = sources;
        transport = new Transport(out);
        bands = new Bands(sources);
        track = new Track(pointer, transport, bands);
    }

    /** How many pixels at the screen's foot the tiles must leave to it. */
    public int height(Viewport viewport) {
        return open ? TimelineLayout.of(viewport).area().height() : 0;
    }

    /** The operator has touched a key or the mouse. */
    public void touch(long nowNanos) {
        usedNanos = nowNanos;
    }

    private boolean wasUsedWithin(long nanos, ScreenState state) {
        return usedNanos != null && state.nowNanos() - usedNanos < nanos;
    }

    private boolean isPointedAt(ScreenState state) {
        return open && pointer.isOn(TimelineLayout.of(state.viewport()).area());
    }

    /** Call after each input, and in each round. */
    public void follow(ScreenState state) {
        Position position = Position.of(state);
        boolean inUse =
                track.isHeld() || popups.open() != null || (isPointedAt(state) && pointer.isInUse(state.nowNanos()));
        if (position.past() && !hidden && wasUsedWithin(AT_WORK_NANOS, state)) {
            open(state);
        } else if (!position.past() && !inUse && (wasPast || !wasUsedWithin(FORGOTTEN_NANOS, state))) {
            close();
        }
        wasPast = position.past();
        hidden &= wasPast;
        exportedHere &= !ExportBar.running(state).isEmpty();
        transport.follow(position);
        if (open) {
            track.follow(state);
            bands.follow(track.scale(), state);
            if (jumpWanted != 0 && !bands.events.isAwaited()) {
                transport.jump(jumpWanted, bands.events.rows());
                jumpWanted = 0;
            }
        }
        closeGoTo();
    }

    public void open(ScreenState state) {
        if (!open) {
            Position position = Position.of(state);
            boolean recent = position.past()
                    ? position.at().plus(OF_RINGS).isAfter(state.now().toInstant())
                    : Position.camerasOf(state).stream()
                            .noneMatch(camera -> sources.archives()
                                    .find(camera)
                                    .flatMap(CameraArchive::recorder)
                                    .isPresent());
            Duration length = Optional.ofNullable(state.past())
                    .map(Past::clip)
                    .map(clip -> clip.span().length().multipliedBy(2).plus(TimeScale.SHORTEST))
                    .orElse(recent ? OF_RINGS : OF_RECORDERS);
            track.show(position.at(), length, state);
        }
        open = true;
        hidden = false;
    }

    /** It drops its searches. */
    public void close() {
        if (open) {
            open = false;
            jumpWanted = 0;
            track.letGo();
            bands.close();
        }
        closeGoTo();
    }

    private void closeGoTo() {
        if (goTo != null && !goTo.equals(popups.open())) {
            goTo.close();
            goTo = null;
        }
    }

    void leave() {
        if (Position.of(out.latest().get()).past()) {
            transport.goLive();
        }
        close();
    }

    /** Returns whether the input was meant for it. No popup is open. */
    public boolean take(Input input, ScreenState state) {
        if (input instanceof Input.Pressed key) {
            return press(key, state);
        }
        if (input instanceof Input.Typed typed
                && KeyMeaning.of(typed) == ' '
                && (open || Position.of(state).past())) {
            if (!typed.repeat()) {
                transport.pauseOrResume();
            }
            return true;
        }
        if (input instanceof Input.Scrolled wheel && isPointedAt(state)) {
            track.scroll(wheel.notches(), state);
            return true;
        }
        if (input instanceof Input.Clicked click && click.right() && isPointedAt(state)) {
            track.startPanning();
            return true;
        }
        return false;
    }

    private boolean press(Input.Pressed key, ScreenState state) {
        if (key.key() == Input.Key.ESCAPE) {
            close();
        } else if (open && key.control() && (key.key() == Input.Key.PAGE_UP || key.key() == Input.Key.PAGE_DOWN)) {
            track.zoom(key.key() == Input.Key.PAGE_UP ? 2 : 0.5, state);
            return true;
        }
        Optional<TimeKey> meant = TimeKey.pressed(key);
        meant.filter(any -> !key.repeat()).ifPresent(this::run);
        return meant.isPresent();
    }

    /** The pointer has moved this far to the right. */
    public void move(int right, ScreenState state) {
        track.move(right, state);
    }

    /** The mouse's button has come up. */
    public void release() {
        track.release();
    }

    /** The button may come up unheard. */
    public void letGo() {
        track.letGo();
    }

    public boolean isHeld() {
        return track.isHeld();
    }

    public void run(TimeKey key) {
        ScreenState state = out.latest().get();
        boolean wasOpen = open;
        if (key != TimeKey.EVIDENCE) {
            open(state);
        }
        switch (key) {
            case TIMELINE -> {
                if (wasOpen) {
                    close();
                    hidden = true;
                }
            }
            case GO_TO -> {
                goTo = new GoToDialog(new Recordings(sources), this::arrive, state);
                popups.show(goTo, any -> "");
            }
            case EXPORT ->
                popups.show(new ExportDialog(track, transport, this::export, popups::close, state), any -> "");
            case EVIDENCE -> popups.panel(Tab.Id.HISTORY, "clips");
            case BACKWARDS -> transport.play(-1);
            case SLOWER -> transport.changeRate(0.5);
            case FASTER -> transport.changeRate(2);
            case PREVIOUS -> jumpWanted = -1;
            case NEXT -> jumpWanted = 1;
            case PREVIOUS_ACTIVITY -> bands.activity.jump(true, transport, out);
            case NEXT_ACTIVITY -> bands.activity.jump(false, transport, out);
        }
    }

    /** Opens the export's dialog with this camera and span filled in. */
    public void offerExport(String camera, Span span) {
        ScreenState state = out.latest().get();
        open(state);
        ExportDialog dialog = new ExportDialog(track, transport, this::export, popups::close, state);
        dialog.offer(camera, span, state);
        popups.show(dialog, any -> "");
    }

    private void arrive(Instant at, boolean wholeDay) {
        popups.close();
        ScreenState state = out.latest().get();
        transport.goTo(at, Position.of(state).speed() == 0 ? 0 : 1);
        ZonedDateTime noon = at.atZone(state.now().getZone()).with(LocalTime.NOON);
        track.show(
                wholeDay ? noon.toInstant() : at,
                wholeDay ? Duration.ofHours(26) : track.scale().length(),
                state);
    }

    /** After a refusal the dialog stays, with all that was typed. */
    private void export(Command.Export command) {
        long before = lastExport();
        out.accept(command);
        if (lastExport() != before) {
            popups.close();
            exportedHere = true;
        }
    }

    private long lastExport() {
        return out.latest().get().exports().stream()
                .mapToLong(ExportProgress::id)
                .max()
                .orElse(0);
    }

    void chooseSpeed() {
        checklist(() -> Transport.SPEEDS.stream()
                .map(rate -> new Chooser.Item(
                        ButtonBar.speedWords(rate, out.latest().get().words()),
                        rate == transport.rate() ? "✓" : "",
                        () -> {
                            popups.close();
                            transport.setRate(rate);
                        }))
                .toList());
    }

    void chooseTiles() {
        checklist(new TileChoice(out)::items);
    }

    private void checklist(Supplier<List<Chooser.Item>> items) {
        ScreenState state = out.latest().get();
        int bottom = TimelineLayout.of(state.viewport()).buttons().y();
        popups.show(Menu.checklist(items, pointer.x, bottom, state.look()), Position::camerasOf);
    }

    /** {@code pointed} says that the pointer is free for it: no popup is open, and nothing else is held. */
    public void draw(ScreenState state, boolean pointed, Sketch sketch) {
        Pointer free = pointed && !track.isHeld() ? pointer : null;
        Canvas onTiles = new Canvas(state.look(), state, free, sketch);
        state.tiles().forEach(tile -> GapOffers.draw(tile, transport, state, onTiles));
        if (!open && !out.notices().isShowing(state)) {
            drawTab(pointed, state, onTiles);
        }
        onTiles.finish();
        if (open) {
            TimelineLayout layout = TimelineLayout.of(state.viewport());
            Rect area = layout.area();
            sketch.add(List.of(
                    new Shape.Box(area, 0, Theme.SHEET),
                    new Shape.Box(
                            new Rect(0, area.y(), area.width(), layout.look().px(1)), 0, Theme.UNLIT)));
            sketch.onClick(area, () -> {});
            track.draw(layout, pointed, state, out.latest(), sketch);
            Canvas canvas = new Canvas(layout.look(), state, free, sketch);
            new ButtonBar(this, transport, track, out, state).draw(layout, canvas);
            canvas.finish();
        }
    }

    /** It ends at the screen's middle, or at the right edge of a tile whose name it would cover there. */
    private void drawTab(boolean pointed, ScreenState state, Canvas canvas) {
        List<Button> buttons = exportedHere ? ExportBar.buttons(state, out) : List.of();
        boolean past = Position.of(state).past();
        if (buttons.isEmpty()
                && (past
                        || (pointed
                                && state.room().y() == 0
                                && state.steered() == null
                                && pointer.isInUse(state.nowNanos())))) {
            buttons = List.of(Button.of(
                            past
                                    ? state.words()
                                            .keyed(state.words().get("timeline.timeline"), TimeKey.TIMELINE.key.name())
                                    : TimeKey.TIMELINE.tip(state.words()),
                            134,
                            "",
                            () -> run(TimeKey.TIMELINE))
                    .with(Icon.REPLAY)
                    .on(Look.GLASS, Theme.TEXT));
        }
        Rect screen = state.screen();
        Look look = canvas.look;
        int height = look.px(24);
        int width = Button.widthOf(buttons, look) + look.px(8);
        Optional<Rect> under = state.at(screen.width() / 2 - look.px(16), screen.bottom() - height)
                .map(ShownTile::bounds);
        int x = under.filter(tile -> screen.width() / 2 - width - tile.x() < look.px(ROOM_FOR_A_NAME))
                        .map(Rect::right)
                        .orElse(screen.width() / 2)
                - width;
        boolean fits = under.filter(tile -> tile.height() < 4 * height).isEmpty();
        if (x >= 0 && fits) {
            canvas.row(buttons, x, new Rect(0, screen.bottom() - height, 0, height));
        }
    }
}
