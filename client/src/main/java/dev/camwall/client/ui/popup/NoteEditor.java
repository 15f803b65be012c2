package dev.camwall.client.ui.popup;

import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One line of text, which Enter saves. */
final class NoteEditor implements Popup {
    private final Consumer<String> onSave;
    private final TextField field = new TextField(AlarmTrigger.MAX_CHARACTERS);

    NoteEditor(Consumer<String> onSave) {
        this.onSave = onSave;
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        field.on(input);
        if (input instanceof Input.Pressed pressed && pressed.key() == Input.Key.ENTER) {
            onSave.accept(field.text().strip());
        }
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        Look look = state.look();
        int width = Math.min(state.screen().width(), look.px(760));
        Rect area =
                new Rect((state.screen().width() - width) / 2, state.screen().height() / 8, width, look.px(52));
        List<Shape> shapes = new ArrayList<>(look.sheet(area));
        shapes.addAll(
                field.draw(area.inset(look.px(6), look.px(6)), "A note on the alarm. Enter saves it.", true, look));
        sketch.onClick(area, () -> {});
        sketch.add(shapes);
    }
}
