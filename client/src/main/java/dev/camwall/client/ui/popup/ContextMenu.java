package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.EffectSettings;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.navigate.Orbiting;
import dev.camwall.client.ui.popup.Chooser.Item;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.ViewSnapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows of the menu that a right click, a long press or M opens at this pixel. */
record ContextMenu(Popups popups, ScreenState state, int x, int y) {
    private static final double ZOOM_STEP = 2;
    private static final double LENS_SPEED = 0.5;

    List<Item> items(Optional<ShownTile> tile) {
        Optional<ShownTile> filled = tile.filter(spot -> spot.camera() != null);
        Optional<String> camera = filled.map(ShownTile::camera);
        return Stream.of(
                        new AlarmMenu(popups, state).answers(camera),
                        filled.map(this::ofCamera).orElse(List.of()),
                        tile.map(spot -> new ViewMenu(spot, state, popups, x, y).items())
                                .orElse(List.of()),
                        tile.map(this::ofPicture).orElse(List.of()),
                        filled.filter(spot -> state.canSteer(spot.pane()))
                                .map(this::ofSteering)
                                .orElse(List.of()),
                        ofAnswers(camera),
                        ofTampering(camera),
                        ofLayouts(filled.isPresent()),
                        ofWall())
                .flatMap(ContextMenu::asGroup)
                .toList();
    }

    private static Stream<Item> asGroup(List<Item> items) {
        return Stream.concat(
                items.stream()
                        .limit(1)
                        .map(first -> new Item(first.words(), first.note(), first.warns(), true, first.onChosen())),
                items.stream().skip(1));
    }

    private List<Item> ofCamera(ShownTile tile) {
        return List.of(
                tile.is(Pane.Trait.ENLARGED) ? item(Shortcut.ENLARGE, "desk.menu.tiles") : item(Shortcut.ENLARGE),
                tile.is(Pane.Trait.REPLAYING) ? item(Shortcut.REPLAY, "timeline.back_to_live") : item(Shortcut.REPLAY),
                item(Shortcut.SNAPSHOT),
                item(Shortcut.CLIP),
                item(Shortcut.SOUND, state.view().listening() ? "desk.menu.sound_off" : "desk.menu.sound_on"));
    }

    /** A finger has no wheel. */
    private List<Item> ofPicture(ShownTile tile) {
        List<Item> items = new ArrayList<>();
        int atX = tile.bounds().contains(x, y) ? x : tile.middleX();
        int atY = tile.bounds().contains(x, y) ? y : tile.middleY();
        if (!tile.is(Pane.Trait.STEERED)) {
            Orbiting.zoomed(tile, atX, atY, ZOOM_STEP)
                    .ifPresent(zoom -> items.add(item("desk.menu.zoom_in", "+", zoom)));
            Orbiting.zoomed(tile, atX, atY, 1 / ZOOM_STEP)
                    .filter(any -> Orbiting.takesDrags(tile))
                    .ifPresent(zoom -> items.add(item("desk.menu.zoom_out", "−", zoom)));
        }
        String camera = tile.camera();
        if (camera != null) {
            items.add(item("desk.menu.effects", "X", () -> popups.picture(state, tile)));
            EffectSettings effects = state.pictures().settings(camera);
            if (effects.bypassed() || !effects.words().isEmpty()) {
                items.add(item(Shortcut.ORIGINAL));
            }
        }
        return items;
    }

    private List<Item> ofSteering(ShownTile tile) {
        String camera = Objects.requireNonNull(tile.camera());
        boolean steered = tile.is(Pane.Trait.STEERED);
        List<Item> items = new ArrayList<>(List.of(
                steered ? item(Shortcut.STEER, "desk.menu.end_steering") : item(Shortcut.STEER),
                item("desk.menu.presets", "V", () -> popups.presets(state, tile))));
        if (steered && state.ptzOf(camera).zooms()) {
            items.add(item("desk.menu.lens_in", "+", new Command.Move(camera, 0, 0, LENS_SPEED)));
            items.add(item("desk.menu.lens_out", "−", new Command.Move(camera, 0, 0, -LENS_SPEED)));
        }
        return items;
    }

