package dev.camwall.client.wall;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.handover.Expiry;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.map.MapTarget;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.window.Viewport;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A screen with no window. It takes each tile's frames as the renderer would, when the test has it draw. */
public final class FakeScreen implements SceneOutput, AutoCloseable {
    public boolean takesText;
    public static final Size SIZE = new Size(1600, 800);

    Consumer<Input> operator = input -> {};
    Scene scene = Scene.empty(SIZE);
    Size size = SIZE;
    Pick underPointer = Pick.NOTHING;
    boolean minimised;
    int framesTaken;
    volatile Treatment lastPhotographed;
    volatile TileTarget photoTarget;
    private volatile CompletableFuture<Void> photosMayGo = CompletableFuture.completedFuture(null);
    volatile boolean photosWait;
    volatile boolean photosFail;
    /** What each photo says of itself. */
    volatile Stamp photoStamp = new Stamp(1, 0, 0);

    volatile long photoNanos;

    private final BufferPool buffers = new BufferPool();
    private final Expiry running = new Expiry(() -> {});
    private Set<TileTarget> asked = Set.of();
    private long pulseShown;

    /** Returns whether any tile got a new picture. */
    boolean draw(long nowNanos) {
        pulseShown = scene.pulse();
        boolean news = false;
        for (Tile tile : scene.tiles()) {
            try (Frame frame = !tile.isDrawn() ? null : tile.target().take()) {
                if (frame != null) {
                    tile.target().presented(frame.stamp(), nowNanos);
                    framesTaken++;
                    news = true;
                }
            }
        }
        return news;
    }

    @Override
    public void show(Scene next) {
        scene = next;
        Set<TileTarget> present = next.tiles().stream().map(Tile::target).collect(Collectors.toSet());
        asked.stream().filter(target -> !present.contains(target)).forEach(target -> target.ask(null));
        asked = present;
        present.forEach(target -> target.ask(Treatment.NONE.request(null, Projection.PLAIN, RenderPath.SHADER, false)));
    }

    @Override
    public void onInput(Consumer<Input> consumer) {
        operator = consumer;
    }

    @Override
    public Viewport viewport() {
        return new Viewport(size, 1, minimised, true);
    }

    @Override
    public long pulseShown() {
        return pulseShown;
    }

    @Override
    public String problem() {
        return "";
    }

    @Override
    public TileTarget newTarget(TileListener listener) {
        return new TileTarget(buffers, listener, () -> {});
    }

    @Override
    public MapTarget newMapTarget() {
        return new MapTarget(order -> order.result().complete(underPointer), () -> {});
    }

    @Override
    public Expiry running() {
        return running;
    }

    @Override
    public CompletableFuture<Still> snapshot() {
        return CompletableFuture.completedFuture(FakeCameras.grey(0));
    }

    @Override
    public CompletableFuture<Photo> photograph(
            TileTarget target, Projection projection, Treatment treatment, Size within) {
        lastPhotographed = treatment;
        photoTarget = target;
        if (photosFail) {
            return CompletableFuture.failedFuture(new IllegalStateException("no photo"));
        }
        return photosWait
                ? new CompletableFuture<>()
                : photosMayGo.thenApply(go -> new Photo(FakeCameras.grey(0), photoStamp, photoNanos));
    }

    void holdPhotos() {
        photosMayGo = new CompletableFuture<>();
    }

    void releasePhotos() {
        photosMayGo.complete(null);
    }

    @Override
    public void toggleFullscreen() {}

    @Override
    public void place(String monitor, boolean fullscreen) {}

    @Override
    public void showPointer(boolean shown) {}

    @Override
    public void takeText(boolean on) {
        takesText = on;
    }

    @Override
    public void close() {
        show(Scene.empty(SIZE));
        buffers.close();
    }
}
