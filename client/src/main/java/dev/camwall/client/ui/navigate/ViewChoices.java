package dev.camwall.client.ui.navigate;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.TileId;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Projections;
import dev.camwall.config.draft.Snippets;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Dewarp;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The choices that a fisheye tile or a map has, which keys, menus and buttons all offer. */
public final class ViewChoices {
    /** One view or floor. */
    public record Choice(String words, boolean present, Command command) {}

    private ViewChoices() {}

    /** None for an ordinary camera. */
    public static List<Choice> views(ShownTile tile) {
        TileId slot = tile.id();
        MapView map = tile.mapView();
        Dewarp present = tile.projection().dewarp();
        if (map != null) {
            return Stream.of(ViewAngle.values())
                    .map(view -> new Choice(
                            wordsFor(view),
                            view == map.viewpoint().view(),
                            new Command.SetMap(slot, map.from(map.viewpoint().showing(view)))))
                    .toList();
        }
        return present == null
                ? List.of()
                : Stream.of(DewarpKind.values())
                        .map(kind -> {
                            boolean same = kind == present.kind();
                            Fisheye.View view = same ? Projections.viewOf(present) : Fisheye.View.of(kind);
                            return new Choice(
                                    wordsFor(kind),
                                    same,
                                    new Command.SetView(slot, view, Command.SetView.Term.LASTING));
                        })
                        .toList();
    }

    /** None for a camera. */
    public static List<Choice> floors(ShownTile tile, ScreenState state) {
        MapView map = tile.mapView();
        return map == null
                ? List.of()
                : state.positions().floors().stream()
                        .map(floor -> new Choice(
                                floor, floor.equals(map.floor()), new Command.SetMap(tile.id(), map.on(floor))))
                        .toList();
    }

    /** The one after the present one, and after the last the first. */
    public static Optional<Choice> next(List<Choice> choices) {
        return IntStream.range(0, choices.size())
                .filter(i -> choices.get(i).present)
                .mapToObj(i -> choices.get((i + 1) % choices.size()))
                .findFirst();
    }

    /** The tile's own entry, or while its markers are being moved, theirs. Empty for an ordinary camera. */
    public static Optional<Command> copy(ShownTile tile, ScreenState state) {
        MapView map = tile.mapView();
        String camera = tile.camera();
        Dewarp view = tile.projection().dewarp();
        Optional<Layout.Place> span = state.view().grid().spanOf(tile.slot());
        if (map != null) {
            return Optional.of(
                    map.editing()
                            ? copyPosts(map, state)
                            : new Command.Copy(state.number(), Snippets.tile(map.asFiled(), span)));
        }
        return camera == null || view == null
                ? Optional.empty()
                : Optional.of(new Command.Copy(state.number(), Snippets.tile(camera, Projections.viewOf(view), span)));
    }

    public static Command copyPosts(MapView map, ScreenState state) {
        return new Command.Copy(
                state.number(),
                state.positions().on(map.floor()).stream().map(Snippets::post).collect(Collectors.joining()));
    }

    private static String wordsFor(DewarpKind kind) {
        return switch (kind) {
            case ROUND -> "Round picture";
            case VIRTUAL -> "Virtual camera";
            case PANORAMA -> "Panorama";
            case DOUBLE_PANORAMA -> "Double panorama";
            case QUAD -> "Four views";
        };
    }

    private static String wordsFor(ViewAngle view) {
        return switch (view) {
            case PERSPECTIVE -> "3D";
            case TOP -> "Top";
            case FRONT -> "Front";
            case SIDE -> "Side";
            case QUAD -> "All four";
        };
    }
}
