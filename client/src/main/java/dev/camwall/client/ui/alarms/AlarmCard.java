package dev.camwall.client.ui.alarms;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.RowWords;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The chosen alarm with its note, and the ways to answer it. It keeps its place and size, so no button moves under the hand. */
final class AlarmCard {
    static final int HEIGHT = 208;
    private static final int MARGIN = 8;
    private static final int LINE = 38;

    private final Actions out;
    private final TextField note = new TextField(AlarmTrigger.MAX_CHARACTERS);

    /** As it was last drawn. */
    private Event row;

    /** The same, but for a text that has not yet stood long enough to be read. */
    private Event read;

    private long changedNanos;
    private boolean gone;

    /** The note as the field was last given it. */
    private String kept = "";

    AlarmCard(Event row, Actions out) {
        this.row = row;
        this.out = out;
        read = row;
        follow(row, 0);
    }

    long id() {
        return row.id();
    }

    /** Somebody else's note replaces only one that is not being edited. */
    void follow(Event latest, long nowNanos) {
        if (!latest.text().equals(row.text())) {
            changedNanos = nowNanos;
        } else if (nowNanos - changedNanos >= AlarmAnswers.SETTLE_NANOS) {
            read = latest;
        }
        row = latest;
        if (!isEdited() || typed().equals(latest.note())) {
            kept = Names.oneLine(latest.note());
            if (!typed().equals(kept.strip())) {
                note.set(kept);
            }
        }
    }

    /** It has been missed, or its answer is too old to undo. It still takes a note. */
    void onGone() {
        gone = true;
    }

    private String typed() {
        return note.text().strip();
    }

    private boolean isEdited() {
        return !typed().equals(kept.strip());
    }

    boolean isOpen() {
        return !gone && row.outcome() == Event.Outcome.OPEN;
    }

    /** Call before it goes, too, so that nothing typed is lost. */
    void saveNote() {
        if (isEdited()) {
            kept = typed();
            out.accept(new Command.Note(row.id(), kept));
        }
    }

    boolean on(Input input) {
        if (input instanceof Input.Pressed key && key.key() == Input.Key.ENTER) {
            if (!key.repeat() && isOpen()) {
                answer(key.shift() ? Shortcut.SNOOZE : Shortcut.ACKNOWLEDGE);
            } else {
                saveNote();
            }
            return true;
        }
        // Delete would otherwise empty a tile.
        return note.on(input) || (input instanceof Input.Pressed key && key.key() == Input.Key.DELETE);
    }

    private void answer(Shortcut how) {
        saveNote();
        if (out.answer(how, Alarm.of(read))) {
            // The usual notice names keys, which here would type.
            Words words = out.latest().get().words();
            String title = RowWords.of(out.latest().get()).title(row);
            out.notices()
                    .confirm(
                            how == Shortcut.SNOOZE
                                    ? words.get("alarms.tab.snoozed_one", "alarm", title)
                                    : words.get("wall.done.acknowledged", "alarm", title));
        }
    }

    void draw(Rect card, boolean focused, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        RowWords of = RowWords.of(state);
        Rect area = card.inset(look.px(MARGIN), look.px(MARGIN));
        int line = look.px(LINE);
        Rect lower = new Rect(area.x(), area.bottom() - line, area.width(), line);
        Rect upper = new Rect(area.x(), lower.y() - line - look.px(2), area.width(), line);
        Rect field = new Rect(area.x(), upper.y() - line - look.px(6), area.width(), line);
        canvas.paragraph(
                new Rect(area.x(), area.y(), area.width(), field.y() - area.y()),
                of.title(row),
                look.bold(),
                Theme.TEXT);
        drawNote(field, focused, words, canvas);
        List<Button> others = new ArrayList<>(List.of(
                Button.of(
                        words.get("alarms.tab.show"),
                        () -> out.accept(Command.Show.camera(state.number(), row.camera()))),
                Button.of(words.get("alarms.video"), () -> out.accept(new Command.PlayRow(state.number(), row.id())))));
        if (isOpen()) {
            canvas.share(
                    List.of(
                            Button.of(words.get("alarms.acknowledge"), () -> answer(Shortcut.ACKNOWLEDGE))
                                    .tipped(words.get("alarms.tab.acknowledge_tip"))
                                    .on(Theme.ACCENT, Theme.TEXT_ON_ALERT),
                            Button.of(snoozeWords(state), () -> answer(Shortcut.SNOOZE))
                                    .tipped(words.get("alarms.tab.snooze_tip"))),
                    upper);
        } else if (gone) {
            canvas.paragraph(upper.inset(look.px(2), 0), words.get("alarms.gone"), look.small(), Theme.ALERT);
        } else {
            canvas.paragraph(upper.inset(look.px(2), 0), of.status(row), look.small(), Theme.LIVE);
            others.add(Button.of(words.get("alarms.tab.reopen"), () -> out.accept(new Command.Reopen(row.id()))));
        }
        canvas.share(others, lower);
    }

    private static String snoozeWords(ScreenState state) {
        Duration length = state.alarms().snooze();
        return length.toSecondsPart() == 0 && length.toHours() < 2
                ? state.words().get("alarms.tab.snooze_minutes", "minutes", length.toMinutes())
                : state.words().get("alarms.tab.snooze", "length", state.words().duration(length));
    }

    private void drawNote(Rect area, boolean focused, Words words, Canvas canvas) {
        Button save = Button.of(words.get("kit.save"), this::saveNote);
        int width = isEdited() ? save.widthIn(canvas.look) : 0;
        canvas.add(note.draw(
                new Rect(area.x(), area.y(), area.width() - width, area.height()),
                words.get("alarms.note.hint"),
                focused,
                canvas.look));
        if (width > 0) {
            canvas.button(save, new Rect(area.right() - width, area.y(), width, area.height()));
        }
    }
}
