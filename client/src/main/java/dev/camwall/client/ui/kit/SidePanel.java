package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.window.Viewport;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The panel at a screen's left edge, for which the tiles make room. It has the keyboard from its opening or a click in
 * it until a click elsewhere. Wall thread.
 */
public final class SidePanel {
    private static final int WIDTH = 380;
    private static final int HEAD = 54;
    private static final int MARGIN = 8;
    private static final int CLOSER = 40;
    private static final int HANDLE_WIDTH = 28;
    private static final int HANDLE_HEIGHT = 72;

    /** A press this near the edge opens it, also with no handle in sight, since a finger cannot hover. */
    private static final int EDGE = 6;

    private final Pointer pointer;
    private final Supplier<ScreenState> latest;
    private final Map<Tab.Id, Tab> tabs = new EnumMap<>(Tab.Id.class);
    private Tab.Id present = Tab.Id.CAMERAS;
    private boolean open;
    private boolean focused;

    public SidePanel(Pointer pointer, Supplier<ScreenState> latest) {
        this.pointer = pointer;
        this.latest = latest;
    }

    public void add(Tab.Id id, Tab tab) {
        tabs.put(id, tab);
    }

    private Tab tab() {
        return Objects.requireNonNull(tabs.get(present));
    }

    /** See {@link Tab#open} for the filter. */
    public void open(Tab.Id id, String filter) {
        if (id != present) {
            close();
        }
        present = id;
        open = true;
        focused = true;
        tab().open(filter, latest.get());
    }

    public void close() {
        if (open) {
            open = false;
            tab().close();
        }
    }

    public boolean isOpen() {
        return open;
    }

    /** Whether keys go to it first. */
    public boolean hasKeyboard() {
        return open && focused;
    }

    /** Keys go to the wall again, until the next click in the panel. */
    public void releaseKeyboard() {
        focused = false;
    }

    /** Call in each round. */
    public void follow(boolean popupIsOpen) {
        if (open && (popupIsOpen || !focused)) {
            tab().onKeysElsewhere();
        }
    }

    public boolean takesText() {
        return hasKeyboard() && tab().takesText();
    }

    /** How many pixels at the screen's left the tiles must leave to it. */
    public int width(Viewport viewport) {
        return open
                ? Math.min(new Look(viewport.scale()).px(WIDTH), viewport.size().width() * 2 / 3)
                : 0;
    }

    private Rect area(ScreenState state) {
        return area(state.viewport(), state.foot());
    }

    private Rect area(Viewport viewport, int foot) {
        return new Rect(0, 0, width(viewport), viewport.size().height() - foot);
    }

    private static Rect bodyOf(Rect area, Look look) {
        int head = look.px(HEAD);
        return new Rect(0, head, area.width(), area.height() - head).inset(look.px(MARGIN), look.px(MARGIN));
    }

    /** {@code foot} is the timeline's height. */
    public Optional<Tab.Preview> preview(Viewport viewport, int foot) {
        Look look = new Look(viewport.scale());
        return open ? tab().preview(bodyOf(area(viewport, foot), look), look) : Optional.empty();
    }

    /** Call before a press is dealt with. */
    public void onPress(ScreenState state) {
        focused = pointer.isOn(area(state));
    }

    /** Returns whether the key or character was meant for it. */
    public boolean take(Input input, ScreenState state) {
        if (!hasKeyboard()) {
            return false;
        }
        if (tab().on(input, state)) {
            return true;
        }
        if (input instanceof Input.Pressed key && key.key() == Input.Key.ESCAPE) {
            close();
            return true;
        }
        if (input instanceof Input.Pressed key && key.key() == Input.Key.TAB) {
            List<Tab.Id> ids = List.copyOf(tabs.keySet());
            open(ids.get(Math.floorMod(ids.indexOf(present) + (key.shift() ? -1 : 1), ids.size())), "");
            return true;
        }
        return tab().takesText() && (input instanceof Input.Text || input instanceof Input.Composing);
    }

