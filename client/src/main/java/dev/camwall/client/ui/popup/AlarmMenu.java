package dev.camwall.client.ui.popup;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The menu's rows about alarms. They name the alarm that they answer: the tile's most urgent, or else the strip's. */
record AlarmMenu(Popups popups, ScreenState state) {
    private static final int LONGEST_NAME = 40;

    /** None while no alarm is open. */
    List<Chooser.Item> answers(Optional<String> camera) {
        List<Alarm> open = state.alarms().open();
        if (open.isEmpty()) {
            return List.of();
        }
        Words words = state.words();
        Alarm alarm = open.stream()
                .filter(each -> camera.equals(Optional.of(each.camera())))
                .findFirst()
                .orElse(open.get(0));
        String name = Names.cut(AlarmAnswers.titleOf(alarm, words), LONGEST_NAME);
        // Opening the menu on a tile selects that.
        boolean keyed = camera.isPresent() || AlarmAnswers.meantByKey(state).equals(Optional.of(alarm));
        List<Chooser.Item> items = new ArrayList<>();
        items.add(new Chooser.Item(
                words.get("alarms.menu", "alarm", name),
                "",
                () -> popups.panel(Tab.Id.ALARMS, Long.toString(alarm.id()))));
        items.add(new Chooser.Item(
                words.get("alarms.acknowledge"),
                keyed ? Shortcut.ACKNOWLEDGE.key(words) : "",
                () -> popups.answer(Shortcut.ACKNOWLEDGE, alarm)));
        items.add(new Chooser.Item(
                words.get("alarms.snooze"),
                keyed ? Shortcut.SNOOZE.key(words) : "",
                () -> popups.answer(Shortcut.SNOOZE, alarm)));
        return items;
    }
}
