package dev.camwall.client.ui;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The strip at the top of every screen that tells of the first alarm, and counts the others and the missed ones. */
record AlarmBar(Pointer pointer, Popups popups, Actions out) {
    private record Button(String words, int width, Runnable onClick) {}

    private static final int ROOM_FOR_ALL_BUTTONS = 900;

    void draw(ScreenState state, Sketch sketch) {
        List<Alarm> open = state.alarms().open();
        int missed = state.alarms().missed();
        if (!state.hasAlarmBar()) {
            return;
        }
        Look look = state.look();
        Rect bar = state.alarmBar();
        List<Shape> shapes =
                new ArrayList<>(List.of(new Shape.Box(bar, 0, open.isEmpty() ? Theme.ALERT : Theme.ALARM)));
        sketch.onClick(bar, open.isEmpty() ? () -> popups.history(state) : () -> out.run(Shortcut.SHOW_ALARM));
        int right = bar.right();
        for (Button button : buttonsOf(state)) {
            int width = look.px(button.width);
            Rect area = new Rect(right - width, bar.y(), width, bar.height()).inset(look.px(2), look.px(2));
            shapes.add(new Shape.Box(area, look.px(4), pointer.isOn(area) ? Theme.HIGHLIGHT : Look.GLASS));
            shapes.add(new Shape.Text(area, button.words, look.small(), Shape.Align.CENTRE, Theme.TEXT));
            sketch.onClick(area, button.onClick);
            right -= width;
        }
        String words =
                open.isEmpty() ? missed + (missed == 1 ? " ALARM WAS MISSED" : " ALARMS WERE MISSED") : wordsFor(open);
        Rect rest = new Rect(bar.x(), bar.y(), right - bar.x(), bar.height()).inset(look.px(10), 0);
        shapes.add(new Shape.Text(
                rest, words, look.bold(), Shape.Align.LEFT, open.isEmpty() ? Theme.TEXT_ON_ALERT : Theme.TEXT));
        sketch.add(shapes);
    }

    private static String wordsFor(List<Alarm> open) {
        Alarm first = open.get(0);
        return (open.size() == 1 ? "ALARM" : "ALARM 1 of " + open.size()) + "   " + first.words()
                + (first.count() > 1 ? "   ×" + first.count() : "");
    }

    /** From the right. The keys are named only while they mean this alarm. */
    private List<Button> buttonsOf(ScreenState state) {
        List<Alarm> open = state.alarms().open();
        if (open.isEmpty()) {
            return List.of(new Button("Show  (H)", 104, () -> popups.history(state)));
        }
        boolean keyed = AlarmAnswers.meantByKey(state).equals(Optional.of(open.get(0)));
        List<Button> buttons =
                new ArrayList<>(List.of(button(Shortcut.ACKNOWLEDGE, Shortcut.ACKNOWLEDGE.words, keyed, 140)));
        boolean roomy = state.alarmBar().width() >= state.look().px(ROOM_FOR_ALL_BUTTONS);
        if (roomy) {
            buttons.add(button(Shortcut.SNOOZE, Shortcut.SNOOZE.words, keyed, 104));
            String chime =
                    !state.alarms().chimes() ? "Chime is off" : state.chimeIsSilent() ? "No sound" : "Chime is on";
            buttons.add(button(Shortcut.CHIME, chime, true, 140));
        }
        buttons.add(new Button(
                (roomy ? "Play video" : "Video") + (keyed ? "  (" + Shortcut.ALARM_VIDEO.key + ")" : ""),
                roomy ? 120 : 84,
                () -> out.accept(Actions.videoOf(open.get(0), state))));
        if (state.alarms().missed() > 0) {
            buttons.add(new Button(state.alarms().missed() + " missed  (H)", 124, () -> popups.history(state)));
        }
        return buttons;
    }

    private Button button(Shortcut shortcut, String words, boolean keyed, int width) {
        return new Button(words + (keyed ? "  (" + shortcut.key + ")" : ""), width, () -> out.runOnStrip(shortcut));
    }
}
