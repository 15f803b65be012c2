package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.NameSearch;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/** A list to pick from, in the middle of the screen, that typing narrows. */
public final class Chooser implements Popup {
    /**
     * One row.
     *
     * @param note at its right end
     * @param warns only in a {@link Menu}, like the next
     * @param startsGroup has a line above it
     */
    public record Item(String words, String note, boolean warns, boolean startsGroup, Runnable onChosen) {
        public Item(String words, String note, Runnable onChosen) {
            this(words, note, false, false, onChosen);
        }
    }

    private static final int WIDTH = 520;
    private static final int MOST_FOUND_ROWS = 12;
    private static final int LONGEST_QUERY = 64;

    private final List<Item> all;
    private final String prompt;

    private List<Item> items = List.of();
    private final TextField query = new TextField(LONGEST_QUERY);
    private ListCursor cursor = new ListCursor();

    Chooser(List<Item> all, String prompt) {
        this.all = all;
        this.prompt = prompt;
        search();
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        if (query.on(input)) {
            search();
        } else if (input instanceof Input.Pressed pressed) {
            press(pressed, state);
        } else {
            cursor.follow(input, pointer, items.size(), rows(state), row -> rowArea(state, row));
        }
    }

    private void press(Input.Pressed pressed, ScreenState state) {
        switch (pressed.key()) {
            case UP -> moveBy(-1, state);
            case DOWN -> moveBy(1, state);
            case PAGE_UP -> moveBy(-rows(state), state);
            case PAGE_DOWN -> moveBy(rows(state), state);

            case ENTER -> {
                if (!items.isEmpty() && !pressed.repeat()) {
                    items.get(cursor.current).onChosen.run();
                }
            }
            default -> {}
        }
    }

    private void search() {
        items = NameSearch.among(all, Item::words, query.text());
        cursor = new ListCursor();
    }

    private void moveBy(int rows, ScreenState state) {
        cursor.moveTo(cursor.current + rows, items.size(), rows(state));
    }

    private int rowHeight(Look look) {
        return look.px(32);
    }

    private int headHeight(Look look) {
        return look.px(52);
    }

    private int rows(ScreenState state) {
        int fitting = (state.screen().height()
                        - headHeight(state.look())
                        - state.look().px(6))
                / rowHeight(state.look());
        return Math.min(items.size() - cursor.first, Math.max(1, Math.min(fitting, MOST_FOUND_ROWS)));
    }

    private int height(int rows, Look look) {
        return headHeight(look) + Math.max(1, rows) * rowHeight(look) + look.px(6);
    }

    private Rect area(ScreenState state) {
        Look look = state.look();
        Rect screen = state.screen();
        int across = Math.min(screen.width(), look.px(WIDTH));
        return new Rect((screen.width() - across) / 2, screen.height() / 8, across, height(rows(state), look))
                .keptIn(screen);
    }

    private Rect rowArea(ScreenState state, int row) {
        Look look = state.look();
        Rect area = area(state);
        return new Rect(area.x(), area.y() + headHeight(look) + row * rowHeight(look), area.width(), rowHeight(look))
                .inset(look.px(6), 0);
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        Look look = state.look();
        Rect area = area(state);
        List<Shape> shapes = new ArrayList<>(look.sheet(area));
        sketch.onClick(area, () -> {});
        drawField(area, state, shapes);
        for (int row = 0; row < rows(state); row++) {
            Item item = items.get(cursor.first + row);
            drawRow(item, rowArea(state, row), cursor.first + row == cursor.current, look, shapes);
            sketch.onClick(rowArea(state, row), item.onChosen);
        }
        if (items.isEmpty()) {
            shapes.add(new Shape.Text(
                    rowArea(state, 0),
                    state.words().get(query.text().isEmpty() ? "wall.choose.empty" : "wall.choose.no_match"),
                    look.text(),
                    Shape.Align.CENTRE,
                    Theme.QUIET_TEXT));
        } else if (rows(state) < items.size()) {
            int track = rows(state) * rowHeight(look);
            int thumb = Math.max(look.px(16), track * rows(state) / items.size());
            int top = rowArea(state, 0).y() + (track - thumb) * cursor.first / (items.size() - rows(state));
            shapes.add(new Shape.Box(
                    new Rect(area.right() - look.px(5), top, look.px(3), thumb), look.px(1), Theme.QUIET_TEXT));
        }
        sketch.add(shapes);
    }

    private void drawField(Rect area, ScreenState state, List<Shape> shapes) {
        Look look = state.look();
        Rect field = new Rect(area.x(), area.y(), area.width(), headHeight(look)).inset(look.px(6), look.px(6));
        shapes.add(new Shape.Box(field, look.px(5), Theme.BACKGROUND));
        shapes.addAll(query.draw(
                new Rect(field.x(), field.y(), field.width() - look.px(90), field.height()), prompt, true, look));
        shapes.add(new Shape.Text(
                field.inset(look.px(10), 0),
                state.words().get("panel.found", "found", items.size(), "all", all.size()),
                look.small(),
                Shape.Align.RIGHT,
                Theme.QUIET_TEXT));
    }

    private void drawRow(Item item, Rect row, boolean lit, Look look, List<Shape> shapes) {
        if (lit) {
            shapes.add(new Shape.Box(row, look.px(5), Theme.HIGHLIGHT));
        }

        Rect words = row.inset(look.px(10), 0);
        int noteRoom = look.width(item.note, look.small()) + look.px(8);
        shapes.add(new Shape.Text(
                new Rect(words.x(), words.y(), words.width() - noteRoom, words.height()),
                item.words,
                look.text(),
                Shape.Align.LEFT,
                Theme.TEXT));
        shapes.add(new Shape.Text(words, item.note, look.small(), Shape.Align.RIGHT, Theme.QUIET_TEXT));
    }
}
