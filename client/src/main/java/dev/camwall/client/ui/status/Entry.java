package dev.camwall.client.ui.status;

import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One row of two lines, in the hand-over or in a count's list.
 *
 * @param key tells it again in a later list
 * @param onChosen null for a row that only informs
 */
record Entry(
        String key,
        String title,
        String detail,
        boolean warns,
        @Nullable Runnable onChosen) {
    static final int HEIGHT = 46;

    static ListView<Entry> listView(Pointer pointer) {
        return new ListView<>(pointer, HEIGHT, Entry::key, new ListView.Rows<>() {
            @Override
            public void draw(Entry entry, Rect area, ScreenState state, Canvas canvas) {
                entry.draw(area, canvas);
            }

            @Override
            public void choose(Entry entry, ScreenState state) {
                Optional.ofNullable(entry.onChosen).ifPresent(Runnable::run);
            }
        });
    }

    private void draw(Rect area, Canvas canvas) {
        Look look = canvas.look;
        int end = onChosen != null ? look.px(24) : 0;
        Rect side = new Rect(area.right() - end, area.y(), end, area.height());
        if (onChosen != null) {
            canvas.add(new Shape.Symbol(side, Icon.RIGHT, look.px(14), Theme.QUIET_TEXT));
        }
        if (warns) {
            Rect mark = new Rect(area.x() + look.px(2), area.y(), look.px(3), area.height());
            canvas.add(new Shape.Box(mark.inset(0, look.px(8)), look.px(1), Theme.ALERT));
        }
        Rect lines =
                new Rect(area.x() + look.px(12), area.y() + look.px(3), area.width() - end - look.px(16), look.px(40));
        if (detail.isEmpty()) {
            canvas.paragraph(fitted(lines, look), title, look.small(), Theme.TEXT);
        } else {
            canvas.write(new Rect(lines.x(), lines.y(), lines.width(), look.px(21)), title, look.text(), Theme.TEXT);
            Rect second = new Rect(lines.x(), lines.y() + look.px(21), lines.width(), look.px(19));
            canvas.write(second, detail, look.small(), Theme.QUIET_TEXT);
        }
    }

    /** A sentence with no detail may take both lines, and is centred if it needs one. */
    private Rect fitted(Rect lines, Look look) {
        int needed = Math.min(2, look.lines(title, look.small(), lines.width()).size());
        return lines.inset(0, (lines.height() - needed * look.lineHeight(look.small())) / 2);
    }
}
