package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.KeyMeaning;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.navigate.Orbiting;
import dev.camwall.client.ui.navigate.ViewChoices;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.ui.popup.SaveSubject;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.map.MapTile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the keyboard does while nothing is open. */
record Keys(Popups popups, Pointer pointer, Actions out) {
    private static final double ZOOM_STEP = 1.5;
    private static final int PAN_STEPS_IN_A_TILE = 8;

    void press(Input.Pressed key, ScreenState state) {
        switch (key.key()) {
            case LEFT -> arrow(key, -1, 0, state);
            case RIGHT -> arrow(key, 1, 0, state);
            case UP -> arrow(key, 0, -1, state);
            case DOWN -> arrow(key, 0, 1, state);
            case F1 -> popups.help(state);
            case TAB -> popups.tampering(state);
            case L -> popups.signIn();
            case H -> popups.handOver();
            case MENU -> menu(state);
            default -> Shortcut.pressed(key.key()).ifPresent(shortcut -> run(shortcut, key.repeat(), state));
        }
    }

    void type(Input.Typed typed, ScreenState state) {
        int character = KeyMeaning.of(typed);
        boolean repeat = typed.repeat();
        if (KeyMeaning.isDigit(character)) {
            state.view().layouts().stream()
                    .skip(Math.floorMod(character - '1', 10))
                    .findFirst()
                    .map(layout -> Command.Show.layout(state.number(), layout))
                    .ifPresent(out);
            return;
        }
        switch (character) {
            case '?' -> popups.help(state);
            case 'f', '/' -> popups.cameras();
            case 'l' -> popups.layouts();
            case 'h' -> popups.history(state);
            case 'j' -> popups.note();
            case 'x' -> select(state).ifPresent(tile -> popups.picture(state, tile));
            case 'v' -> select(state).ifPresent(tile -> popups.presets(state, tile));
            case 'w' ->
                chooseNext(
                        select(state).map(tile -> ViewChoices.views(tile, state.words())),
                        repeat,
                        state.words().get("desk.notice.no_views"));
            case 'n' ->
                chooseNext(
                        mapOf(state).map(tile -> ViewChoices.floors(tile, state)),
                        repeat,
                        state.words().get("desk.notice.no_map"));
            case 'y' -> save(state, repeat);
            case 'm' -> menu(state);
            case '+', '=' -> zoom(ZOOM_STEP, state);
            case '-' -> zoom(1 / ZOOM_STEP, state);
            default -> Shortcut.typed(character).ifPresent(found -> run(found, repeat, state));
        }
    }

    private void run(Shortcut shortcut, boolean repeat, ScreenState state) {
        if (!repeat || shortcut.repeats()) {
            if (shortcut.needsCamera()) {
                select(state);
            }
            out.run(shortcut);
        }
    }

    /** With nothing selected, a key means the tile under a mouse that is in use, or else the first. */
    private Optional<ShownTile> select(ScreenState state) {
        Optional<ShownTile> tile = state.with(Pane.Trait.SELECTED)
                .or(() -> state.at(pointer.x, pointer.y).filter(any -> pointer.isInUse(state.nowNanos())))
                .or(() -> state.tiles().stream()
                        .filter(each -> each.camera() != null)
                        .findFirst());
        tile.ifPresent(found -> out.accept(new Command.Select(found.id())));
        return tile;
    }

    /** The selected map, or else the first. */
    private static Optional<ShownTile> mapOf(ScreenState state) {
        return Stream.concat(state.with(Pane.Trait.SELECTED).stream(), state.tiles().stream())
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

    /** The markers while they are being moved, and else the layout. */
    private void save(ScreenState state, boolean repeat) {
        if (!repeat) {
            boolean markers = state.maps().stream().anyMatch(MapTile::editing)
                    && !state.positions().moves().isEmpty();
            popups.save(markers ? SaveSubject.markers(state) : SaveSubject.layout(state));
        }
    }

    private void zoom(double times, ScreenState state) {
        select(state)
                .flatMap(tile ->
                        Orbiting.zoomed(tile, handle(tile).x(), handle(tile).y(), times))
                .ifPresent(out);
    }

    /** Where keys take hold: the middle of the tile, or of its part under the pointer. */
    private Rect handle(ShownTile tile) {
        Rect part = Orbiting.partAt(tile, pointer.x, pointer.y);
        return new Rect(part.x() + part.width() / 2, part.y() + part.height() / 2, 0, 0);
    }

    private void arrow(Input.Pressed key, int right, int down, ScreenState state) {
        if (key.control()) {
            state.with(Pane.Trait.SELECTED)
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
            out.accept(new Command.MoveSelection(state.number(), right, down, key.shift()));
        }
    }

    private void menu(ScreenState state) {
        Optional<ShownTile> tile = select(state);
        Rect at = tile.map(ShownTile::bounds).orElse(state.screen());
        popups.menu(state, tile, at.x() + at.width() / 2, at.y() + at.height() / 4);
    }
}
