package dev.camwall.client.ui.status;

import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.ui.timeline.PastSources;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.window.Viewport;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The line along a screen's top, for which the tiles make room. It comes when somebody takes up the mouse, taps its
 * handle or opens the side panel, and goes when the screen is left alone. Wall thread.
 */
public final class StatusLine {
    private static final int HEIGHT = 40;
    private static final int GAP = 4;
    private static final long LINGER_NANOS = 30_000_000_000L;

    /** A knock on the desk, or a tap, moves the pointer for less than this, and must move no picture. */
    private static final long TAKEN_UP_NANOS = 250_000_000;

    /** A longer rest ends a movement. */
    private static final long REST_NANOS = 120_000_000;

    private final Pointer pointer;
    private final Popups popups;
    private final SidePanel panel;
    private final Actions out;
    private final Consumer<TimeKey> timeline;
    private final Concerns concerns;
    private final HandOverView handOver;
    private boolean open;
    private @Nullable Long movedNanos;
    private long movingSinceNanos;

    public StatusLine(
            Pointer pointer,
            Popups popups,
            SidePanel panel,
            Actions out,
            PastSources past,
            Consumer<TimeKey> timeline) {
        this.pointer = pointer;
        this.popups = popups;
        this.panel = panel;
        this.out = out;
        this.timeline = timeline;
        concerns = new Concerns(pointer, popups, out);
        handOver =
                new HandOverView(pointer, popups, out, concerns, new ShiftSummary(past.journal(), past.wallThread()));
    }

    public void openHandOver() {
        handOver.open();
    }

    /** How many pixels at the screen's top the tiles must leave to it. */
    public int height(Viewport viewport) {
        return open || panel.isOpen() ? new Look(viewport.scale()).px(HEIGHT) : 0;
    }

    /** The pointer has moved with nothing held or open. */
    public void onMoved(ScreenState state) {
        long now = state.nowNanos();
        movingSinceNanos = movedNanos == null || now - movedNanos > REST_NANOS ? now : movingSinceNanos;
        movedNanos = now;
        // The alarm strip's buttons must not move from under the hand.
        open |= now - movingSinceNanos >= TAKEN_UP_NANOS && pointer.y >= state.top() && state.steered() == null;
    }

    /** Call in each round, with how long the screen has been left alone. */
    public void follow(long idleNanos, ScreenState state) {
        handOver.drafts().follow(state);
        open &= idleNanos < LINGER_NANOS || popups.open() != null;
    }

    public void close() {
        open = false;
    }

    /** With {@code free}, nothing else has the pointer. */
    public void draw(ScreenState state, boolean free, Sketch sketch) {
        Canvas canvas = new Canvas(state.look(), state, free ? pointer : null, sketch);
        if (state.room().y() > 0) {
            drawOpen(state, canvas);
        } else {
            StatusPill.of(state, offersHandle(state, free)).ifPresent(pill -> pill.draw(canvas, () -> open = true));
        }
        canvas.finish();
    }

    private boolean offersHandle(ScreenState state, boolean free) {
        return free && pointer.isInUse(state.nowNanos()) && state.steered() == null;
    }

    /** What it covers of the tiles. With {@code free}, nothing else has the pointer. */
    public Optional<Rect> covered(ScreenState state, boolean free) {
        return state.room().y() > 0
                ? Optional.empty()
                : StatusPill.of(state, offersHandle(state, free)).map(StatusPill::area);
    }

    private void drawOpen(ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Rect line =
                new Rect(state.room().x(), 0, state.room().width(), state.room().y());
        canvas.add(new Shape.Box(line, 0, Theme.SHEET));
        canvas.add(new Shape.Box(
                new Rect(line.x(), line.bottom() - look.px(1), line.width(), look.px(1)), 0, Theme.UNLIT));
        canvas.onClick(line, () -> {});
        Rect row = line.inset(look.px(GAP), look.px(2));
        Map<Concern, Integer> counts = new EnumMap<>(Concern.class);
        Stream.of(Concern.values()).forEach(concern -> counts.put(concern, concern.count(state)));
        counts.values().removeIf(count -> count == 0);
        StatusButtons buttons = new StatusButtons(popups, concerns, out, timeline, pointer, state);
        for (StatusButtons.Room room : StatusButtons.Room.values()) {
            List<Button> left = buttons.left(room);
            List<Button> middle = buttons.counts(room, counts);
            List<Button> right = buttons.right(room, handOver.drafts().isUnsent());
            String clock = buttons.clock(room);
            // A width that followed the digits would move the buttons each second.
            int clockWidth = look.width(clock.replaceAll("\\d", "0"), look.bold()) + look.px(20);
            int rightX = row.right() - clockWidth - Button.widthOf(right, look);
            int spare = rightX - row.x() - Button.widthOf(left, look) - Button.widthOf(middle, look);
            if (spare >= 0 || room == StatusButtons.Room.LEAST) {
                int x = canvas.row(left, row.x(), row);
                canvas.row(middle, x + Math.max(0, spare) / 2, row.inset(0, look.px(2)));
                Rect time = new Rect(canvas.row(right, rightX, row), row.y(), clockWidth, row.height());
                canvas.add(new Shape.Text(time, clock, look.bold(), Shape.Align.CENTRE, Theme.TEXT));
                return;
            }
        }
    }
}
