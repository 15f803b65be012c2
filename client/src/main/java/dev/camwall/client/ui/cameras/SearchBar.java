package dev.camwall.client.ui.cameras;

import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The field and the buttons that narrow the tree. */
final class SearchBar {
    private static final int LONGEST_QUERY = 64;
    private static final int FIELD = 38;
    private static final int CHOICES = 36;
    private static final int GAP = 4;

    private final CameraTree tree;
    private final Runnable onChanged;
    private final TextField field = new TextField(LONGEST_QUERY);
    private @Nullable Condition only;

    SearchBar(CameraTree tree, Runnable onChanged) {
        this.tree = tree;
        this.onChanged = onChanged;
    }

    /** Empties the field. With no condition, all cameras are listed. */
    void reset(@Nullable Condition condition) {
        only = condition;
        field.set("");
        search();
    }

    private void search() {
        tree.search(field.text(), only);
        onChanged.run();
    }

    /** The search has served. Its result stays, and the next letter begins a new one. */
    void finish() {
        if (!field.text().isEmpty()) {
            field.offer(field.text());
        }
    }

    /** Returns whether it was meant for the field. */
    boolean on(Input input) {
        boolean edits = !(input instanceof Input.Pressed key)
                || key.key() == Input.Key.BACKSPACE
                || key.key() == Input.Key.DELETE;
        if (edits && field.on(input)) {
            search();
        }
        return edits;
    }

    /** At the area's top. Returns where it ends. */
    int draw(Rect area, boolean hasKeyboard, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        Rect box = new Rect(area.x(), area.y(), area.width(), look.px(FIELD));
        canvas.add(new Shape.Box(box, look.px(6), hasKeyboard ? Theme.ACCENT : Theme.UNLIT));
        Rect inside = box.inset(look.px(1), look.px(1));
        canvas.add(new Shape.Box(inside, look.px(5), Theme.BACKGROUND));
        int right = inside.right();
        if (!field.text().isEmpty()) {
            right -= inside.height();
            canvas.button(
                    Button.of(Icon.CLOSE, words.get("panel.clear"), () -> reset(only)),
                    new Rect(right, inside.y(), inside.height(), inside.height()));
            String count = words.get(
                    "panel.found",
                    "found",
                    words.number(tree.foundCount()),
                    "all",
                    words.number(state.cameras().size()));
            int width = look.width(count, look.small());
            right -= width;
            canvas.write(new Rect(right, inside.y(), width, inside.height()), count, look.small(), Theme.QUIET_TEXT);
        }
        Rect line = new Rect(inside.x(), inside.y(), right - inside.x(), inside.height());
        canvas.add(field.draw(line, words.get("panel.search"), hasKeyboard, look));
        Rect row = new Rect(area.x(), box.bottom() + look.px(GAP), area.width(), look.px(CHOICES));
        canvas.share(List.of(choice(null, state), choice(Condition.DOWN, state), choice(Condition.ACTIVE, state)), row);
        return row.bottom() + look.px(GAP);
    }

    private Button choice(@Nullable Condition condition, ScreenState state) {
        Words words = state.words();
        long count = condition == null ? state.cameras().size() : tree.count(condition);
        String name = condition == null ? words.get("panel.all") : condition.name(words);
        Button button =
                Button.of(words.get("panel.choice", "name", name, "number", words.number(count)), 90, "", () -> {
                    only = condition;
                    search();
                });
        int ink = condition == Condition.DOWN && count > 0 ? Theme.ALERT : Theme.QUIET_TEXT;
        return condition == only ? button.on(Theme.UNLIT, Theme.TEXT) : button.on(Theme.PANEL, ink);
    }
}
