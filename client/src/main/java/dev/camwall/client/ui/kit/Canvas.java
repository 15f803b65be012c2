package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects one panel's shapes and buttons. A button's tip lies over the whole of it. */
public final class Canvas {
    private static final int HOVER = 0x28FFFFFF;
    private static final int PROGRESS = 0xFF1F5FA8;

    public final Look look;
    private final ScreenState state;
    private final @Nullable Pointer pointer;
    private final Sketch sketch;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Shape> tips = new ArrayList<>();

    /** With no pointer, nothing lights up. */
    public Canvas(Look look, ScreenState state, @Nullable Pointer pointer, Sketch sketch) {
        this.look = look;
        this.state = state;
        this.pointer = pointer;
        this.sketch = sketch;
    }

    public void add(Shape shape) {
        shapes.add(shape);
    }

    public void add(List<Shape> more) {
        shapes.addAll(more);
    }

    public void write(Rect area, String words, TextStyle style, int ink) {
        add(new Shape.Text(area, words, style, Shape.Align.LEFT, ink));
    }

    /** In as many lines as it needs and the area has. Returns where they end. */
    public int paragraph(Rect area, String words, TextStyle style, int ink) {
        int height = look.lineHeight(style);
        List<String> lines = look.lines(words, style, area.width());
        int shown = Math.min(lines.size(), Math.max(1, area.height() / height));
        for (int line = 0; line < shown; line++) {
            String text = line < shown - 1 ? lines.get(line) : String.join(" ", lines.subList(line, lines.size()));
            write(new Rect(area.x(), area.y() + line * height, area.width(), height), text, style, ink);
        }
        return area.y() + shown * height;
    }

    public void onClick(Rect area, Runnable action) {
        sketch.onClick(area, action);
    }

    public void onDrag(Rect area, Supplier<Drag> begin) {
        sketch.onDrag(area, begin);
    }

    public void onMenu(Rect area, Runnable open) {
        sketch.onMenu(area, open);
    }

    public void onWheel(Rect area, DoubleConsumer onNotches) {
        sketch.onWheel(area, onNotches);
    }

    public boolean isPointedAt(Rect area) {
        return pointer != null && pointer.isOn(area) && pointer.isInUse(state.nowNanos());
    }

    /** While the pointer is on it. */
    public void lightUp(Rect area) {
        if (isPointedAt(area)) {
            add(new Shape.Box(area, look.px(5), HOVER));
        }
    }

    /** From the area's top left, in as many rows of this height as they need. Returns where they end below. */
    public int flow(List<Button> buttons, Rect area, int rowHeight) {
        int x = area.x();
        int y = area.y();
        for (Button button : buttons) {
            int width = Math.min(area.width(), button.widthIn(look));
            if (x + width > area.right()) {
                x = area.x();
                y += rowHeight + look.px(2);
            }
            button(button, new Rect(x, y, width, rowHeight));
            x += width + look.px(2);
        }
        return buttons.isEmpty() ? y : y + rowHeight;
    }

    /** A dialog's ground, which takes the clicks that miss its controls. */
    public void sheet(Rect area) {
        add(look.sheet(area));
        sketch.onClick(area, () -> {});
    }

    /** From {@code x} to the right, at the row's height. Returns where they end. */
    public int row(List<Button> buttons, int x, Rect row) {
        int left = x;
        for (Button button : buttons) {
            button(button, new Rect(left, row.y(), button.widthIn(look), row.height()));
            left += button.widthIn(look);
        }
        return left;
    }

    /** Each is as wide as its words, and they share what is left of the row. */
    public void share(List<Button> buttons, Rect row) {
        int spare = row.width() - Button.widthOf(buttons, look);
        int x = row.x();
        for (Button button : buttons) {
            int width = Math.max(0, button.widthIn(look) + spare / buttons.size());
            button(button, new Rect(x, row.y(), width, row.height()));
            x += width;
        }
    }

    public void button(Button button, Rect area) {
        Rect face = area.inset(look.px(1), look.px(1));
        if (button.ground() != 0) {
            add(new Shape.Box(face, look.px(5), button.ground()));
        }
        int done = (int) (face.width() * button.progress());
        if (done > 0) {
            add(new Shape.Box(
                    new Rect(face.x(), face.y(), done, face.height()), Math.min(done / 2, look.px(5)), PROGRESS));
        }
        if (isPointedAt(area)) {
            add(new Shape.Box(face, look.px(5), HOVER));
            if (!button.tip().isEmpty()) {
                int bottom = area.y() < look.px(26) ? area.bottom() + look.px(26) : area.y() - look.px(2);
                tips.add(tip(button.tip(), area.x() + area.width() / 2, bottom, look, state.screen()));
            }
        }
        Icon icon = button.icon();
        int indent = icon == null ? 0 : button.words().isEmpty() ? area.width() : look.px(Button.SIDE);
        if (icon != null) {
            add(new Shape.Symbol(new Rect(area.x(), area.y(), indent, area.height()), icon, look.px(18), button.ink()));
        }
        if (!button.words().isEmpty()) {
            add(new Shape.Text(
                    new Rect(area.x() + indent, area.y(), area.width() - indent, area.height()),
                    button.words(),
                    look.small(),
                    icon == null ? Shape.Align.CENTRE : Shape.Align.LEFT,
                    button.ink()));
        }
        sketch.onClick(area, button.onClick());
    }

    /** Above the point, and within the screen. */
    public static Shape tip(String words, int x, int bottom, Look look, Rect screen) {
        int half = look.width(words, look.small()) / 2 + look.px(10);
        Rect area = new Rect(x - half, bottom - look.px(24), 2 * half, look.px(24));
        return look.pill(area.keptIn(screen), words, Shape.Align.CENTRE, Theme.TEXT, Theme.HIGHLIGHT);
    }

    public void finish() {
        if (!shapes.isEmpty()) {
            sketch.add(shapes);
        }
        tips.forEach(sketch::add);
    }
}
