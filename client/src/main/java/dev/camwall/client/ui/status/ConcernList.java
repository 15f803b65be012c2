package dev.camwall.client.ui.status;

import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.popup.Popup;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import java.util.List;
import java.util.function.Function;

/** The list that hangs from a count in the status line. Its rows follow the wall while it is open. */
record ConcernList(Function<ScreenState, List<Entry>> entries, ListView<Entry> list, int x) implements Popup {
    private static final int WIDTH = 620;
    private static final int MOST_ROWS = 10;
    private static final int MARGIN = 6;

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        Look look = state.look();
        Rect screen = state.screen();
        list.setItems(entries.apply(state));
        int rows = Math.max(1, Math.min(MOST_ROWS, list.items().size()));
        int width = Math.min(screen.width(), look.px(WIDTH));
        int height = Math.min(screen.height() - state.top(), rows * look.px(Entry.HEIGHT) + 2 * look.px(MARGIN));
        Rect area = new Rect(x - width / 2, state.top(), width, height).keptIn(screen);
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        canvas.sheet(area);
        list.draw(area.inset(look.px(MARGIN), look.px(MARGIN)), state.words().get("desk.wrong.none"), state, canvas);
        canvas.finish();
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        list.on(input, state);
    }
}
