package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import java.util.ArrayList;
import java.util.List;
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

    /** A dialog's ground, which takes the clicks that miss its controls. */
    public void sheet(Rect area) {
        add(look.sheet(area));
        sketch.onClick(area, () -> {});
    }

    /** From {@code x} to the right, at the row's height. Returns where they end. */
    public int row(List<Button> buttons, int x, Rect row) {
        int left = x;
        for (Button button : buttons) {
            button(button, new Rect(left, row.y(), look.px(button.width()), row.height()));
            left += look.px(button.width());
        }
        return left;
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
        if (pointer != null && pointer.isOn(area) && pointer.isInUse(state.nowNanos())) {
            add(new Shape.Box(face, look.px(5), HOVER));
            if (!button.tip().isEmpty()) {
                tips.add(tip(button.tip(), area.x() + area.width() / 2, area.y() - look.px(2), look, state.screen()));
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

    /** Above the point. Near a side of the screen it keeps to that side, since only the render thread knows its width. */
    public static Shape tip(String words, int x, int bottom, Look look, Rect screen) {
        int half = look.px(4 * words.length() + 10);
        Rect area = new Rect(x - half, bottom - look.px(24), 2 * half, look.px(24));
        Shape.Align align = area.x() < 0
                ? Shape.Align.LEFT
                : area.right() > screen.right() ? Shape.Align.RIGHT : Shape.Align.CENTRE;
        return look.pill(area.keptIn(screen), words, align, Theme.TEXT, Theme.HIGHLIGHT);
    }

    public void finish() {
        if (!shapes.isEmpty()) {
            sketch.add(shapes);
        }
        tips.forEach(sketch::add);
    }
}
