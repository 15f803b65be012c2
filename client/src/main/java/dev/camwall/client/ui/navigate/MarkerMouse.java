package dev.camwall.client.ui.navigate;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.Viewpoint;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the mouse does to a map's markers. The render thread says what is under it, so that comes a moment late. */
public final class MarkerMouse {
    /** One press, until its release. */
    private static final class Hold {
        final int x;
        final int y;
        final CompletableFuture<Pick> pick;

        @Nullable
        MarkerDrag drag;

        Hold(int x, int y, CompletableFuture<Pick> pick) {
            this.x = x;
            this.y = y;
            this.pick = pick;
        }
    }

    private final Pointer pointer;
    private final Consumer<Command> out;
    private final Executor wallThread;
    private @Nullable Hold hold;

    public MarkerMouse(Pointer pointer, Consumer<Command> out, Executor wallThread) {
        this.pointer = pointer;
        this.out = out;
        this.wallThread = wallThread;
    }

    /** A double click fills the screen with a marker's camera, or else with the map. */
    public void press(ShownTile tile, MapTile map, boolean second) {
        CompletableFuture<Pick> pick = map.target().pick(pointer.x, pointer.y);
        hold = second ? null : new Hold(pointer.x, pointer.y, pick);
        if (second) {
            answer(
                    pick,
                    found -> out.accept(
                            found instanceof Pick.Camera marker && !map.editing()
                                    ? Command.Show.camera(tile.screen(), marker.name())
                                    : new Command.Enlarge(tile.id(), !tile.is(Pane.Trait.ENLARGED))));
        }
    }

    /** The button has come up where it went down. */
    public void click(int screen, MapTile map) {
        if (hold != null && !map.editing()) {
            answer(hold.pick, found -> {
                if (found instanceof Pick.Camera marker) {
                    out.accept(new Command.CallUp(screen, marker.name()));
                }
            });
        }
    }

    private void answer(CompletableFuture<Pick> pick, Consumer<Pick> action) {
        var unused = pick.thenAcceptAsync(action, wallThread);
    }

    /** Whether the press is on a marker that can be moved, or may yet turn out to be. */
    public boolean holdsMarker(ShownTile tile) {
        MapTile map = tile.map();
        return hold != null && map != null && map.editing() && !(hold.pick.getNow(null) instanceof Pick.Nothing);
    }

    public void letGo() {
        hold = null;
    }

    /** False if the drag is not for a marker, and so may turn the map. */
    public boolean drag(ShownTile tile, ScreenState state) {
        Hold held = hold;
        MapTile map = tile.map();
        MapView view = tile.mapView();
        if (held == null || map == null || view == null || !map.editing()) {
            return false;
        }
        if (!held.pick.isDone()) {
            return true;
        }
        Pick pick = held.pick.join();
        map.site().ifPresent(site -> {
            Viewpoint viewpoint = view.viewpoint();
            if (viewpoint.held() == null && !(pick instanceof Pick.Nothing)) {
                out.accept(new Command.SetMap(tile.id(), view.from(viewpoint.holding(site))));
            }
            Projector part = viewpoint.partAt(tile.bounds(), site, held.x, held.y);
            if (held.drag == null) {
                held.drag = MarkerDrag.of(pick, held.x, held.y, map, part).orElse(null);
            }
            Optional.ofNullable(held.drag)
                    .flatMap(drag -> drag.carriedTo(pointer.x, pointer.y, map, part, state.positions()))
                    .ifPresent(post -> out.accept(new Command.PlaceMarker(view.floor(), post)));
        });
        return !(pick instanceof Pick.Nothing);
    }
}
