package dev.camwall.client.ui.cameras;

import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;

/** Draws one row of the tree. A state is always written out, so that it needs no colour vision. */
record CameraRowPainter(Rect area, ScreenState state, Canvas canvas) {
    private static final int INDENT = 14;
    private static final int DEEPEST_INDENT = 4;
    private static final int MARK = 26;
    private static final int DOT = 10;
    private static final int GAP = 8;

    /** One that is on this screen has its name in bold. */
    void draw(CameraRow.OfCamera camera) {
        Look look = canvas.look;
        Condition condition = camera.condition();
        Rect mark = markOf(camera);
        Rect dot = new Rect(
                mark.x() + look.px((MARK - DOT) / 2),
                mark.y() + (mark.height() - look.px(DOT)) / 2,
                look.px(DOT),
                look.px(DOT));
        canvas.add(new Shape.Box(dot, dot.width() / 2, condition.colour));
        String note = condition.name(state.words());
        if (condition == Condition.DOWN) {
            String cause =
                    state.words().translate(state.cameras().get(camera.index()).outageCause());
            int spare = area.right() - mark.right() - look.width(camera.name(), look.bold()) - look.px(3 * GAP);
            note = !cause.isEmpty() && look.width(cause, look.small()) <= spare ? cause : note;
        }
        int ink = switch (condition) {
            case DOWN, ALARM, TAMPERED -> Theme.ALERT;
            case ACTIVE -> Theme.ACTIVITY;
            case SNOOZED, LIVE, CONNECTING, IDLE -> Theme.QUIET_TEXT;
        };
        int right = note(note, ink, area.right() - look.px(GAP));
        boolean inSight = state.tiles().stream().anyMatch(tile -> camera.name().equals(tile.camera()));
        name(camera, inSight ? look.bold() : look.text(), right);
    }

    void draw(CameraRow.OfGroup group, Runnable onFill) {
        Look look = canvas.look;
        canvas.add(new Shape.Symbol(markOf(group), group.expanded() ? Icon.DOWN : Icon.RIGHT, look.px(16), Theme.TEXT));
        Rect button = new Rect(area.right() - area.height(), area.y(), area.height(), area.height());
        canvas.button(
                Button.of(Icon.TILES, state.words().get("panel.showGroup"), onFill)
                        .on(0, Theme.QUIET_TEXT),
                button);
        int right = note(state.words().number(group.cameras().size()), Theme.QUIET_TEXT, button.x() - look.px(2));
        if (group.down() > 0) {
            right = note(state.words().get("desk.count.down", "count", group.down()), Theme.ALERT, right);
        } else if (group.active() && !group.expanded()) {
            right = note(Condition.ACTIVE.name(state.words()), Theme.ACTIVITY, right);
        }
        name(group, look.text(), right);
    }

    private Rect markOf(CameraRow row) {
        int indent = canvas.look.px(INDENT) * Math.min(DEEPEST_INDENT, row.depth());
        return new Rect(area.x() + indent, area.y(), canvas.look.px(MARK), area.height());
    }

    /** Returns where the room before it ends. */
    private int note(String words, int ink, int right) {
        int width = canvas.look.width(words, canvas.look.small());
        canvas.write(new Rect(right - width, area.y(), width, area.height()), words, canvas.look.small(), ink);
        return right - width - canvas.look.px(GAP);
    }

    private void name(CameraRow row, TextStyle style, int right) {
        int left = markOf(row).right();
        canvas.write(new Rect(left, area.y(), right - left, area.height()), row.name(), style, Theme.TEXT);
    }
}
