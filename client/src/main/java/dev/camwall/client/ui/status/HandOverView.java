package dev.camwall.client.ui.status;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Guard;
import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.report.Report;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popup;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The notes that were left, what has happened since the last guard signed off, what is still wrong, and a note for the
 * next. What is typed stays while the view is closed, since a row leads away from it. Wall thread.
 */
final class HandOverView implements Popup {
    private static final int WIDTH = 1080;
    private static final int HEIGHT = 680;
    private static final int MARGIN = 16;
    private static final int GAP = 8;
    private static final int BUTTON = 38;
    private static final int NOTE_LINES = 3;

    /** A click, or the Enter that signed a guard in, may come twice, and must not mark a note that nobody has seen. */
    private static final long SETTLE_NANOS = 1_000_000_000;

    private final Popups popups;
    private final Actions out;
    private final Concerns concerns;
    private final ShiftSummary summary;
    private final ListView<Entry> happened;
    private final ListView<Entry> wrong;
    private final NoteDrafts drafts;
    private ShiftSummary.@Nullable Reading listed;
    private List<String> totals = List.of();
    private Report.@Nullable Line chosenNote;
    private long shift;
    private long shownNanos;
    /** The unread note in sight, or 0, and from when it can be marked. */
    private long noteId;

    private long markableNanos;

    HandOverView(Pointer pointer, Popups popups, Actions out, Concerns concerns, ShiftSummary summary) {
        this.popups = popups;
        this.out = out;
        this.concerns = concerns;
        this.summary = summary;
        drafts = new NoteDrafts(out.notices());
        happened = Entry.listView(pointer);
        wrong = Entry.listView(pointer);
    }

    void open() {
        ScreenState state = out.latest().get();
        drafts.follow(state);
        noteId = 0;
        shift = shiftOf(state);
        shownNanos = state.nowNanos();
        chosenNote = null;
        summary.rewind();
        happened.rewind();
        wrong.rewind();
        popups.show(this, HandOverView::shiftOf);
    }

    NoteDrafts drafts() {
        return drafts;
    }

    private static long shiftOf(ScreenState state) {
        Guard guard = state.shift().guard();
        return guard == null ? 0 : guard.shift();
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        if (!(input instanceof Input.Pressed key && key.key() == Input.Key.ENTER)) {
            drafts.own().on(input);
            happened.on(input, state);
        } else if (!key.repeat() && state.nowNanos() - shownNanos >= SETTLE_NANOS) {
            if (!drafts.own().text().isBlank()) {
                handOver();
            } else if (happened.current().isPresent()) {
                happened.on(input, state);
            } else if (chosenNote == null) {
                state.shift().notes().stream().findFirst().ifPresent(note -> markRead(note, state));
            }
        }
    }

    /** After a refusal the view stays, with all that was typed. */
    private void handOver() {
        int notes = out.latest().get().shift().notes().size();
        out.accept(new Command.HandOver(shift, drafts.own().text()));
        if (drafts.own().text().isBlank() || out.latest().get().shift().notes().size() > notes) {
            drafts.own().set("");
            popups.close();
        }
    }

    /** Not one that has only just taken another's place, which may have been read at another screen. */
    private void markRead(Event note, ScreenState state) {
        followNote(note, state);
        if (state.nowNanos() - markableNanos >= 0) {
            out.accept(new Command.ReadHandOver(note.id()));
        }
    }

