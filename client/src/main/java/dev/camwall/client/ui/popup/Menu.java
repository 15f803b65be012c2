package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.popup.Chooser.Item;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Rows to pick from, at a point. A finger cannot scroll it, so a long one takes more columns, and then shrinks. */
public final class Menu implements Popup {
    private record Placed(Look look, Rect area, List<Rect> rows) {}

    private static final int ROW = 32;
    private static final int MARGIN = 6;
    private static final int PADDING = 10;
    private static final int NARROWEST = 200;
    private static final int WIDEST = 440;
    private static final float SMALLEST_SCALE = 0.5f;

    private final Supplier<List<Item>> items;
    private final int x;
    private final int y;
    private final boolean upwards;
    private int current;

    private Menu(Supplier<List<Item>> items, int x, int y, boolean upwards) {
        this.items = items;
        this.x = x;
        this.y = y;
        this.upwards = upwards;
    }

    static Menu at(List<Item> items, int x, int y) {
        return new Menu(() -> items, x, y, false);
    }

    /** It ends at {@code bottom}. Its rows are read anew, so that it can stay open while they change. */
    public static Menu checklist(Supplier<List<Item>> items, int x, int bottom, Look look) {
        return new Menu(items, x - look.px(60), bottom, true);
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        List<Item> all = items.get();
        if (input instanceof Input.Moved) {
            List<Rect> rows = place(all, state).rows;
            IntStream.range(0, rows.size())
                    .filter(row -> pointer.isOn(rows.get(row)))
                    .forEach(row -> current = row);
        } else if (input instanceof Input.Pressed pressed) {
            switch (pressed.key()) {
                case UP -> current = Math.max(0, current - 1);
                case DOWN -> current = Math.min(all.size() - 1, current + 1);
                case PAGE_UP, HOME -> current = 0;
                case PAGE_DOWN -> current = all.size() - 1;
                case ENTER -> {
                    if (current >= 0 && current < all.size() && !pressed.repeat()) {
                        all.get(current).onChosen().run();
                    }
                }
                default -> {}
            }
        }
    }

    private Placed place(List<Item> all, ScreenState state) {
        // Above the wall's own corner, which lies over every panel.
        Rect screen = state.screen();
        Rect room = new Rect(
                0, 0, screen.width(), screen.height() - Math.max(state.look().px(18), screen.height() / 34));
        for (float scale = state.viewport().scale(); ; scale *= 0.9f) {
            Placed placed = place(all, new Look(scale), room);
            if (placed.area.width() <= state.screen().width() || scale <= SMALLEST_SCALE) {
                return placed;
            }
        }
    }

    private Placed place(List<Item> all, Look look, Rect screen) {
        int margin = look.px(MARGIN);
        int height = look.px(ROW);
        List<List<Item>> columns = columnsOf(all, Math.max(1, (screen.height() - 2 * margin) / height));
        List<Rect> rows = new ArrayList<>();
        int right = margin;
        int bottom = margin;
        for (List<Item> column : columns) {
            int widest = column.stream()
                    .mapToInt(item -> look.width(item.words(), look.text()) + look.width(item.note(), look.small()))
                    .max()
                    .orElse(0);
            int width = Math.max(look.px(NARROWEST), Math.min(look.px(WIDEST), widest + look.px(5 * PADDING)));
            for (int row = 0; row < column.size(); row++) {
                rows.add(new Rect(right, margin + row * height, width, height));
            }
            right += width + margin;
            bottom = Math.max(bottom, 2 * margin + column.size() * height);
        }
        Rect kept = new Rect(x, upwards ? y - bottom : y, right, bottom).keptIn(screen);
        return new Placed(
                look,
                new Rect(kept.x(), kept.y(), right, bottom),
                rows.stream()
                        .map(row -> new Rect(kept.x() + row.x(), kept.y() + row.y(), row.width(), height))
                        .toList());
    }

    /** Of about one length. A column ends with a group, where it can. */
    private static List<List<Item>> columnsOf(List<Item> all, int fitting) {
        List<List<Item>> columns = new ArrayList<>();
        int start = 0;
        while (all.size() - start > fitting) {
            int left = all.size() - start;
            int even = start + left / ((left + fitting - 1) / fitting);
            int end = IntStream.rangeClosed(even, start + fitting)
                    .filter(row -> all.get(row).startsGroup())
                    .findFirst()
                    .orElse(start + fitting);
            columns.add(all.subList(start, end));
            start = end;
        }
        columns.add(all.subList(start, all.size()));
        return columns;
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        List<Item> all = items.get();
        Placed placed = place(all, state);
        Look look = placed.look;
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        canvas.sheet(placed.area);
        for (int index = 0; index < all.size(); index++) {
            Item item = all.get(index);
            Rect row = placed.rows.get(index);
            if (index == current) {
                canvas.add(new Shape.Box(row, look.px(5), Theme.HIGHLIGHT));
            }
            if (item.startsGroup() && row.y() > placed.rows.get(0).y()) {
                canvas.add(new Shape.Box(new Rect(row.x(), row.y(), row.width(), look.px(1)), 0, Theme.UNLIT));
            }
            Rect inside = row.inset(look.px(PADDING), 0);
            int note = look.width(item.note(), look.small()) + look.px(PADDING);
            canvas.write(
                    new Rect(inside.x(), row.y(), inside.width() - note, row.height()),
                    item.words(),
                    look.text(),
                    item.warns() ? Theme.ALERT : Theme.TEXT);
            canvas.add(new Shape.Text(
                    new Rect(inside.right() - note, row.y(), note, row.height()),
                    item.note(),
                    look.small(),
                    Shape.Align.RIGHT,
                    Theme.QUIET_TEXT));
            canvas.onClick(row, item.onChosen());
        }
        canvas.finish();
    }
}