    /** With {@code free}, nothing else has the pointer. */
    public void draw(ScreenState state, boolean free, Sketch sketch) {
        if (open) {
            drawOpen(state, new Canvas(state.look(), state, free ? pointer : null, sketch));
        } else if (free && pointer.isInUse(state.nowNanos())) {
            drawHandle(state, new Canvas(state.look(), state, pointer, sketch));
        }
    }

    private void drawHandle(ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Rect room = state.room();
        Runnable opening = () -> open(present, "");
        canvas.onClick(new Rect(0, room.y(), look.px(EDGE), room.height()), opening);
        // Above the middle, where a steered camera has its left arrow.
        Rect handle = new Rect(0, room.y() + room.height() / 4, look.px(HANDLE_WIDTH), look.px(HANDLE_HEIGHT));
        canvas.button(
                Button.of(Icon.RIGHT, state.words().get("panel.open"), opening).on(Theme.HIGHLIGHT, Theme.TEXT),
                handle);
        canvas.finish();
    }

    private void drawOpen(ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Rect area = area(state);
        // Panels lie over tiles, so the ground goes round the preview.
        preview(state.viewport(), state.foot())
                .map(preview -> area.without(preview.area()))
                .orElse(List.of(area))
                .forEach(part -> canvas.add(new Shape.Box(part, 0, Theme.SHEET)));
        canvas.onClick(area, () -> {});
        canvas.onWheel(area, notches -> {});
        int head = look.px(HEAD);
        canvas.add(new Shape.Box(new Rect(0, head - look.px(1), area.width(), look.px(1)), 0, Theme.UNLIT));
        drawHead(new Rect(0, 0, area.width() - look.px(CLOSER), head), state, canvas);
        canvas.button(
                Button.of(Icon.CLOSE, state.words().get("panel.close"), this::close),
                new Rect(area.width() - look.px(CLOSER), 0, look.px(CLOSER), head).inset(look.px(2), look.px(7)));
        tab().draw(bodyOf(area, look), state, canvas);
        canvas.finish();
    }

    /** Each tab is as wide as its name, and they share what is left. */
    private void drawHead(Rect head, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        TextStyle style = look.small();
        int spare = head.width()
                - tabs.keySet().stream()
                        .mapToInt(id -> look.width(nameOf(id, state), style))
                        .sum();
        int x = head.x();
        for (Tab.Id id : tabs.keySet()) {
            String name = nameOf(id, state);
            Rect area = new Rect(x, head.y(), look.width(name, style) + spare / tabs.size(), head.height());
            boolean calls = id == Tab.Id.ALARMS && !state.alarms().open().isEmpty();
            int ink = calls ? Theme.ALERT : id == present ? Theme.TEXT : Theme.QUIET_TEXT;
            canvas.button(Button.of("", 0, "", () -> open(id, "")), area);
            canvas.add(
                    new Shape.Symbol(new Rect(x, look.px(6), area.width(), look.px(22)), iconOf(id), look.px(20), ink));
            canvas.add(new Shape.Text(
                    new Rect(x, look.px(28), area.width(), look.px(20)), name, style, Shape.Align.CENTRE, ink));
            if (id == present) {
                Rect line = new Rect(x, head.bottom() - look.px(3), area.width(), look.px(3));
                canvas.add(new Shape.Box(line.inset(look.px(4), 0), 0, focused ? Theme.ACCENT : Theme.QUIET_TEXT));
            }
            x = area.right();
        }
    }

    private static String nameOf(Tab.Id id, ScreenState state) {
        return switch (id) {
            case CAMERAS -> state.words().get("panel.cameras");
            case ALARMS -> state.words().get("panel.alarms");
            case LAYOUTS -> state.words().get("panel.layouts");
            case HISTORY -> state.words().get("panel.history");
        };
    }

    private static Icon iconOf(Tab.Id id) {
        return switch (id) {
            case CAMERAS -> Icon.CAMERA;
            case ALARMS -> Icon.BELL;
            case LAYOUTS -> Icon.TILES;
            case HISTORY -> Icon.CALENDAR;
        };
    }
}
