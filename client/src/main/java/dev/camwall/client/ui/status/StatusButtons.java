package dev.camwall.client.ui.status;

import dev.camwall.client.command.Guard;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.ViewSnapshot;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What the status line says, and what a click on each part does. In a narrow line, words give way to their icons. */
record StatusButtons(
        Popups popups, Concerns concerns, Actions out, Consumer<TimeKey> timeline, Pointer pointer, ScreenState state) {
    /** How much there is room for. Each leaves out more than the one before. */
    enum Room {
        AMPLE,
        /** The date, and the words of the help and the menu. */
        GOOD,
        /** The words of the tour, the timeline and the panel. */
        FAIR,
        /** The groups above a layout's own, and the words of signing in. */
        SNUG,
        /** The counts become one. */
        TIGHT,
        /** The guard's and the hand-over's words. */
        SMALL,
        /** All that the menu has. */
        LEAST;

        boolean has(Room other) {
            return compareTo(other) <= 0;
        }
    }

    private static final int SIDE = 36;
    private static final int LONGEST_NAME = 24;

    List<Button> left(Room room) {
        Words words = state.words();
        ViewSnapshot view = state.view();
        List<Button> buttons = new ArrayList<>();
        if (room.has(Room.SMALL)) {
            if (state.room().x() == 0) {
                String tip = words.keyed(words.get("desk.menu.find"), "F");
                buttons.add(
                        button(Icon.CAMERA, words.get("desk.line.cameras"), tip, room.has(Room.GOOD), popups::cameras));
            }
            String back = words.get("desk.menu.look_back");
            buttons.add(button(
                    Icon.REPLAY,
                    back,
                    words.keyed(back, "F2"),
                    room.has(Room.GOOD),
                    () -> timeline.accept(TimeKey.TIMELINE)));
        }
        String name = shortened(withoutParents(LayoutNames.shown(view.layout(), words), room), room);
        buttons.add(button(
                        Icon.TILES,
                        view.changed() ? words.get("desk.line.changed", "name", name) : name,
                        words.keyed(words.get("desk.menu.layouts"), "L"),
                        true,
                        popups::layouts)
                .on(0, view.changed() ? Theme.EFFECT : Theme.TEXT));
        if (view.canTour() && room.has(Room.SMALL)) {
            String tip = words.keyed(
                    words.get(view.isTouring() ? "desk.menu.pause_tour" : "desk.menu.start_tour"), Shortcut.TOUR.key);
            buttons.add(button(
                    view.isTouring() ? Icon.PAUSE : Icon.PLAY,
                    tourWords(state),
                    tip,
                    room.has(Room.GOOD),
                    () -> out.run(Shortcut.TOUR)));
        }
        return buttons;
    }

    static String tourWords(ScreenState state) {
        return state.words()
                .get(
                        switch (state.view().touring()) {
                            case RUNNING -> "desk.tour.running";
                            case HELD -> "desk.tour.held";
                            case PAUSED, NONE -> "desk.tour.paused";
                        });
    }

    List<Button> counts(Room room, Map<Concern, Integer> counts) {
        Words words = state.words();
        List<Button> buttons = new ArrayList<>();
        int total = counts.values().stream().mapToInt(Integer::intValue).sum();
        if (total == 0 && room.has(Room.SNUG)) {
            buttons.add(Button.of(words.get("desk.line.well"), popups::handOver).on(0, Theme.QUIET_TEXT));
        } else if (room.has(Room.SNUG)) {
            counts.forEach((concern, count) -> buttons.add(coloured(
                    Button.of(concern.words(count, words), () -> concerns.open(concern, pointer.x)), concern)));
        } else if (total > 0) {
            String label =
                    room.has(Room.TIGHT) ? words.get("desk.line.problems", "count", total) : "⚠ " + words.number(total);
            Button all = Button.of(label, () -> concerns.show(List.of(Concern.values()), pointer.x));
            buttons.add(coloured(all, counts.keySet().iterator().next()));
        }
        return buttons;
    }

    private static Button coloured(Button button, Concern concern) {
        return switch (concern) {
            case ALARMS -> button.on(Theme.ALARM, Theme.TEXT);
            case SNOOZED -> button.on(Theme.UNLIT, Theme.ALERT);
            default -> button.on(Theme.ALERT, Theme.TEXT_ON_ALERT);
        };
    }

    /** With {@code unsent}, a note for the next guard has been typed and not handed over. */
    List<Button> right(Room room, boolean unsent) {
        Words words = state.words();
        Guard guard = state.shift().guard();
        int notes = state.shift().notes().size();
        List<Button> buttons = new ArrayList<>();
        if (room.has(Room.SMALL)) {
            String handOver = words.get("desk.line.hand_over");
            String label = notes > 0 ? words.get("desk.line.notes", "count", notes) : handOver;
            int ground = unsent ? Theme.ALERT : notes > 0 ? Theme.ACCENT : 0;
            buttons.add(button(
                            Icon.NOTE,
                            unsent ? words.get("desk.line.unsent") : label,
                            words.keyed(handOver, words.get("desk.key.control", "key", "H")),
                            room.has(Room.TIGHT),
                            popups::handOver)
                    .on(ground, ground != 0 ? Theme.BACKGROUND : Theme.TEXT));
            buttons.add(button(
                    Icon.PERSON,
                    guard == null ? words.get("desk.line.sign_in") : shortened(guard.name(), room),
                    words.keyed(
                            words.get(guard == null ? "desk.menu.sign_in" : "desk.menu.sign_out"),
                            words.get("desk.key.control", "key", "L")),
                    room.has(guard == null ? Room.FAIR : Room.TIGHT),
                    popups::signIn));
            String help = words.get("desk.menu.help");
            buttons.add(
                    button(Icon.HELP, help, words.keyed(help, "F1"), room.has(Room.AMPLE), () -> popups.help(state)));
        }
        String menu = words.get("desk.menu.title");
        buttons.add(button(
                Icon.MENU,
                menu,
                words.keyed(menu, "M"),
                room.has(Room.AMPLE),
                () -> popups.menu(
                        state,
                        state.with(Pane.Trait.SELECTED),
                        pointer.x,
                        state.room().y())));
        return buttons;
    }

    /** While the screen shows the past, it says that this is the present time. */
    String clock(Room room) {
        Words words = state.words();
        String time = room.has(Room.AMPLE)
                ? words.day(state.now()) + "  " + words.time(state.now())
                : words.time(state.now());
        return state.past() == null ? time : words.get("desk.line.now", "time", time);
    }

    /** The layouts of nested groups differ at their ends, which a cut would take. */
    private String withoutParents(String layout, Room room) {
        boolean fits = room.has(Room.FAIR) && shortened(layout, room).equals(layout);
        int slash = layout.lastIndexOf('/');
        return fits || slash < 0 || !state.view().choices().automatic().contains(layout)
                ? layout
                : "…" + layout.substring(slash);
    }

    private static String shortened(String name, Room room) {
        String cut = Names.cut(name, room.has(Room.SNUG) ? LONGEST_NAME : LONGEST_NAME / 2);
        return cut.equals(name) ? name : cut + "…";
    }

    private static Button button(Icon icon, String words, String tip, boolean worded, Runnable onClick) {
        return Button.of(worded ? words : "", worded ? 0 : SIDE, tip, onClick).with(icon);
    }
}
