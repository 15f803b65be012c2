package dev.camwall.client.ui.popup;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import java.util.List;

/** An alarm's note: one line of text, which only Escape and Cancel throw away. */
final class NoteEditor implements Popup {
    private static final int WIDTH = 760;
    private static final int LINE = 38;
    private static final int MARGIN = 10;

    private final Event alarm;
    private final Popups popups;
    private final TextField field = new TextField(AlarmTrigger.MAX_CHARACTERS);

    NoteEditor(Event alarm, Popups popups) {
        this.alarm = alarm;
        this.popups = popups;
        field.set(Names.oneLine(alarm.note()));
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        field.on(input);
        if (input instanceof Input.Pressed pressed && pressed.key() == Input.Key.ENTER) {
            save();
        }
    }

    @Override
    public void onLeft() {
        if (!field.text().equals(Names.oneLine(alarm.note()))) {
            save();
        }
    }

    private void save() {
        popups.choose(new Command.Note(alarm.id(), field.text().strip()));
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        Look look = state.look();
        Words words = state.words();
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        int width = Math.min(state.screen().width(), look.px(WIDTH));
        int line = look.px(LINE);
        Rect area = new Rect(
                (state.screen().width() - width) / 2,
                state.screen().height() / 8,
                width,
                2 * line + 2 * look.px(MARGIN));
        canvas.sheet(area);
        Rect title = new Rect(area.x(), area.y(), width, line).inset(look.px(MARGIN), 0);
        canvas.write(
                title,
                words.get("alarms.note.title", "alarm", AlarmAnswers.titleOf(Alarm.of(alarm), words)),
                look.bold(),
                Theme.TEXT);
        List<Button> buttons = List.of(
                Button.of(words.get("kit.save"), this::save).on(Theme.ACCENT, Theme.TEXT_ON_ALERT),
                Button.of(words.get("kit.cancel"), popups::close));
        Rect typed = new Rect(
                title.x(),
                title.bottom() + look.px(4),
                Math.max(0, title.width() - Button.widthOf(buttons, look) - look.px(6)),
                line);
        canvas.add(field.draw(typed, words.get("alarms.note.hint"), true, look));
        canvas.row(buttons, typed.right() + look.px(6), typed);
        canvas.finish();
    }
}