    private void followNote(Event note, ScreenState state) {
        if (note.id() != noteId) {
            markableNanos = state.nowNanos() + (noteId == 0 ? 0 : SETTLE_NANOS);
            noteId = note.id();
        }
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        summary.follow(state);
        Rect screen = state.screen();
        // The alarm strip stays in sight, and so does a message at the foot.
        Rect free = new Rect(
                0,
                state.top(),
                screen.width(),
                screen.height() - state.top() - state.look().px(44));
        float fitting = Math.min(free.width() / 800f, free.height() / 560f);
        Look look = new Look(Math.max(0.6f, Math.min(state.viewport().scale(), fitting)));
        Rect area = free.inset(
                Math.max(look.px(GAP), (free.width() - look.px(WIDTH)) / 2),
                Math.max(look.px(GAP), (free.height() - look.px(HEIGHT)) / 2));
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        canvas.sheet(area);
        Rect inside = area.inset(look.px(MARGIN), look.px(MARGIN - 4));
        int top = drawNote(inside, drawHead(inside, state, canvas), state, canvas);
        int bottom = drawDraft(inside, state, canvas);
        int left = (inside.width() - look.px(MARGIN)) * 56 / 100;
        int height = Math.max(0, bottom - top - look.px(GAP));
        drawHappened(new Rect(inside.x(), top, left, height), state, canvas);
        int x = inside.x() + left + look.px(MARGIN);
        drawWrong(new Rect(x, top, inside.right() - x, height), state, canvas);
        canvas.finish();
    }

    /** Returns where it ends below, like the next. */
    private int drawHead(Rect inside, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        ShiftSummary.Reading reading = summary.reading();
        List<Button> buttons = new ArrayList<>();
        if (reading != null && reading.back() > 0) {
            buttons.add(Button.of(words.get("desk.handover.less"), () -> summary.goBack(reading.back() - 1)));
        }
        if (reading != null && reading.since() != null) {
            buttons.add(Button.of(words.get("desk.handover.more"), () -> summary.goBack(reading.back() + 1)));
        }
        buttons.add(Button.of("", BUTTON, "", popups::close).with(Icon.CLOSE));
        int x = inside.right() - Button.widthOf(buttons, look);
        canvas.row(buttons, x, new Rect(0, inside.y(), 0, look.px(BUTTON)));
        Rect title = new Rect(inside.x(), inside.y(), x - inside.x() - look.px(GAP), look.px(24));
        canvas.write(title, words.get("desk.handover.title"), new TextStyle(true, look.px(18)), Theme.TEXT);
        Rect second = new Rect(title.x(), title.bottom(), title.width(), look.px(20));
        canvas.write(second, reading == null ? "" : spanWords(reading, state), look.small(), Theme.QUIET_TEXT);
        return second.bottom() + look.px(GAP);
    }

    private static String spanWords(ShiftSummary.Reading reading, ScreenState state) {
        ShiftSummary.SignOff since = reading.since();
        Words words = state.words();
        String time = state.when(reading.report().from());
        return since == null
                ? words.get("desk.handover.since", "time", time)
                : since.who().isEmpty()
                        ? words.get("desk.handover.since_last", "time", time)
                        : words.get("desk.handover.since_guard", "name", since.who(), "time", time);
    }

    /** The one that was chosen in the list, or else the oldest that is unread. */
    private int drawNote(Rect inside, int top, ScreenState state, Canvas canvas) {
        Words words = state.words();
        List<Event> notes = state.shift().notes();
        Report.Line old = chosenNote;
        if (old != null) {
            Button hide = Button.of(words.get("kit.close"), () -> chosenNote = null);
            return drawNote(ReportEntries.noteHead(old, words, state.now()), old.note(), hide, inside, top, canvas);
        }
        if (notes.isEmpty()) {
            return top;
        }
        Event note = notes.get(0);
        followNote(note, state);
        String label = notes.size() == 1
                ? words.get("desk.note.read")
                : words.get("desk.note.read_next", "count", notes.size() - 1);
        Button read = Button.of(label, () -> markRead(note, state)).on(Theme.ACCENT, Theme.BACKGROUND);
        String title = ReportEntries.noteHead(Actor.of(note.by()).user(), note.start(), words, state.now());
        return drawNote(title, note.note(), read, inside, top, canvas);
    }

