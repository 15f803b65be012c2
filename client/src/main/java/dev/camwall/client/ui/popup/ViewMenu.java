package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.TileId;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.navigate.ViewChoices;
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
        return ViewChoices.copy(tile, state)
                .map(copy -> List.of(
                        new Item("Fisheye view…", "W", false, true, () -> popups.views(state, tile, x, y)),
                        row("Copy this view as YAML", "Y", false, copy)))
                .orElse(List.of());
    }

    private List<Item> ofMap(MapView map) {
        TileId slot = tile.id();
        List<Item> items = new ArrayList<>(List.of(
                popups.item(
                        Shortcut.ENLARGE,
                        tile.is(Pane.Trait.ENLARGED) ? "Back to the tiles" : Shortcut.ENLARGE.words,
                        false),
                new Item("View…", "W", () -> popups.views(state, tile, x, y)),
                row(
                        "Show the whole floor",
                        "",
                        false,
                        new Command.SetMap(
                                slot, map.from(Viewpoint.of(map.viewpoint().view()))))));
        if (state.positions().floors().size() > 1) {
            items.add(new Item("Floor…", "N", () -> popups.floors(state, tile)));
        }
        // A kiosk's guard must be able to trust where the markers are.
        if (state.kiosk()) {
            return items;
        }
        items.add(row(
                map.editing() ? "Stop moving markers" : "Move markers",
                "",
                true,
                new Command.SetMap(slot, map.editing(!map.editing()))));
        if (map.editing()) {
            items.add(new Item("Put a camera here…", "", () -> popups.place(state, tile, x, y)));
        }
        items.add(row("Copy the markers as YAML", map.editing() ? "Y" : "", false, ViewChoices.copyPosts(map, state)));
        return items;
    }

    private Item row(String words, String key, boolean startsGroup, Command command) {
        return new Item(words, key, false, startsGroup, () -> popups.choose(command));
    }
}
