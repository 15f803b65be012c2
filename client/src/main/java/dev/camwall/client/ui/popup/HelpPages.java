package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.kit.Words;
import java.util.ArrayList;
import java.util.List;

/** What the help says. A guard's everyday keys come first, and the installer's have a page of their own. */
record HelpPages(Words words, boolean kiosk) {
    record Page(String title, List<List<Line>> columns) {}

    record Line(String key, String words) {
        boolean isHeading() {
            return key.isEmpty();
        }
    }

    List<Page> all() {
        return List.of(ofShift(), ofTiles(), ofPast(), ofInstaller());
    }

    private Page ofShift() {
        return new Page(
                words.get("desk.help.page.shift"),
                List.of(
                        List.of(
                                heading("desk.help.alarms"),
                                of(Shortcut.ACKNOWLEDGE),
                                of(Shortcut.SNOOZE),
                                of(Shortcut.SHOW_ALARM),
                                of(Shortcut.ALARM_VIDEO),
                                of(Shortcut.UNDO),
                                line("J", "desk.help.note"),
                                line("H", "desk.help.history"),
                                line("Tab", "desk.help.tampering"),
                                heading("desk.help.cameras"),
                                line("F", "desk.help.find"),
                                line("L", "desk.help.layouts"),
                                line(words.get("desk.help.by.enlarge"), "desk.help.enlarge"),
                                line(words.get("desk.help.by.zoom"), "desk.help.zoom"),
                                of(Shortcut.BACK),
                                of(Shortcut.RESET)),
                        List.of(
                                heading("desk.help.happened"),
                                line("R", "desk.help.replay"),
                                line("F2", "desk.help.timeline"),
                                of(Shortcut.PAUSE),
                                of(Shortcut.SNAPSHOT),
                                of(Shortcut.CLIP),
                                line("F4", "desk.help.export"),
                                heading("desk.help.shift"),
                                line(control("L"), "desk.help.sign_in"),
                                line(control("H"), "desk.help.hand_over"),
                                heading("desk.help.mouse"),
                                line(words.get("desk.help.by.line"), "desk.help.line"),
                                line(words.get("desk.help.by.menu"), "desk.help.menu"),
                                line(words.get("desk.help.by.buttons"), "desk.help.buttons"))));
    }

    private Page ofTiles() {
        return new Page(
                words.get("desk.help.page.tiles"),
                List.of(
                        List.of(
                                heading("desk.help.look"),
                                line(words.get("desk.help.by.select"), "desk.help.select"),
                                line(words.get("desk.help.by.pan"), "desk.help.pan"),
                                of(Shortcut.SOUND),
                                line(words.get("desk.help.by.dashes"), "desk.help.dashes"),
                                of(Shortcut.ACTIVITY_BOXES),
                                line("X", "desk.help.effects"),
                                of(Shortcut.ORIGINAL),
                                line("W", "desk.help.view"),
                                line("N", "desk.help.floor"),
                                line("Y", "views.save.layout"),
                                heading("desk.help.steer"),
                                line("P", "desk.help.steering"),
                                line(words.get("desk.help.by.turn"), "desk.help.turn"),
                                line(words.get("desk.help.by.lens"), "desk.help.lens"),
                                line("V, 1 … 9, 0", "desk.help.preset")),
                        List.of(
                                heading("desk.help.arrange"),
                                line(words.get("desk.help.by.swap"), "desk.help.swap"),
                                of(Shortcut.EMPTY_TILE),
                                line("1 … 9, 0", "desk.help.numbered"),
                                of(Shortcut.PREVIOUS_LAYOUT),
                                of(Shortcut.NEXT_LAYOUT),
                                of(Shortcut.TOUR),
                                heading("desk.help.wall"),
                                line("M", "desk.help.menu"),
                                of(Shortcut.CHIME),
                                of(Shortcut.CLOCK),
                                line("F1, ?", "desk.help.help"))));
    }

    private Page ofPast() {
        return new Page(
                words.get("desk.help.page.past"),
                List.of(
                        List.of(
                                heading("desk.help.playing"),
                                of(Shortcut.PAUSE),
                                of(TimeKey.BACKWARDS),
                                of(TimeKey.SLOWER),
                                of(TimeKey.FASTER),
                                of(Shortcut.STEP_BACK),
                                of(Shortcut.STEP_ON),
                                of(Shortcut.SKIP_BACK),
                                of(Shortcut.SKIP_ON),
                                heading("desk.help.evidence"),
                                of(TimeKey.EXPORT),
                                of(TimeKey.EVIDENCE)),
                        List.of(
                                heading("desk.help.finding"),
                                of(TimeKey.GO_TO),
                                of(TimeKey.PREVIOUS),
                                of(TimeKey.NEXT),
                                line(words.get("desk.help.by.gap"), "desk.help.gap"),
                                line(words.get("desk.help.by.activity"), "desk.help.activity"),
                                heading("desk.help.track"),
                                line(words.get("desk.help.by.drag"), "desk.help.moment"),
                                line(words.get("desk.help.by.wheel"), "desk.help.scale"),
                                line(words.get("desk.help.by.right_drag"), "desk.help.shift_time"))));
    }

    private Page ofInstaller() {
        List<Line> lines = new ArrayList<>(
                List.of(heading("desk.help.installer"), of(Shortcut.STATISTICS), of(Shortcut.REPAINTS)));
        if (!kiosk) {
            lines.addAll(List.of(of(Shortcut.FULLSCREEN), of(Shortcut.QUIT)));
        }
        return new Page(words.get("desk.help.page.installer"), List.of(lines));
    }

    private Line heading(String message) {
        return line("", message);
    }

    private Line line(String key, String message) {
        return new Line(key, words.get(message));
    }

    private String control(String key) {
        return words.get("desk.key.control", "key", key);
    }

    private Line of(Shortcut shortcut) {
        return new Line(shortcut.key(words), shortcut.words(words));
    }

    private Line of(TimeKey key) {
        return new Line(key.key.name(), key.label(words));
    }
}
