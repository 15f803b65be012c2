package dev.camwall.renderer.screen;

import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.MapTarget;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.map.Viewpoint;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.TestScreen.Shot;
import dev.camwall.renderer.site.Ground;
import dev.camwall.renderer.site.content.Bounds;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** A headless screen with a live tile at its left edge, and a map that is off the screen's corner. */
final class MapWall implements AutoCloseable {
    static final Size SIZE = new Size(560, 320);
    static final Rect LIVE = new Rect(0, 0, 64, 36);

    final TestScreen wall;
    final TestScreen.Source camera;
    final MapTarget target;
    Rect bounds = new Rect(70, 6, 480, 300);
    Viewpoint viewpoint = Viewpoint.of(ViewAngle.TOP);
    List<Marker> markers = List.of();
    boolean editing;
    double pulse;
    private Ground ground;

    /** Takes ownership of the ground. */
    MapWall(RenderPath path, Ground ground) {
        wall = new TestScreen(path, SIZE.width(), SIZE.height());
        camera = wall.new Source();
        target = wall.screen.newMapTarget();
        this.ground = ground;
    }

    /** Its cone is too short to be seen. */
    static Marker marker(String name, double x, double y, double z, Marker.State state) {
        return new Marker(name, new SitePoint(x, y, z), 0, 0, 60, 0.01, state, false, false);
    }

    void replace(Ground other) {
        ground.close();
        ground = other;
    }

    MapTile tile() {
        return new MapTile(target, bounds, ground, viewpoint, markers, editing, pulse);
    }

    Bounds site() {
        return tile().site().orElseThrow();
    }

    /** In the first part. */
    Point pixel(double x, double y, double z) {
        return viewpoint
                .parts(bounds, site())
                .get(0)
                .pixel(new SitePoint(x, y, z))
                .orElseThrow();
    }

    static int at(Shot shot, Point pixel) {
        return shot.at((int) pixel.x(), (int) pixel.y());
    }

    Shot show() {
        post(List.of(tile()));
        return wall.shoot();
    }

    Shot hide() {
        post(List.of());
        return wall.shoot();
    }

    void post(List<MapTile> maps) {
        Tile live = new Tile(camera.target, Tile.Layer.WALL, LIVE, camera.projection, camera.treatment, camera.caption);
        wall.screen.show(new Scene(SIZE, List.of(live), maps, wall.panels, "", wall.pulse, false));
    }

    Pick pick(Point pixel) {
        return pick((int) pixel.x(), (int) pixel.y());
    }

    Pick pick(int x, int y) {
        return target.pick(x, y).orTimeout(20, TimeUnit.SECONDS).join();
    }

    /** After a frame of the live tile alone. */
    <T> T onRenderThread(Supplier<T> errand) {
        CompletableFuture<T> result = new CompletableFuture<>();
        wall.onRenderThread = () -> {
            wall.onRenderThread = () -> {};
            result.complete(errand.get());
        };
        camera.sendGrey(64, 36, (x, y) -> 120);
        return result.orTimeout(20, TimeUnit.SECONDS).join();
    }

    /** Render thread. Has the context call one function of its driver in the place of another. */
    static boolean divert(ToLongFunction<GLCapabilities> function, ToLongFunction<GLCapabilities> instead) {
        GLCapabilities context = GL.getCapabilities();
        PointerBuffer functions = context.getAddressBuffer();
        for (int i = 0; i < functions.limit(); i++) {
            if (functions.get(i) == function.applyAsLong(context)) {
                functions.put(i, instead.applyAsLong(context));
            }
        }
        return true;
    }

    @Override
    public void close() {
        wall.close();
        ground.close();
    }
}
