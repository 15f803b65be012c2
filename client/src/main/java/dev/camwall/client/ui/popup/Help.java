package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import java.util.List;
import java.util.stream.IntStream;

/** The keys and gestures, a page at a time. The sheet is as large as its words need, and shrinks to fit a small window. */
final class Help implements Popup {
    private static final int ROW = 27;
    private static final int HEAD = 54;
    private static final int MARGIN = 20;

    private final List<HelpPages.Page> pages;
    private final Runnable close;
    private int present;

    Help(ScreenState state, Runnable close) {
        pages = new HelpPages(state.words(), state.kiosk()).all();
        this.close = close;
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        Rect screen = state.screen();
        Rect free = new Rect(0, state.top(), screen.width(), screen.height() - state.top());
        Look look = state.look();
        // All pages have one size, so that their buttons stay in place.
        while ((width(look) > free.width() || height(look) > free.height()) && look.scale() > 0.4f) {
            look = new Look(look.scale() * 0.94f);
        }
        Rect area = free.inset((free.width() - width(look)) / 2, (free.height() - height(look)) / 2);
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        canvas.sheet(area);
        Rect inside = area.inset(look.px(MARGIN), look.px(MARGIN / 2));
        Rect head = new Rect(inside.x(), inside.y(), inside.width(), look.px(40));
        canvas.row(tabs(), head.x(), head);
        canvas.button(
                Button.of(Icon.CLOSE, "", close),
                new Rect(head.right() - head.height(), head.y(), head.height(), head.height()));
        List<List<HelpPages.Line>> columns = pages.get(present).columns();
        int spare = (width(look) - width(pages.get(present), look)) / columns.size();
        int x = inside.x();
        for (List<HelpPages.Line> column : columns) {
            drawColumn(column, x, area.y() + look.px(HEAD), canvas);
            x += width(column, look) + spare;
        }
        canvas.finish();
    }

    private List<Button> tabs() {
        return IntStream.range(0, pages.size())
                .mapToObj(page -> Button.of(pages.get(page).title(), () -> present = page)
                        .on(
                                page == present ? Theme.ACCENT : Theme.UNLIT,
                                page == present ? Theme.BACKGROUND : Theme.TEXT))
                .toList();
    }

    private static void drawColumn(List<HelpPages.Line> column, int x, int top, Canvas canvas) {
        Look look = canvas.look;
        int keys = keyWidth(column, look);
        int width = width(column, look);
        for (int row = 0; row < column.size(); row++) {
            HelpPages.Line line = column.get(row);
            int y = top + row * look.px(ROW);
            if (line.isHeading()) {
                canvas.write(new Rect(x, y, width, look.px(ROW)), line.words(), look.bold(), Theme.ACCENT);
            } else {
                canvas.write(new Rect(x, y, keys, look.px(ROW)), line.key(), look.text(), Theme.TEXT);
                canvas.write(
                        new Rect(x + keys, y, width - keys, look.px(ROW)), line.words(), look.text(), Theme.QUIET_TEXT);
            }
        }
    }

    private static int keyWidth(List<HelpPages.Line> column, Look look) {
        return column.stream()
                        .mapToInt(line -> look.width(line.key(), look.text()))
                        .max()
                        .orElse(0)
                + look.px(16);
    }

    private static int width(List<HelpPages.Line> column, Look look) {
        int keys = keyWidth(column, look);
        return column.stream()
                        .mapToInt(line -> line.isHeading()
                                ? look.width(line.words(), look.bold())
                                : keys + look.width(line.words(), look.text()))
                        .max()
                        .orElse(0)
                + look.px(MARGIN);
    }

    private static int width(HelpPages.Page page, Look look) {
        return page.columns().stream().mapToInt(column -> width(column, look)).sum() + look.px(MARGIN);
    }

    private int width(Look look) {
        int head = Button.widthOf(tabs(), look) + look.px(2 * MARGIN + 48);
        return Math.max(
                head, pages.stream().mapToInt(page -> width(page, look)).max().orElse(0));
    }

    private int height(Look look) {
        int rows = pages.stream()
                .flatMap(page -> page.columns().stream())
                .mapToInt(List::size)
                .max()
                .orElse(0);
        return look.px(HEAD + MARGIN) + rows * look.px(ROW);
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        if (input instanceof Input.Pressed pressed && !pressed.repeat()) {
            switch (pressed.key()) {
                case RIGHT, PAGE_DOWN, TAB -> present = (present + 1) % pages.size();
                case LEFT, PAGE_UP -> present = Math.floorMod(present - 1, pages.size());
                default -> close.run();
            }
        } else if (input instanceof Input.Typed typed && !typed.repeat()) {
            close.run();
        }
    }
}
