package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/** Every key and gesture on one sheet, which shrinks to fit a small window. */
record Help(Runnable close) implements Popup {
    /** A heading has no key. */
    private record Line(String key, String words) {}

    private static final List<List<Line>> COLUMNS = List.of(
            List.of(
                    heading("Look"),
                    new Line("Click, ← ↑ → ↓", "Select a tile"),
                    new Line("Double click, Enter", Shortcut.ENLARGE.words),
                    of(Shortcut.BACK),
                    new Line("Wheel, + −", "Zoom"),
                    new Line("Drag, Ctrl+arrows", "Pan, or turn the view"),
                    of(Shortcut.SOUND),
                    of(Shortcut.ACTIVITY_BOXES),
                    new Line("X", "Effects"),
                    of(Shortcut.ORIGINAL),
                    heading("Steer"),
                    new Line("P", "Begin or end steering"),
                    new Line("Hold arrows, drag", "Pan and tilt; Shift is fast"),
                    new Line("Hold + −, wheel", "Zoom the lens"),
                    new Line("V, or 1 to 9, 0", "Go to a preset"),
                    heading("Arrange"),
                    new Line("F, /", "Find a camera"),
                    new Line("Drag, Shift+arrows", "Swap two tiles"),
                    of(Shortcut.EMPTY_TILE),
                    new Line("1 to 9, 0, L", "Choose a layout"),
                    new Line("PgUp, PgDn", "Previous or next layout"),
                    of(Shortcut.TOUR),
                    of(Shortcut.RESET)),
            List.of(
                    heading("Looking back"),
                    new Line(Shortcut.REPLAY.key, "Replay this tile"),
                    new Line(TimeKey.TIMELINE.key.name(), "Show or hide the timeline"),
                    new Line("Drag on it", "Go to that moment"),
                    new Line("Wheel on it", "Seconds to weeks"),
                    new Line("Right drag on it", "Earlier or later"),
                    of(TimeKey.GO_TO),
                    of(Shortcut.PAUSE),
                    of(TimeKey.BACKWARDS),
                    new Line("F7, F8", "Slower or faster"),
                    new Line("F9, F10", "Previous or next alarm"),
                    new Line("F9, F10 in a gap", "Previous or next video"),
                    new Line("Shift+F9, Shift+F10", "Previous or next activity"),
                    new Line("Comma, period", "One frame back or on"),
                    new Line("[  ]", "5 seconds back or on"),
                    heading("Evidence"),
                    of(Shortcut.SNAPSHOT),
                    of(Shortcut.CLIP),
                    of(TimeKey.EXPORT),
                    of(TimeKey.EVIDENCE)),
            List.of(
                    heading("Alarms"),
                    of(Shortcut.ACKNOWLEDGE),
                    of(Shortcut.SNOOZE),
                    new Line("U, J", "Undo the answer; add a note"),
                    of(Shortcut.SHOW_ALARM),
                    of(Shortcut.ALARM_VIDEO),
                    of(Shortcut.CHIME),
                    new Line("H", "History"),
                    new Line("Tab", "Check a tampered camera"),
                    heading("Fisheye and map"),
                    new Line("W", "Next view"),
                    new Line("N", "Next floor"),
                    new Line("Y", "Copy as YAML"),
                    heading("Wall"),
                    new Line("Right click, M", "Menu"),
                    new Line("Ctrl+L", "Sign in or out"),
                    new Line("?, F1", "This help"),
                    of(Shortcut.STATISTICS),
                    of(Shortcut.REPAINTS),
                    of(Shortcut.CLOCK),
                    of(Shortcut.FULLSCREEN),
                    of(Shortcut.QUIT)));
    private static final int COLUMN_WIDTH = 390;
    private static final int KEY_WIDTH = 165;
    private static final int ROW_HEIGHT = 28;
    private static final int MARGIN = 24;
    private static final int WIDTH = COLUMNS.size() * COLUMN_WIDTH + 2 * MARGIN;
    private static final int HEIGHT =
            COLUMNS.stream().mapToInt(List::size).max().orElseThrow() * ROW_HEIGHT + 2 * MARGIN;

    private static Line heading(String words) {
        return new Line("", words);
    }

    private static Line of(Shortcut shortcut) {
        return new Line(shortcut.key, shortcut.words);
    }

    private static Line of(TimeKey key) {
        return new Line(key.key.name(), key.label(Words.ENGLISH));
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        Rect screen = state.screen();
        float fitting = Math.min((float) screen.width() / WIDTH, (float) screen.height() / HEIGHT);
        Look look = new Look(Math.max(0.5f, Math.min(state.viewport().scale(), fitting)));
        Rect area = screen.inset((screen.width() - look.px(WIDTH)) / 2, (screen.height() - look.px(HEIGHT)) / 2);
        List<Shape> shapes = new ArrayList<>(look.sheet(area));
        for (int column = 0; column < COLUMNS.size(); column++) {
            int left = area.x() + look.px(MARGIN + column * COLUMN_WIDTH);
            int row = 0;
            for (Line line : COLUMNS.get(column)) {
                if (state.kiosk() && (line.equals(of(Shortcut.QUIT)) || line.equals(of(Shortcut.FULLSCREEN)))) {
                    continue;
                }
                int top = area.y() + look.px(MARGIN + row++ * ROW_HEIGHT);
                int indent = line.key.isEmpty() ? 0 : look.px(KEY_WIDTH);
                shapes.add(new Shape.Text(
                        new Rect(left, top, indent, look.px(ROW_HEIGHT)),
                        line.key,
                        look.text(),
                        Shape.Align.LEFT,
                        Theme.TEXT));
                shapes.add(new Shape.Text(
                        new Rect(left + indent, top, look.px(COLUMN_WIDTH) - indent, look.px(ROW_HEIGHT)),
                        line.words,
                        indent == 0 ? look.bold() : look.text(),
                        Shape.Align.LEFT,
                        indent == 0 ? Theme.ACCENT : Theme.QUIET_TEXT));
            }
        }
        sketch.add(shapes);
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        if ((input instanceof Input.Pressed pressed && !pressed.repeat())
                || (input instanceof Input.Typed typed && !typed.repeat())) {
            close.run();
        }
    }
}
