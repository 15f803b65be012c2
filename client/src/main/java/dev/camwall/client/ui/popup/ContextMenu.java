package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.popup.Chooser.Item;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.ViewSnapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rows of the menu that a right click or M opens. */
record ContextMenu(Popups popups, ScreenState state) {
    List<Item> items(Optional<ShownTile> tile, int x, int y) {
        List<Item> items = new ArrayList<>();
        Optional<ShownTile> filled = tile.filter(spot -> spot.camera() != null);
        items.addAll(new AlarmMenu(popups, state).answers(filled.map(ShownTile::camera)));
        filled.ifPresent(spot -> items.addAll(ofCamera(spot)));
        items.addAll(ofTampering(filled.map(ShownTile::camera)));
        filled.filter(spot -> state.canSteer(spot.pane())).ifPresent(spot -> items.addAll(ofSteering(spot)));
        tile.ifPresent(spot -> items.addAll(new ViewMenu(spot, state, popups, x, y).items()));
        items.add(new Item("Find a camera…", "F", false, !items.isEmpty(), () -> popups.cameras(state)));
        filled.ifPresent(spot -> items.add(item(Shortcut.EMPTY_TILE)));
        items.addAll(ofAlarms(filled.map(ShownTile::camera)));
        items.add(popups.item(
                TimeKey.TIMELINE, state.foot() > 0 ? "Hide the timeline" : TimeKey.TIMELINE.label(state.words())));
        items.addAll(ofLayouts());
        items.addAll(ofWall());
        return items;
    }

    private List<Item> ofCamera(ShownTile tile) {
        Pane pane = tile.pane();
        return List.of(
                item(Shortcut.ENLARGE, pane.is(Pane.Trait.ENLARGED) ? "Back to the tiles" : Shortcut.ENLARGE.words),
                item(Shortcut.REPLAY, pane.is(Pane.Trait.REPLAYING) ? "Back to live" : Shortcut.REPLAY.words),
                item(Shortcut.SNAPSHOT),
                item(Shortcut.CLIP),
                item(Shortcut.SOUND, state.view().listening() ? "Sound off" : "Sound on"),
                new Item("Effects…", "X", () -> popups.picture(state, tile)));
    }

    private List<Item> ofTampering(Optional<String> camera) {
        List<String> tampered = state.tamperedCameras();
        Item check = new Item("Check the tampering…", "Tab", true, camera.isPresent(), () -> popups.tampering(state));
        return camera.filter(tampered::contains)
                .map(name -> List.of(
                        check,
                        new Item("Accept the present view", "", () -> popups.choose(new Command.AcceptView(name)))))
                .orElse(tampered.isEmpty() ? List.of() : List.of(check));
    }

    private List<Item> ofSteering(ShownTile tile) {
        return List.of(
                popups.item(Shortcut.STEER, tile.is(Pane.Trait.STEERED) ? "End steering" : Shortcut.STEER.words, true),
                new Item("Go to a preset…", "V", () -> popups.presets(state, tile)));
    }

    private List<Item> ofAlarms(Optional<String> camera) {
        List<Item> items = new ArrayList<>();
        camera.filter(name -> state.alarms().snoozes().stream()
                        .anyMatch(snooze -> snooze.camera().equals(name)))
                .ifPresent(name -> items.add(
                        new Item("End the snooze", "", () -> popups.choose(new Command.Snooze(name, Duration.ZERO)))));
        if (popups.hasAnswered()) {
            items.add(item(Shortcut.UNDO));
            items.add(new Item("Add a note to it…", "J", popups::note));
        }
        return items;
    }

    private List<Item> ofLayouts() {
        List<Item> items = new ArrayList<>();
        ViewSnapshot view = state.view();
        if (view.layouts().size() > 1) {
            items.add(new Item("Choose a layout…", "L", false, true, () -> popups.layouts(state)));
            items.addAll(List.of(item(Shortcut.NEXT_LAYOUT), item(Shortcut.PREVIOUS_LAYOUT)));
        }
        if (view.canTour()) {
            items.add(item(Shortcut.TOUR, view.isTouring() ? "Pause the tour" : "Start the tour"));
        }
        items.add(item(Shortcut.RESET));
        return items;
    }

    private List<Item> ofWall() {
        List<Item> items = new ArrayList<>(List.of(
                new Item("History…", "H", false, true, () -> popups.history(state)),
                new Item(
                        state.shift().guard() == null ? "Sign in…" : "Take over or sign out…",
                        "Ctrl+L",
                        popups::signIn),
                item(Shortcut.CHIME, state.alarms().chimes() ? "Alarm chime off" : "Alarm chime on"),
                item(Shortcut.ACTIVITY_BOXES),
                item(Shortcut.STATISTICS),
                item(Shortcut.CLOCK),
                new Item("Help", "F1", () -> popups.help(state))));
        if (!state.kiosk()) {
            items.addAll(List.of(item(Shortcut.FULLSCREEN), popups.item(Shortcut.QUIT, Shortcut.QUIT.words, true)));
        }
        return items;
    }

    private Item item(Shortcut shortcut) {
        return item(shortcut, shortcut.words);
    }

    private Item item(Shortcut shortcut, String words) {
        return popups.item(shortcut, words, false);
    }
}
