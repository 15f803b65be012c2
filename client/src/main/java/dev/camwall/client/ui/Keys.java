package dev.camwall.client.ui;

import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What the keyboard does while nothing is open. */
record Keys(Popups popups, Pointer pointer, Notices notices, Consumer<Command> out) {
    private static final double ZOOM_STEP = 1.5;
    private static final int PAN_STEPS_IN_A_TILE = 8;
    private static final String NO_VIEWS = "Select a fisheye camera or a map first";

    void press(Input.Pressed key, Sight sight) {
        switch (key.key()) {
            case LEFT -> arrow(key, -1, 0, sight);
            case RIGHT -> arrow(key, 1, 0, sight);
            case UP -> arrow(key, 0, -1, sight);
            case DOWN -> arrow(key, 0, 1, sight);
            case F1 -> popups.help();
            case MENU -> menu(sight);
            default -> Shortcut.pressed(key.key()).ifPresent(shortcut -> run(shortcut, key.repeat(), sight));
        }
    }

    /** A key counts by what it types or, failing that, by its place: so it works on a Greek or a French keyboard. */
    void type(Input.Typed typed, Sight sight) {
        if (!type(Character.toLowerCase(typed.codePoint()), typed.repeat(), sight)
                && (typed.codePoint() > 'z' || Character.isDigit(typed.onUsKeyboard()))) {
            type(typed.onUsKeyboard(), typed.repeat(), sight);
        }
    }

    private boolean type(int character, boolean repeat, Sight sight) {
        if (character >= '0' && character <= '9') {
            sight.view().layouts().stream()
                    .skip(Math.floorMod(character - '1', 10))
                    .findFirst()
                    .map(Command.ShowLayout::new)
                    .ifPresent(out);
            return true;
        }
        switch (character) {
            case '?' -> popups.help();
            case 'f', '/' -> popups.cameras(sight);
            case 'l' -> popups.layouts(sight);
            case 'h' -> popups.history(sight);
            case 'x' -> select(sight).ifPresent(tile -> popups.picture(sight, tile));
            case 'v' -> select(sight).ifPresent(tile -> popups.presets(sight, tile.pane()));
            case 'w' -> chooseNext(select(sight).map(Outlooks::views), repeat, NO_VIEWS);
            case 'n' ->
                chooseNext(
                        mapOf(sight).map(tile -> Outlooks.floors(tile, sight)),
                        repeat,
                        "There is no map on this screen");
            case 'y' -> copy(sight, repeat);
            case 'm' -> menu(sight);
            case '+', '=' -> zoom(ZOOM_STEP, sight);
            case '-' -> zoom(1 / ZOOM_STEP, sight);
            default -> {
                Optional<Shortcut> shortcut = Shortcut.typed(character);
                shortcut.ifPresent(found -> run(found, repeat, sight));
                return shortcut.isPresent();
            }
        }
        return true;
    }

    private void run(Shortcut shortcut, boolean repeat, Sight sight) {
        if (!repeat || shortcut.repeats()) {
            if (shortcut.needsCamera()) {
                select(sight);
            }
            out.accept(shortcut.action);
        }
    }

    /** With nothing selected, a key means the tile under a mouse that is in use, or else the first. */
    private Optional<Sight.Spot> select(Sight sight) {
        Optional<Sight.Spot> tile = sight.with(Pane.Trait.SELECTED)
                .or(() -> sight.at(pointer.x, pointer.y).filter(any -> pointer.isInUse(sight.nowNanos())))
                .or(() -> sight.tiles().stream()
                        .filter(each -> each.pane().camera() != null)
                        .findFirst());
        tile.ifPresent(found -> out.accept(new Command.Select(found.pane().slot())));
        return tile;
    }

    /** The selected map, or else the first. */
    private static Optional<Sight.Spot> mapOf(Sight sight) {
        return Stream.concat(sight.with(Pane.Trait.SELECTED).stream(), sight.tiles().stream())
                .filter(tile -> tile.map() != null)
                .findFirst();
    }

    private void chooseNext(Optional<List<Outlooks.Choice>> choices, boolean repeat, String ifNone) {
        if (!repeat) {
            Optional<Outlooks.Choice> next = choices.flatMap(Outlooks::next);
            next.map(Outlooks.Choice::command).ifPresent(out);
            notices.confirm(next.map(Outlooks.Choice::words).orElse(ifNone));
        }
    }

    private void copy(Sight sight, boolean repeat) {
        if (!repeat) {
            select(sight)
                    .flatMap(tile -> Outlooks.copy(tile, sight))
                    .ifPresentOrElse(out, () -> notices.confirm(NO_VIEWS));
        }
    }

    private void zoom(double times, Sight sight) {
        select(sight)
                .flatMap(tile ->
                        Orbiting.zoomed(tile, handle(tile).x(), handle(tile).y(), times))
                .ifPresent(out);
    }

    /** Where keys take hold: the middle of the tile, or of its part under the pointer. */
    private Rect handle(Sight.Spot tile) {
        Rect part = Orbiting.partAt(tile, pointer.x, pointer.y);
        return new Rect(part.x() + part.width() / 2, part.y() + part.height() / 2, 0, 0);
    }

    private void arrow(Input.Pressed key, int right, int down, Sight sight) {
        if (key.control()) {
            sight.with(Pane.Trait.SELECTED)
                    .flatMap(tile -> {
                        int across = -right * tile.bounds().width() / PAN_STEPS_IN_A_TILE;
                        int along = -down * tile.bounds().height() / PAN_STEPS_IN_A_TILE;
                        return key.shift()
                                ? Orbiting.slid(
                                        tile, handle(tile).x(), handle(tile).y(), across, along)
                                : Orbiting.dragged(
                                        tile, handle(tile).x(), handle(tile).y(), across, along);
                    })
                    .ifPresent(out);
        } else {
            out.accept(new Command.MoveSelection(right, down, key.shift()));
        }
    }

    private void menu(Sight sight) {
        Optional<Sight.Spot> tile = select(sight);
        Rect at = tile.map(Sight.Spot::bounds).orElse(sight.screen());
        popups.menu(sight, tile, at.x() + at.width() / 2, at.y() + at.height() / 4);
    }
}