    private List<Item> ofAnswers(Optional<String> camera) {
        List<Item> items = new ArrayList<>();
        camera.filter(name -> state.alarms().snoozes().stream()
                        .anyMatch(snooze -> snooze.camera().equals(name)))
                .ifPresent(
                        name -> items.add(item("desk.menu.end_snooze", "", new Command.Snooze(name, Duration.ZERO))));
        if (popups.hasAnswered()) {
            items.add(item(Shortcut.UNDO));
            items.add(item("desk.menu.note", "J", popups::note));
        }
        return items;
    }

    private List<Item> ofTampering(Optional<String> camera) {
        List<String> tampered = state.tamperedCameras();
        Item check = new Item(words("desk.menu.check_tampering"), "Tab", true, false, () -> popups.tampering(state));
        return camera.filter(tampered::contains)
                .map(name -> List.of(check, item("desk.menu.accept_view", "", new Command.AcceptView(name))))
                .orElse(tampered.isEmpty() ? List.of() : List.of(check));
    }

    private List<Item> ofLayouts(boolean filled) {
        ViewSnapshot view = state.view();
        List<Item> items = new ArrayList<>(List.of(item("desk.menu.find", "F", popups::cameras)));
        if (filled) {
            items.add(item(Shortcut.EMPTY_TILE));
        }
        items.add(item("desk.menu.layouts", "L", popups::layouts));
        if (view.studying()) {
            items.add(item(Shortcut.BACK));
        }
        items.add(item(Shortcut.RESET));
        return items;
    }

    private List<Item> ofWall() {
        Words words = state.words();
        return List.of(
                popups.item(
                        TimeKey.TIMELINE, words(state.foot() > 0 ? "desk.menu.hide_timeline" : "desk.menu.look_back")),
                popups.item(TimeKey.EXPORT, words("desk.menu.export")),
                item("desk.menu.history", "H", () -> popups.history(state)),
                item("desk.menu.hand_over", words.get("desk.key.control", "key", "H"), popups::handOver),
                item(
                        state.shift().guard() == null ? "desk.menu.sign_in" : "desk.menu.sign_out",
                        words.get("desk.key.control", "key", "L"),
                        popups::signIn),
                item("desk.menu.help", "F1", () -> popups.help(state)),
                item(
                        "desk.menu.more",
                        "",
                        () -> popups.show(
                                Menu.at(more(), x, y), now -> now.view().layouts())));
    }

    /** What a shift seldom needs, or has in the status line. */
    private List<Item> more() {
        ViewSnapshot view = state.view();
        List<Item> layouts = new ArrayList<>();
        if (view.layouts().size() > 1) {
            layouts.addAll(List.of(item(Shortcut.NEXT_LAYOUT), item(Shortcut.PREVIOUS_LAYOUT)));
        }
        if (view.canTour()) {
            layouts.add(item(Shortcut.TOUR, view.isTouring() ? "desk.menu.pause_tour" : "desk.menu.start_tour"));
        }
        List<Item> switches = List.of(
                item(Shortcut.CHIME, state.alarms().chimes() ? "desk.menu.chime_off" : "desk.menu.chime_on"),
                item(Shortcut.ACTIVITY_BOXES),
                item(Shortcut.CLOCK),
                item(Shortcut.STATISTICS));
        List<Item> window = state.kiosk() ? List.of() : List.of(item(Shortcut.FULLSCREEN), item(Shortcut.QUIT));
        return Stream.of(layouts, switches, window)
                .flatMap(ContextMenu::asGroup)
                .toList();
    }

    private String words(String message) {
        return state.words().get(message);
    }

    private Item item(Shortcut shortcut) {
        return popups.item(shortcut, shortcut.words(state.words()));
    }

    private Item item(Shortcut shortcut, String message) {
        return popups.item(shortcut, words(message));
    }

    private Item item(String message, String key, Command command) {
        return item(message, key, () -> popups.choose(command));
    }

    private Item item(String message, String key, Runnable onChosen) {
        return new Item(words(message), key, onChosen);
    }
}
