package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.Past;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a screen is in time. A live one is at the present, at speed 1. */
record Position(boolean past, Instant at, double speed) {
    static Position of(ScreenState state) {
        Past past = state.past();
        return past == null
                ? new Position(false, state.now().toInstant(), 1)
                : new Position(true, past.at(), past.speed());
    }

    /** Of the tiles in sight. */
    static List<String> camerasOf(ScreenState state) {
        return names(state.tiles().stream());
    }

    static List<String> pastCamerasOf(ScreenState state) {
        return names(state.tiles().stream().filter(tile -> tile.is(Pane.Trait.REPLAYING)));
    }

    private static List<String> names(Stream<ShownTile> tiles) {
        return tiles.flatMap(tile -> Stream.ofNullable(tile.camera()))
                .distinct()
                .toList();
    }

    /** The tile that has a band of its own: the selected one, or else the first in the past, or else the first. */
    static Optional<ShownTile> leadOf(ScreenState state) {
        return Stream.of(
                        state.with(Pane.Trait.SELECTED).stream(),
                        state.with(Pane.Trait.REPLAYING).stream(),
                        state.tiles().stream())
                .flatMap(tiles -> tiles)
                .filter(tile -> tile.camera() != null)
                .findFirst();
    }
}
