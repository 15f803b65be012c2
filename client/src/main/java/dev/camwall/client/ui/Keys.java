package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.navigate.Orbiting;
import dev.camwall.client.ui.navigate.ViewChoices;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the keyboard does while nothing is open. */
record Keys(Popups popups, Pointer pointer, Actions out) {
    private static final double ZOOM_STEP = 1.5;
    private static final int PAN_STEPS_IN_A_TILE = 8;
    private static final String NO_VIEWS = "Select a fisheye camera or a map first";

    void press(Input.Pressed key, ScreenState screenState) {
        switch (key.key()) {
            case LEFT -> arrow(key, -1, 0, screenState);
            case RIGHT -> arrow(key, 1, 0, screenState);
            case UP -> arrow(key, 0, -1, screenState);
            case DOWN -> arrow(key, 0, 1, screenState);
            case F1 -> popups.help(screenState);
            case MENU -> menu(screenState);
            default -> Shortcut.pressed(key.key()).ifPresent(shortcut -> run(shortcut, key.repeat(), screenState));
        }
    }

    /** A key counts by what it types or, failing that, by its place: so it works on a Greek or a French keyboard. */
    void type(Input.Typed typed, ScreenState screenState) {
        if (!type(Character.toLowerCase(typed.codePoint()), typed.repeat(), screenState)
                && (typed.codePoint() > 'z' || Character.isDigit(typed.onUsKeyboard()))) {
            type(typed.onUsKeyboard(), typed.repeat(), screenState);
        }
    }

    private boolean type(int character, boolean repeat, ScreenState screenState) {
        if (character >= '0' && character <= '9') {
            screenState.view().layouts().stream()
                    .skip(Math.floorMod(character - '1', 10))
                    .findFirst()
                    .map(layout -> Command.Show.layout(screenState.number(), layout))
                    .ifPresent(out);
            return true;
        }
        switch (character) {
            case '?' -> popups.help(screenState);
            case 'f', '/' -> popups.cameras(screenState);
            case 'l' -> popups.layouts(screenState);
            case 'h' -> popups.history(screenState);
            case 'x' -> select(screenState).ifPresent(tile -> popups.picture(screenState, tile));
            case 'v' -> select(screenState).ifPresent(tile -> popups.presets(screenState, tile));
            case 'w' -> chooseNext(select(screenState).map(ViewChoices::views), repeat, NO_VIEWS);
            case 'n' ->
                chooseNext(
                        mapOf(screenState).map(tile -> ViewChoices.floors(tile, screenState)),
                        repeat,
                        "There is no map on this screen");
            case 'y' -> copy(screenState, repeat);
            case 'm' -> menu(screenState);
            case '+', '=' -> zoom(ZOOM_STEP, screenState);
            case '-' -> zoom(1 / ZOOM_STEP, screenState);
            default -> {
                Optional<Shortcut> shortcut = Shortcut.typed(character);
                shortcut.ifPresent(found -> run(found, repeat, screenState));
                return shortcut.isPresent();
            }
        }
        return true;
    }

    private void run(Shortcut shortcut, boolean repeat, ScreenState screenState) {
        if (!repeat || shortcut.repeats()) {
            if (shortcut.needsCamera()) {
                select(screenState);
            }
            out.run(shortcut);
        }
    }

    /** With nothing selected, a key means the tile under a mouse that is in use, or else the first. */
    private Optional<ScreenState.Spot> select(ScreenState screenState) {
        Optional<ScreenState.Spot> tile = screenState
                .with(Pane.Trait.SELECTED)
                .or(() -> screenState.at(pointer.x, pointer.y).filter(any -> pointer.isInUse(screenState.nowNanos())))
                .or(() -> screenState.tiles().stream()
                        .filter(each -> each.pane().camera() != null)
                        .findFirst());
        tile.ifPresent(found -> out.accept(new Command.Select(found.id())));
        return tile;
    }

    /** The selected map, or else the first. */
    private static Optional<ScreenState.Spot> mapOf(ScreenState screenState) {
        return Stream.concat(screenState.with(Pane.Trait.SELECTED).stream(), screenState.tiles().stream())
                .filter(tile -> tile.map() != null)
                .findFirst();
    }

    private void chooseNext(Optional<List<ViewChoices.Choice>> choices, boolean repeat, String ifNone) {
        if (!repeat) {
            Optional<ViewChoices.Choice> next = choices.flatMap(ViewChoices::next);
            next.map(ViewChoices.Choice::command).ifPresent(out);
            out.notices().confirm(next.map(ViewChoices.Choice::words).orElse(ifNone));
        }
    }

    private void copy(ScreenState screenState, boolean repeat) {
        if (!repeat) {
            select(screenState)
                    .flatMap(tile -> ViewChoices.copy(tile, screenState))
                    .ifPresentOrElse(out, () -> out.notices().confirm(NO_VIEWS));
        }
    }

    private void zoom(double times, ScreenState screenState) {
        select(screenState)
                .flatMap(tile ->
                        Orbiting.zoomed(tile, handle(tile).x(), handle(tile).y(), times))
                .ifPresent(out);
    }

    /** Where keys take hold: the middle of the tile, or of its part under the pointer. */
    private Rect handle(ScreenState.Spot tile) {
        Rect part = Orbiting.partAt(tile, pointer.x, pointer.y);
        return new Rect(part.x() + part.width() / 2, part.y() + part.height() / 2, 0, 0);
    }

    private void arrow(Input.Pressed key, int right, int down, ScreenState screenState) {
        if (key.control()) {
            screenState
                    .with(Pane.Trait.SELECTED)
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
            out.accept(new Command.MoveSelection(screenState.number(), right, down, key.shift()));
        }
    }

    private void menu(ScreenState screenState) {
        Optional<ScreenState.Spot> tile = select(screenState);
        Rect at = tile.map(ScreenState.Spot::bounds).orElse(screenState.screen());
        popups.menu(screenState, tile, at.x() + at.width() / 2, at.y() + at.height() / 4);
    }
}
