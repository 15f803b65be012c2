package dev.camwall.client.ui;

import dev.camwall.client.site.Posts;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.MapView;
import dev.camwall.config.model.SiteMap;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.map.Viewpoint;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the mouse does to a map's markers. The render thread says what is under it, so that comes a moment late. */
final class MapHand {
    /** The offset is from the pointer to what it holds, which therefore does not jump. */
    private record Grip(String camera, boolean turns, double offsetX, double offsetY) {}

    /** One press, until its release. */
    private static final class Hold {
        final int x;
        final int y;
        final CompletableFuture<Pick> pick;

        @Nullable
        Grip grip;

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

    MapHand(Pointer pointer, Consumer<Command> out, Executor wallThread) {
        this.pointer = pointer;
        this.out = out;
        this.wallThread = wallThread;
    }

    /** A double click fills the screen with a marker's camera, or else with the map. */
    void press(MapTile map, boolean second) {
        CompletableFuture<Pick> pick = map.target().pick(pointer.x, pointer.y);
        hold = second ? null : new Hold(pointer.x, pointer.y, pick);
        if (second) {
            answer(
                    pick,
                    found -> out.accept(
                            found instanceof Pick.Camera marker && !map.editing()
                                    ? new Command.ShowCamera(marker.name())
                                    : Command.Action.ENLARGE));
        }
    }

    /** The button has come up where it went down. */
    void click(MapTile map) {
        if (hold != null && !map.editing()) {
            answer(hold.pick, found -> {
                if (found instanceof Pick.Camera marker) {
                    out.accept(new Command.CallUp(marker.name()));
                }
            });
        }
    }

    private void answer(CompletableFuture<Pick> pick, Consumer<Pick> action) {
        var unused = pick.thenAcceptAsync(action, wallThread);
    }

    void letGo() {
        hold = null;
    }

    /** False if the drag is not for a marker, and so may turn the map. */
    boolean drag(Sight.Spot tile, Sight sight) {
        Hold held = hold;
        MapTile map = tile.map();
        MapView view = tile.pane().map();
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
                out.accept(new Command.SetMap(tile.pane().slot(), view.from(viewpoint.holding(site))));
            }
            var part = viewpoint.partAt(tile.bounds(), site, held.x, held.y);
            Grip grip = held.grip != null ? held.grip : gripOf(pick, held, map, part);
            held.grip = grip;
            if (grip != null) {
                markerOf(grip.camera, map)
                        .flatMap(marker ->
                                sight.posts().of(grip.camera).flatMap(post -> moved(post, marker, grip, part)))
                        .ifPresent(post -> out.accept(new Command.Place(view.floor(), post)));
            }
        });
        return !(pick instanceof Pick.Nothing);
    }

    private static @Nullable Grip gripOf(Pick pick, Hold held, MapTile map, Projector part) {
        boolean turns = pick instanceof Pick.Handle;
        String camera = pick instanceof Pick.Handle handle
                ? handle.name()
                : pick instanceof Pick.Camera marker ? marker.name() : "";
        return markerOf(camera, map)
                .flatMap(marker -> part.pixel(turns ? marker.tip(part.floor()) : marker.position()))
                .map(at -> new Grip(camera, turns, at.x() - held.x, at.y() - held.y))
                .orElse(null);
    }

    /** Stands the camera on the floor under this pixel. Empty if there is none. */
    static Optional<Command> place(String camera, Sight.Spot tile, int x, int y, Posts posts) {
        MapView view = Objects.requireNonNull(tile.pane().map());
        return Objects.requireNonNull(tile.map()).site().flatMap(site -> {
            var part = view.viewpoint().partAt(tile.bounds(), site, x, y);
            return posts.ofAnyOrUsual(camera, part.floor())
                    .flatMap(post -> part.under(x, y, new SitePoint(post.x(), post.y(), post.z()))
                            .map(to -> new Command.Place(view.floor(), post.at(to.x(), to.y(), to.z()))));
        });
    }

    private static Optional<Marker> markerOf(String camera, MapTile map) {
        return map.markers().stream().filter(each -> each.name().equals(camera)).findFirst();
    }

    private Optional<SiteMap.Post> moved(SiteMap.Post post, Marker marker, Grip grip, Projector part) {
        Rect area = part.area();
        double x = Math.max(area.x(), Math.min(area.right(), pointer.x + grip.offsetX));
        double y = Math.max(area.y(), Math.min(area.bottom(), pointer.y + grip.offsetY));
        if (!grip.turns) {
            return part.under(x, y, marker.position()).map(to -> post.at(to.x(), to.y(), to.z()));
        }
        return part.headingTowards(x, y, marker).stream()
                .boxed()
                .findFirst()
                .flatMap(heading -> part.under(x, y, marker.tip(part.floor()))
                        .map(tip -> post.facing(heading, Math.hypot(tip.x() - post.x(), tip.y() - post.y()))));
    }
}
