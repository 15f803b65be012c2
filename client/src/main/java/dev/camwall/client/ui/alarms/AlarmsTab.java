package dev.camwall.client.ui.alarms;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.history.RowPainter;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The open alarms, the most urgent first, above those that were last answered; or the snoozes. */
public final class AlarmsTab implements Tab, ListView.Rows<Event> {
    private static final String SNOOZED = "snoozed";
    private static final int LINE = 38;
    private static final int GAP = 6;

    private final Actions out;
    private final SidePanel panel;
    private final ListView<Event> alarms;
    private final SnoozeRows snoozeRows;
    private final ListView<Snoozes.Snooze> snoozes;
    private boolean showsSnoozes;
    private @Nullable AlarmCard card;

    public AlarmsTab(Pointer pointer, SidePanel panel, Actions out) {
        this.out = out;
        this.panel = panel;
        alarms = new ListView<>(pointer, RowPainter.HEIGHT, Event::id, this);
        snoozeRows = new SnoozeRows(out);
        snoozes = new ListView<>(
                pointer, RowPainter.HEIGHT, each -> List.of(each.camera(), each.source(), each.text()), snoozeRows);
    }

    /** The filter is "snoozed", or the ID of an alarm to choose. With none, a lone open alarm is chosen. */
    @Override
    public void open(String filter, ScreenState state) {
        close();
        showsSnoozes = filter.equals(SNOOZED);
        alarms.setItems(state.alarms().rows());
        alarms.rewind();
        snoozes.rewind();
        List<Alarm> open = state.alarms().open();
        open.stream()
                .filter(alarm -> filter.isEmpty() ? open.size() == 1 : filter.equals(Long.toString(alarm.id())))
                .forEach(alarm -> alarms.select(alarm.id()));
        follow(out.latest().get());
    }

    @Override
    public void close() {
        AlarmCard going = card;
        card = null;
        if (going != null) {
            going.saveNote();
        }
    }

    /** A note that waited for the tab to close could go out under the next guard's name. */
    @Override
    public void onKeysElsewhere() {
        if (card != null) {
            card.saveNote();
        }
    }

    /** The card is that of the current row. It outlasts an alarm that leaves the list, or the rest of a note would give commands. */
    private void follow(ScreenState state) {
        alarms.setItems(state.alarms().rows());
        snoozes.setItems(state.alarms().snoozes());
        Event current = alarms.current().orElse(null);
        if (card != null && current != null && card.id() == current.id()) {
            card.follow(current, state.nowNanos());
        } else if (card != null && current == null) {
            card.onGone();
        } else {
            close();
            card = current == null ? null : new AlarmCard(current, out);
        }
    }

    /** Whether it shows the buttons that answer an alarm. */
    public boolean isAnswering() {
        return card != null && card.isOpen();
    }

    /** So that a note typed straight after choosing an alarm gives no commands. */
    @Override
    public boolean takesText() {
        return card != null;
    }

    @Override
    public boolean on(Input input, ScreenState state) {
        if (showsSnoozes) {
            if (input instanceof Input.Pressed key && key.key() == Input.Key.ENTER && !key.repeat()) {
                snoozes.current().ifPresent(snoozeRows::end);
            }
            return snoozes.on(input, state);
        }
        if (card != null && card.on(input)) {
            return true;
        }
        boolean taken = alarms.on(input, state);
        follow(state);
        return taken;
    }

    @Override
    public void draw(Rect area, ScreenState state, Canvas canvas) {
        follow(state);
        Look look = canvas.look;
        Words words = state.words();
        canvas.share(views(state), new Rect(area.x(), area.y(), area.width(), look.px(LINE)));
        int top = area.y() + look.px(LINE + GAP);
        if (showsSnoozes) {
            snoozes.draw(
                    new Rect(area.x(), top, area.width(), Math.max(0, area.bottom() - top)),
                    words.get("alarms.snooze.none"),
                    state,
                    canvas);
            return;
        }
        int foot = alarms.items().isEmpty() && card == null ? 0 : look.px(AlarmCard.HEIGHT);
        Rect place = new Rect(area.x(), area.bottom() - foot, area.width(), foot);
        alarms.draw(
                new Rect(area.x(), top, area.width(), Math.max(0, place.y() - look.px(GAP) - top)),
                words.get("alarms.none"),
                state,
                canvas);
        if (foot > 0) {
            canvas.add(new Shape.Box(place, look.px(6), Theme.PANEL));
            canvas.onClick(place, () -> {});
            if (card == null) {
                canvas.paragraph(
                        place.inset(look.px(12), look.px(12)),
                        words.get("alarms.tab.choose"),
                        look.text(),
                        Theme.QUIET_TEXT);
            } else {
                card.draw(place, panel.hasKeyboard(), state, canvas);
            }
        }
    }

    private List<Button> views(ScreenState state) {
        Words words = state.words();
        Alarms.State now = state.alarms();
        return List.of(
                view(words.get("alarms.tab.open", "number", now.open().size()), "", !showsSnoozes),
                view(words.get("alarms.tab.snoozed", "number", now.snoozes().size()), SNOOZED, showsSnoozes),
                Button.of(
                                words.get("alarms.tab.missed", "number", now.missed()),
                                () -> panel.open(Tab.Id.HISTORY, "missed"))
                        .on(0, now.missed() > 0 ? Theme.ALERT : Theme.QUIET_TEXT));
    }

    private Button view(String words, String filter, boolean shown) {
        return Button.of(words, () -> open(filter, out.latest().get()))
                .on(shown ? Theme.UNLIT : 0, shown ? Theme.TEXT : Theme.QUIET_TEXT);
    }

    @Override
    public void draw(Event row, Rect area, ScreenState state, Canvas canvas) {
        RowPainter.draw(row, 0, area, state, canvas);
    }

    @Override
    public void choose(Event row, ScreenState state) {
        follow(state);
    }
}