    private static int drawNote(String title, String note, Button button, Rect inside, int top, Canvas canvas) {
        Look look = canvas.look;
        int pad = look.px(10);
        int width = inside.width() - 2 * pad;
        int lines = look.lines(note, look.text(), width).size();
        Rect box = new Rect(
                inside.x(),
                top,
                inside.width(),
                look.px(BUTTON) + lines * look.lineHeight(look.text()) + pad + look.px(4));
        canvas.add(new Shape.Box(box, look.px(6), Theme.HIGHLIGHT));
        Rect head = new Rect(box.x() + pad, top + look.px(4), width - button.widthIn(look), look.px(BUTTON));
        canvas.write(head, title, look.bold(), Theme.TEXT);
        canvas.row(List.of(button), head.right(), head.inset(0, look.px(2)));
        canvas.paragraph(
                new Rect(head.x(), head.bottom(), width, box.bottom() - head.bottom()), note, look.text(), Theme.TEXT);
        return box.bottom() + look.px(GAP);
    }

    /** Returns where it begins above. */
    private int drawDraft(Rect inside, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        Button send = Button.of(
                words.get(shift == 0 ? "desk.handover.send" : "desk.handover.send_and_sign_out"), this::handOver);
        send = state.shift().notes().isEmpty() || !drafts.own().text().isEmpty()
                ? send.on(Theme.ACCENT, Theme.BACKGROUND)
                : send;
        int width = Math.max(look.px(140), send.widthIn(look));
        int height = NOTE_LINES * look.lineHeight(look.text()) + look.px(12);
        Rect field = new Rect(inside.x(), inside.bottom() - height, inside.width() - width - look.px(GAP), height);
        canvas.add(drafts.own().drawLines(field, words.get("desk.handover.hint"), look));
        canvas.button(send, new Rect(inside.right() - width, field.bottom() - look.px(44), width, look.px(44)));
        int left = Command.HandOver.MOST_CHARACTERS
                - drafts.own().text().codePointCount(0, drafts.own().text().length());
        if (left < 50) {
            Rect above = new Rect(inside.right() - width, field.y(), width, look.px(24));
            canvas.write(above, words.get("desk.handover.left", "count", left), look.small(), Theme.ALERT);
        }
        return field.y();
    }

    private void drawHappened(Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        ShiftSummary.Reading reading = summary.reading();
        if (!Objects.equals(reading, listed)) {
            listed = reading;
            Optional<ReportEntries> report = Optional.ofNullable(reading)
                    .map(found -> new ReportEntries(found.report(), words, state.now(), row -> choose(row, state)));
            happened.setItems(report.map(ReportEntries::entries).orElse(List.of()));
            totals = report.map(ReportEntries::totals).orElse(List.of());
        }
        Rect rest = headed(area, words.get("desk.handover.happened"), canvas);
        Rect figures = new Rect(rest.x(), rest.y(), rest.width(), 2 * look.lineHeight(look.text()));
        int top = canvas.paragraph(figures, String.join("  ·  ", totals), look.text(), Theme.TEXT) + look.px(4);
        String ifEmpty = summary.hasFailed()
                ? words.get("alarms.history.unreadable")
                : words.get(reading == null ? "desk.handover.reading" : "desk.handover.nothing");
        happened.draw(new Rect(rest.x(), top, rest.width(), Math.max(0, rest.bottom() - top)), ifEmpty, state, canvas);
    }

    private void choose(Report.Line row, ScreenState state) {
        if (row.kind() == Event.Kind.HANDOVER) {
            chosenNote = row;
        } else {
            popups.close();
            out.accept(new Command.PlayRow(state.number(), row.id()));
        }
    }

    private void drawWrong(Rect area, ScreenState state, Canvas canvas) {
        wrong.setItems(concerns.entries(List.of(Concern.values()), state));
        Rect rest = headed(area, state.words().get("desk.handover.wrong"), canvas);
        wrong.draw(rest, state.words().get("desk.wrong.none"), state, canvas);
    }

    /** Returns the area under the heading. */
    private static Rect headed(Rect area, String heading, Canvas canvas) {
        Look look = canvas.look;
        Rect head = new Rect(area.x(), area.y(), area.width(), look.px(26));
        canvas.write(head, heading, look.bold(), Theme.ACCENT);
        canvas.add(new Shape.Box(new Rect(area.x(), head.bottom(), area.width(), look.px(1)), 0, Theme.UNLIT));
        int top = head.bottom() + look.px(6);
        return new Rect(area.x(), top, area.width(), Math.max(0, area.bottom() - top));
    }
}
