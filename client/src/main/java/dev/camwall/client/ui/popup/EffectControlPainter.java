package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.List;

/** The looks of the picture panel's rows. */
final class EffectControlPainter {
    private EffectControlPainter() {}

    static void draw(EffectControl control, Rect row, Rect track, Look look, List<Shape> shapes) {
        boolean inner = control.kind() == EffectControl.Kind.SLIDER || control.kind() == EffectControl.Kind.SWITCH;
        int left = row.x() + (inner ? look.px(14) : 0);
        int right = control.kind() == EffectControl.Kind.EFFECT ? row.right() - look.px(36) : track.x() - look.px(8);
        shapes.add(new Shape.Text(
                new Rect(left, row.y(), right - left, row.height()),
                control.words(),
                inner ? look.small() : look.text(),
                Shape.Align.LEFT,
                inner ? Theme.QUIET_TEXT : Theme.TEXT));
        if (!control.reading().isEmpty()) {
            shapes.add(new Shape.Text(
                    new Rect(track.x(), row.y(), row.right() - track.x(), row.height()),
                    control.reading(),
                    look.small(),
                    Shape.Align.RIGHT,
                    Theme.QUIET_TEXT));
        }
        if (control.kind() == EffectControl.Kind.SLIDER) {
            Rect line = track.inset(0, track.height() / 2 - look.px(2));
            int filled = (int) Math.round(line.width() * control.fraction());
            shapes.add(new Shape.Box(line, look.px(2), Theme.BACKGROUND));
            shapes.add(new Shape.Box(new Rect(line.x(), line.y(), filled, line.height()), look.px(2), Theme.ACCENT));
            shapes.add(knob(line.x() + filled, row, look));
        } else if (control.kind() != EffectControl.Kind.CHOICE) {
            boolean on = control.fraction() > 0;
            Rect slot = new Rect(
                    row.right() - look.px(30), row.y() + row.height() / 2 - look.px(8), look.px(30), 2 * look.px(8));
            shapes.add(new Shape.Box(slot, look.px(8), on ? Theme.ACCENT : Theme.BACKGROUND));
            shapes.add(knob(on ? slot.right() - look.px(8) : slot.x() + look.px(8), row, look));
        }
    }

    private static Shape knob(int x, Rect row, Look look) {
        int radius = look.px(6);
        return new Shape.Box(
                new Rect(x - radius, row.y() + row.height() / 2 - radius, 2 * radius, 2 * radius), radius, Theme.TEXT);
    }
}
