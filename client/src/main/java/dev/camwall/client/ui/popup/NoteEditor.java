package dev.camwall.client.ui.popup;

import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One line of text, which Enter saves. */
final class NoteEditor implements Popup {
    private final Consumer<String> onSave;
    private String text = "";
    private String unfinished = "";

    NoteEditor(Consumer<String> onSave) {
        this.onSave = onSave;
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        int length = text.codePointCount(0, text.length());
        if (input instanceof Input.Text typed && length < AlarmTrigger.MAX_CHARACTERS) {
            text += Character.toString(typed.codePoint());
        } else if (input instanceof Input.Composing composing) {
            unfinished = composing.word();
        } else if (input instanceof Input.Pressed pressed && pressed.key() == Input.Key.BACKSPACE) {
            text = Names.cut(text, Math.max(0, length - 1));
        } else if (input instanceof Input.Pressed pressed && pressed.key() == Input.Key.ENTER) {
            onSave.accept(text.strip());
        }
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        Look look = state.look();
        int width = Math.min(state.screen().width(), look.px(760));
        Rect area =
                new Rect((state.screen().width() - width) / 2, state.screen().height() / 8, width, look.px(52));
        Rect field = area.inset(look.px(6), look.px(6));
        String written = text + unfinished;
        // Only the render thread knows the font, so this is an estimate of the end that fits.
        int hidden = Math.max(0, written.codePointCount(0, written.length()) - field.width() / look.px(9));
        String shown = written.isEmpty()
                ? "A note on the alarm. Enter saves it."
                : written.substring(written.offsetByCodePoints(0, hidden)) + "▏";
        List<Shape> shapes = new ArrayList<>(look.sheet(area));
        shapes.add(new Shape.Box(field, look.px(5), Theme.BACKGROUND));
        shapes.add(new Shape.Text(
                field.inset(look.px(10), 0),
                shown,
                look.text(),
                Shape.Align.LEFT,
                written.isEmpty() ? Theme.QUIET_TEXT : Theme.TEXT));
        sketch.onClick(area, () -> {});
        sketch.add(shapes);
    }
}
