package dev.camwall.client.ui;

import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Opens the menu, the lists and the help, and keeps the one that is open. */
final class Popups {
    private final Consumer<Command> out;
    private @Nullable Popup open;

    Popups(Consumer<Command> out) {
        this.out = out;
    }

    @Nullable
    Popup open() {
        return open;
    }

    void close() {
        open = null;
    }

    void help() {
        open = new Help(this::close);
    }

    void cameras(Sight sight) {
        open = Chooser.finder(
                sight.cameras().stream()
                        .map(camera -> new Chooser.Item(
                                camera.name(),
                                camera.state().isDown() ? camera.verdict().cause() : "",
                                true,
                                false,
                                () -> choose(new Command.Put(camera.name()))))
                        .toList(),
                "Type part of a camera's name");
    }

    void layouts(Sight sight) {
        List<String> names = sight.view().layouts();
        open = Chooser.finder(
                IntStream.range(0, names.size())
                        .mapToObj(i -> new Chooser.Item(
                                names.get(i),
                                i < 10 ? String.valueOf((i + 1) % 10) : "",
                                false,
                                false,
                                () -> choose(new Command.ShowLayout(names.get(i)))))
                        .toList(),
                "Type part of a layout's name");
    }

    /** For the tile, which is the selected one, if there is one. */
    void menu(Sight sight, Optional<Sight.Spot> tile, int x, int y) {
        List<Chooser.Item> items = new ArrayList<>();
        Optional<Pane> filled = tile.map(Sight.Spot::pane).filter(pane -> pane.camera() != null);
        filled.ifPresent(pane -> items.addAll(List.of(
                item(
                        Shortcut.ENLARGE,
                        pane.is(Pane.Trait.ENLARGED) ? "Back to the tiles" : Shortcut.ENLARGE.words,
                        false),
                item(Shortcut.REPLAY, pane.is(Pane.Trait.REPLAYING) ? "Back to live" : Shortcut.REPLAY.words, false),
                item(Shortcut.SNAPSHOT, false),
                item(Shortcut.CLIP, false),
                item(Shortcut.SOUND, sight.view().isListening() ? "Sound off" : "Sound on", false))));
        items.add(new Chooser.Item("Find a camera…", "F", false, filled.isPresent(), () -> cameras(sight)));
        filled.ifPresent(pane -> items.add(item(Shortcut.EMPTY_TILE, false)));
        if (sight.view().layouts().size() > 1) {
            items.add(new Chooser.Item("Choose a layout…", "L", false, true, () -> layouts(sight)));
            items.addAll(List.of(item(Shortcut.NEXT_LAYOUT, false), item(Shortcut.PREVIOUS_LAYOUT, false)));
        }
        if (sight.view().canTour()) {
            boolean running = Set.of(View.Touring.RUNNING, View.Touring.HELD)
                    .contains(sight.view().touring());
            items.add(item(Shortcut.TOUR, running ? "Pause the tour" : "Start the tour", false));
        }
        items.addAll(List.of(
                item(Shortcut.RESET, false),
                item(Shortcut.STATISTICS, true),
                item(Shortcut.CLOCK, false),
                new Chooser.Item("Help", "F1", false, false, this::help)));
        if (!sight.kiosk()) {
            items.addAll(List.of(item(Shortcut.FULLSCREEN, false), item(Shortcut.QUIT, true)));
        }
        open = Chooser.menu(items, x, y);
    }

    private Chooser.Item item(Shortcut shortcut, boolean startsGroup) {
        return item(shortcut, shortcut.words, startsGroup);
    }

    private Chooser.Item item(Shortcut shortcut, String words, boolean startsGroup) {
        return new Chooser.Item(words, shortcut.key, false, startsGroup, () -> choose(shortcut.action));
    }

    private void choose(Command command) {
        close();
        out.accept(command);
    }
}
