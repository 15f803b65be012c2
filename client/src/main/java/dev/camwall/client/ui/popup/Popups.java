package dev.camwall.client.ui.popup;

import dev.camwall.client.history.Event;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.navigate.MarkerGrip;
import dev.camwall.client.ui.navigate.ViewChoices;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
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
public final class Popups {
    private static final int NARROW = 520;
    private static final int WIDE = 860;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("MM-dd  HH:mm:ss", Locale.ROOT);

    private final Consumer<Command> out;
    private final Notices notices;
    private @Nullable Popup open;

    public Popups(Consumer<Command> out, Notices notices) {
        this.out = out;
        this.notices = notices;
    }

    @Nullable
    public Popup open() {
        return open;
    }

    public void close() {
        open = null;
    }

    public void help() {
        open = new Help(this::close);
    }

    public void picture(ScreenState screenState, ScreenState.Spot tile) {
        String camera = tile.pane().camera();
        boolean onTheRight =
                tile.bounds().x() + tile.bounds().right() > screenState.screen().width() + 2;
        open = camera == null ? null : new PicturePanel(camera, onTheRight, out, this::close);
    }

    public void cameras(ScreenState screenState) {
        open = Chooser.finder(
                screenState.cameras().stream()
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

    public void layouts(ScreenState screenState) {
        List<String> names = screenState.view().layouts();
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

    public void floors(ScreenState screenState, ScreenState.Spot map) {
        open = Chooser.finder(itemsOf(ViewChoices.floors(map, screenState)), "Type part of a floor's name", NARROW);
    }

    public void views(ScreenState.Spot tile, int x, int y) {
        open = Chooser.menu(itemsOf(ViewChoices.views(tile)), x, y);
    }

    private List<Chooser.Item> itemsOf(List<ViewChoices.Choice> choices) {
        return choices.stream()
                .map(choice -> new Chooser.Item(
                        choice.words(), choice.present() ? "✓" : "", false, false, () -> choose(choice.command())))
                .toList();
    }

    /** Of the cameras to put at this pixel of a map. Those that are on no floor yet come first. */
    public void place(ScreenState screenState, ScreenState.Spot map, int x, int y) {
        open = Chooser.finder(
                screenState.cameras().stream()
                        .map(camera -> new Chooser.Item(
                                camera.name(),
                                screenState.posts().floorOf(camera.name()).orElse(""),
                                false,
                                false,
                                () -> {
                                    close();
                                    MarkerGrip.place(camera.name(), map, x, y, screenState.posts())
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
    public void presets(ScreenState screenState, Pane pane) {
        String camera = pane.camera();
        if (camera == null || !screenState.canSteer(pane)) {
            // It is refused, with the reason.
            choose(Command.Action.STEER);
            return;
        }
        List<String> names = screenState.mounts().status(camera).presets();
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
    public void history(ScreenState screenState) {
        List<Chooser.Item> items = new ArrayList<>();
        for (Event event : screenState.history().events()) {
            String words = TIME.format(event.start().atZone(screenState.now().getZone())) + "   " + event.camera()
                    + ": " + Event.oneLine(event.text()) + (event.count() > 1 ? "  ×" + event.count() : "");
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
    public void menu(ScreenState screenState, Optional<ScreenState.Spot> tile, int x, int y) {
        open = Chooser.menu(new ContextMenu(this, screenState).items(tile, x, y), x, y);
    }

    Chooser.Item item(Shortcut shortcut, String words, boolean startsGroup) {
        return new Chooser.Item(words, shortcut.key, false, startsGroup, () -> choose(shortcut.action));
    }

    void choose(Command command) {
        close();
        out.accept(command);
    }
}
