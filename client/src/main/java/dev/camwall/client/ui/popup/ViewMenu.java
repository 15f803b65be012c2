package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.TileId;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.popup.Chooser.Item;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.map.Viewpoint;
import java.util.ArrayList;
import java.util.List;

/** The menu's rows for a fisheye tile or a map. The pixel is where the menu was opened. */
record ViewMenu(ShownTile tile, ScreenState state, Popups popups, int x, int y) {
    /** None for any other tile. */
    List<Item> items() {
        MapView map = tile.mapView();
        if (map != null) {
            return ofMap(map);
        }
        return tile.projection().dewarp() == null
                ? List.of()
                : List.of(
                        new Item(state.words().get("views.menu.fisheye"), "W", () -> popups.views(state, tile, x, y)),
                        saveLayout("Y"));
    }

    /** The layout is where a tile's view is kept. */
    private Item saveLayout(String key) {
        return new Item(state.words().get("views.menu.save_layout"), key, () -> popups.save(SaveSubject.layout(state)));
    }

    private List<Item> ofMap(MapView map) {
        TileId slot = tile.id();
        List<Item> items = new ArrayList<>(List.of(
                popups.item(
                        Shortcut.ENLARGE,
                        tile.is(Pane.Trait.ENLARGED)
                                ? state.words().get("desk.menu.tiles")
                                : Shortcut.ENLARGE.words(state.words())),
                new Item(state.words().get("views.menu.angle"), "W", () -> popups.views(state, tile, x, y)),
                row(
                        state.words().get("views.menu.whole_floor"),
                        "",
                        false,
                        new Command.SetMap(
                                slot, map.from(Viewpoint.of(map.viewpoint().view()))))));
        if (state.positions().floors().size() > 1) {
            items.add(new Item(state.words().get("views.menu.floor"), "N", () -> popups.floors(state, tile)));
        }
        items.add(saveLayout(map.editing() ? "" : "Y"));
        // A kiosk's guard must be able to trust where the markers are.
        if (state.kiosk()) {
            return items;
        }
        items.add(row(
                map.editing()
                        ? state.words().get("views.menu.stop_moving")
                        : state.words().get("views.menu.move_markers"),
                "",
                true,
                new Command.SetMap(slot, map.editing(!map.editing()))));
        if (map.editing()) {
            items.add(new Item(state.words().get("views.menu.place"), "", () -> popups.place(state, tile, x, y)));
        }
        if (!state.positions().moves().isEmpty()) {
            SaveSubject markers = SaveSubject.markers(state);
            items.add(new Item(
                    state.words().get("views.menu.save_markers"),
                    map.editing() ? "Y" : "",
                    () -> popups.save(markers)));
            items.add(row(state.words().get("views.menu.revert_markers"), "", false, markers.revert()));
        }
        return items;
    }

    private Item row(String words, String key, boolean startsGroup, Command command) {
        return new Item(words, key, false, startsGroup, () -> popups.choose(command));
    }
}
