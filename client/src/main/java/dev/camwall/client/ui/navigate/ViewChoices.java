package dev.camwall.client.ui.navigate;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.TileId;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.Projections;
import dev.camwall.config.model.Fisheye;
import dev.camwall.media.base.Named;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Dewarp;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The choices that a fisheye tile or a map has, which keys, menus and buttons all offer. */
public final class ViewChoices {
    /** One view or floor. */
    public record Choice(String words, boolean present, Command command) {}

    private ViewChoices() {}

    /** None for an ordinary camera. */
    public static List<Choice> views(ShownTile tile, Words words) {
        TileId slot = tile.id();
        MapView map = tile.mapView();
        Dewarp present = tile.projection().dewarp();
        if (map != null) {
            return Stream.of(ViewAngle.values())
                    .map(view -> new Choice(
                            wordsFor(view, words),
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
                                    wordsFor(kind, words),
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
                                floor,
                                floor.equals(map.floor()),
                                new Command.SetMap(
                                        tile.id(),
                                        map.on(floor, state.positions().site()))))
                        .toList();
    }

    /** The one after the present one, and after the last the first. */
    public static Optional<Choice> next(List<Choice> choices) {
        return IntStream.range(0, choices.size())
                .filter(i -> choices.get(i).present)
                .mapToObj(i -> choices.get((i + 1) % choices.size()))
                .findFirst();
    }

    private static String wordsFor(DewarpKind kind, Words words) {
        return words.get("views.fisheye." + Named.idOf(kind));
    }

    private static String wordsFor(ViewAngle view, Words words) {
        return words.get("views.angle." + Named.idOf(view));
    }
}
