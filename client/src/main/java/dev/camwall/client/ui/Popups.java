package dev.camwall.client.ui;

import dev.camwall.client.history.Event;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.View;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Opens the menu, the lists and the help, and keeps the one that is open. */
final class Popups {
    private static final int NARROW = 520;
    private static final int WIDE = 860;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("MM-dd  HH:mm:ss", Locale.ROOT);

    private final Consumer<Command> out;
    private final Notices notices;
    private @Nullable Popup open;

    Popups(Consumer<Command> out, Notices notices) {
        this.out = out;
        this.notices = notices;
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

    void picture(Sight sight, Sight.Spot tile) {
        String camera = tile.pane().camera();
        boolean onTheRight =
                tile.bounds().x() + tile.bounds().right() > sight.screen().width() + 2;
        open = camera == null ? null : new PicturePanel(camera, onTheRight, out, this::close);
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
                "Type part of a camera's name",
                NARROW);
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
                "Type part of a layout's name",
                NARROW);
    }

    void floors(Sight sight, Sight.Spot map) {
        open = Chooser.finder(itemsOf(Outlooks.floors(map, sight)), "Type part of a floor's name", NARROW);
    }

    void views(Sight.Spot tile, int x, int y) {
        open = Chooser.menu(itemsOf(Outlooks.views(tile)), x, y);
    }

    private List<Chooser.Item> itemsOf(List<Outlooks.Choice> choices) {
        return choices.stream()
                .map(choice -> new Chooser.Item(
                        choice.words(), choice.present() ? "✓" : "", false, false, () -> choose(choice.command())))
                .toList();
    }

    /** Of the cameras to put at this pixel of a map. Those that are on no floor yet come first. */
    void place(Sight sight, Sight.Spot map, int x, int y) {
        open = Chooser.finder(
                sight.cameras().stream()
                        .map(camera -> new Chooser.Item(
                                camera.name(),
                                sight.posts().floorOf(camera.name()).orElse(""),
                                false,
                                false,
                                () -> {
                                    close();
                                    MarkerGrip.place(camera.name(), map, x, y, sight.posts())
                                            .ifPresentOrElse(
                                                    out,
                                                    () -> notices.confirm("Point at the floor, once it has loaded"));
                                }))
                        .sorted(Comparator.comparing(item -> !item.note().isEmpty()))
                        .toList(),
                "Type part of a camera's name",
                NARROW);
    }

    /** The digits are the keys that call them while steering. */
    void presets(Sight sight, Pane pane) {
        String camera = pane.camera();
        if (camera == null || !sight.canSteer(pane)) {
            // It is refused, with the reason.
            choose(Command.Action.STEER);
            return;
        }
        List<String> names = sight.mounts().status(camera).presets();
        if (names.isEmpty()) {
            close();
            notices.confirm(camera + " has no presets");
            return;
        }
        open = Chooser.finder(
                IntStream.range(0, names.size())
                        .mapToObj(i -> new Chooser.Item(
                                names.get(i),
                                i < 10 && pane.is(Pane.Trait.STEERED) ? String.valueOf((i + 1) % 10) : "",
                                false,
                                false,
                                () -> choose(new Command.GoTo(camera, names.get(i)))))
                        .toList(),
                "Type part of a preset's name",
                NARROW);
    }

    /** The latest first. Choosing a line shows its camera. */
    void history(Sight sight) {
        List<Chooser.Item> items = new ArrayList<>();
        for (Event event : sight.history().events()) {
            String words = TIME.format(event.start().atZone(sight.now().getZone())) + "   " + event.camera() + ": "
                    + Event.oneLine(event.text()) + (event.count() > 1 ? "  ×" + event.count() : "");
            boolean warns = Set.of(Event.Outcome.OPEN, Event.Outcome.MISSED, Event.Outcome.FAILED)
                    .contains(event.outcome());
            items.add(new Chooser.Item(
                    words,
                    Event.idOf(event.kind()) + ", " + Event.idOf(event.outcome()),
                    warns,
                    false,
                    () -> choose(new Command.ShowCamera(event.camera()))));
        }
        Collections.reverse(items);
        open = Chooser.finder(items, "Alarms, outages and clips. Type to search.", WIDE);
    }

    /** For the tile, which is the selected one, if there is one. */
    void menu(Sight sight, Optional<Sight.Spot> tile, int x, int y) {
        open = Chooser.menu(new ContextMenu(this, sight).items(tile, x, y), x, y);
    }

    Chooser.Item item(Shortcut shortcut, String words, boolean startsGroup) {
        return new Chooser.Item(words, shortcut.key, false, startsGroup, () -> choose(shortcut.action));
    }

    void choose(Command command) {
        close();
        out.accept(command);
    }
}
