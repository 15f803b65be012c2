package dev.camwall.client.ui;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/** The strip at the top of every screen that tells of the first alarm, and counts the others. */
final class AlarmBar {

    private static final int ROOM_FOR_ALL_BUTTONS = 800;

    private AlarmBar() {}

    static void draw(ScreenState state, Pointer pointer, Actions out, Sketch sketch) {
        List<Alarm> open = state.alarms();
        if (open.isEmpty()) {
            return;
        }
        Look look = state.look();
        Alarm first = open.get(0);
        Rect bar = state.alarmBar();
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Box(bar, 0, Theme.ALARM)));
        sketch.onClick(bar, () -> out.run(Shortcut.SHOW_ALARM));
        int right = bar.right();
        for (Shortcut shortcut : bar.width() >= look.px(ROOM_FOR_ALL_BUTTONS)
                ? List.of(Shortcut.ACKNOWLEDGE, Shortcut.SNOOZE, Shortcut.CHIME)
                : List.of(Shortcut.ACKNOWLEDGE)) {
            String words =
                    (shortcut == Shortcut.CHIME ? (state.chimes() ? "Chime is on" : "Chime is off") : shortcut.words)
                            + "  (" + shortcut.key + ")";
            int width = look.px(shortcut == Shortcut.SNOOZE ? 104 : 140);
            Rect button = new Rect(right - width, bar.y(), width, bar.height()).inset(look.px(2), look.px(2));
            shapes.add(new Shape.Box(button, look.px(4), pointer.isOn(button) ? Theme.HIGHLIGHT : Look.GLASS));
            shapes.add(new Shape.Text(button, words, look.small(), Shape.Align.CENTRE, Theme.TEXT));
            sketch.onClick(button, () -> out.run(shortcut));
            right -= width;
        }
        String words = (open.size() == 1 ? "ALARM" : "ALARM 1 of " + open.size()) + "   " + first.camera() + ": "
                + Names.oneLine(first.text()) + (first.count() > 1 ? "   ×" + first.count() : "");
        shapes.add(new Shape.Text(
                new Rect(0, bar.y(), right, bar.height()).inset(look.px(10), 0),
                words,
                look.bold(),
                Shape.Align.LEFT,
                Theme.TEXT));
        sketch.add(shapes);
    }
}
