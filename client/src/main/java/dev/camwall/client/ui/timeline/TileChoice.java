package dev.camwall.client.ui.timeline;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.popup.Chooser;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The rows of the list that chooses which tiles look back. The others stay live. */
record TileChoice(Actions out) {
    List<Chooser.Item> items() {
        ScreenState state = out.latest().get();
        List<String> all = Position.camerasOf(state);
        List<String> past = Position.pastCamerasOf(state);
        List<Chooser.Item> items = new ArrayList<>();
        items.add(new Chooser.Item(
                state.words().get("timeline.tiles.all"), past.containsAll(all) ? "✓" : "", () -> choose(List.of())));
        for (String camera : all) {
            List<String> others = all.stream()
                    .filter(each -> past.contains(each) != each.equals(camera))
                    .toList();
            items.add(new Chooser.Item(
                    Names.oneLine(camera),
                    past.contains(camera) ? "✓" : state.words().get("timeline.tiles.live"),
                    false,
                    items.size() == 1,
                    others.isEmpty() ? () -> out.accept(Command.SetTime.live(state.number())) : () -> choose(others)));
        }
        return items;
    }

    /** None is all. On a live screen they go back as far as R takes one. */
    private void choose(List<String> cameras) {
        ScreenState state = out.latest().get();
        Position position = Position.of(state);
        Instant at = position.past() ? position.at() : position.at().minusSeconds(10);
        out.accept(new Command.SetTime(state.number(), at, position.speed(), cameras));
    }
}
