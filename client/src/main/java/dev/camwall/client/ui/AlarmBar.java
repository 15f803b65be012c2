package dev.camwall.client.ui;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.ui.alarms.AlarmsTab;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The strip at the top of every screen that tells of the first alarm, and counts the others and the missed ones. */
record AlarmBar(Pointer pointer, Popups popups, Actions out, AlarmsTab tab) {
    /** Buttons are left out, the least needed first, until the alarm's words fit or have this much. */
    private static final int ROOM_FOR_WORDS = 400;

    private static final int ALWAYS_SHOWN = 2;

    /** With {@code typing}, letters go into a field or a popup, so the strip names no keys. */
    void draw(ScreenState state, boolean typing, Sketch sketch) {
        if (!state.hasAlarmBar()) {
            return;
        }
        List<Alarm> open = state.alarms().open();
        Words words = state.words();
        Look look = state.look();
        Rect bar = state.alarmBar();
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        canvas.add(new Shape.Box(bar, 0, open.isEmpty() ? Theme.ALERT : Theme.ALARM));
        canvas.onClick(bar, open.isEmpty() ? () -> popups.history(state) : () -> out.run(Shortcut.SHOW_ALARM));
        List<Button> buttons = new ArrayList<>(
                open.isEmpty()
                        ? List.of(button(
                                words.get("alarms.strip.show_missed"),
                                typing ? "" : "H",
                                () -> popups.history(state),
                                words))
                        : buttonsOf(state, typing));
        String text = open.isEmpty()
                ? words.get("alarms.strip.missed", "count", state.alarms().missed())
                : wordsFor(open, words);
        int forText = Math.min(look.px(ROOM_FOR_WORDS), look.width(text, look.bold()) + look.px(24));
        while (buttons.size() > ALWAYS_SHOWN && Button.widthOf(buttons, look) > bar.width() - forText) {
            buttons.remove(buttons.size() - 1);
        }
        Collections.reverse(buttons);
        int left = Math.max(bar.x(), bar.right() - look.px(1) - Button.widthOf(buttons, look));
        canvas.row(buttons, left, bar.inset(0, look.px(1)));
        canvas.write(
                new Rect(bar.x(), bar.y(), left - bar.x(), bar.height()).inset(look.px(10), 0),
                text,
                look.bold(),
                open.isEmpty() ? Theme.TEXT_ON_ALERT : Theme.TEXT);
        canvas.finish();
    }

    private static String wordsFor(List<Alarm> open, Words words) {
        Alarm first = open.get(0);
        String title = AlarmAnswers.titleOf(first, words);
        String alarm =
                first.count() > 1 ? words.get("alarms.row.repeated", "text", title, "times", first.count()) : title;
        return open.size() == 1
                ? words.get("alarms.strip.only", "alarm", alarm)
                : words.get("alarms.strip.first", "number", open.size(), "alarm", alarm);
    }

    /** From the right. The keys are named only while they mean this alarm. */
    private List<Button> buttonsOf(ScreenState state, boolean typing) {
        // Two buttons of one name would answer two different alarms.
        if (tab.isAnswering()) {
            return List.of();
        }
        Words words = state.words();
        Alarms.State alarms = state.alarms();
        Alarm first = alarms.open().get(0);
        boolean keyed = !typing && AlarmAnswers.meantByKey(state).equals(Optional.of(first));
        List<Button> buttons = new ArrayList<>();
        buttons.add(button(words.get("alarms.acknowledge"), keyed, Shortcut.ACKNOWLEDGE, words));
        buttons.add(button(
                alarms.open().size() == 1
                        ? words.get("alarms.strip.note")
                        : words.get("alarms.strip.list", "count", alarms.open().size()),
                "",
                () -> popups.panel(Tab.Id.ALARMS, ""),
                words));
        buttons.add(button(
                words.get("alarms.video"),
                keyed ? Shortcut.ALARM_VIDEO.key(words) : "",
                () -> out.accept(Actions.videoOf(first, state)),
                words));
        buttons.add(button(words.get("alarms.snooze"), keyed, Shortcut.SNOOZE, words));
        if (alarms.missed() > 0) {
            buttons.add(button(
                    words.get("desk.count.missed", "count", alarms.missed()),
                    typing ? "" : "H",
                    () -> popups.history(state),
                    words));
        }
        String chime = !alarms.chimes()
                ? words.get("alarms.strip.chime_off")
                : state.chimeIsSilent() ? words.get("alarms.strip.no_sound") : words.get("alarms.strip.chime_on");
        buttons.add(button(chime, !typing, Shortcut.CHIME, words));
        return buttons;
    }

    private Button button(String label, boolean keyed, Shortcut shortcut, Words words) {
        return button(label, keyed ? shortcut.key(words) : "", () -> out.runOnStrip(shortcut), words);
    }

    private static Button button(String label, String key, Runnable onClick, Words words) {
        return Button.of(key.isEmpty() ? label : words.keyed(label, key), onClick)
                .on(Look.GLASS, Theme.TEXT);
    }
}
