package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.feed.Decoding;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.geometry.Grid;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.Screen;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the cameras, and keeps the screen's scene true to them. */
public final class Wall implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Wall.class);
    private static final long TICK_MILLIS = 100;
    private static final long CLOSE_MILLIS = 500;
    private static final int MAX_HARDWARE_WORKERS = 32;

    private final Screen screen;
    private final NanoClock clock;
    private final DecodePool pool;
    private final List<Camera> cameras;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-wall", true));
    private Scene scene = Scene.EMPTY;

    /** Borrows its parts, which must outlive it. */
    public Wall(
            List<CameraConfig> configs,
            Screen screen,
            Network network,
            Decoders decoders,
            WallMetrics metrics,
            NanoClock clock) {
        this.screen = screen;
        this.clock = clock;
        pool = new DecodePool(workerCount(decoders.backend()));
        Decoding decoding = new Decoding(decoders, pool, clock, metrics);
        Sources sources = new Sources(network);
        cameras = configs.stream()
                .map(config -> new Camera(config, sources.of(config), screen, decoding, metrics::onLatency))
                .toList();
        var unused = thread.scheduleWithFixedDelay(this::tick, 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
        cameras.forEach(metrics::watch);
    }

    /** A worker mostly waits for NVDEC, so more of them than cores keep its engines busy. */
    private static int workerCount(Backend backend) {
        int cores = Runtime.getRuntime().availableProcessors();
        return backend == Backend.SOFTWARE ? cores : Math.max(cores, Math.min(MAX_HARDWARE_WORKERS, 2 * cores));
    }

    /** In the configuration's order. */
    public List<Camera> cameras() {
        return cameras;
    }

    /** Wall thread. */
    private void tick() {
        try {
            long now = clock.nanos();
            Grid grid = Grid.holding(cameras.size());
            List<Tile> tiles = new ArrayList<>(cameras.size());
            for (Camera camera : cameras) {
                tiles.add(new Tile(camera.target(), grid.cell(tiles.size()), Captions.of(camera.assess(now))));
            }
            Scene next = new Scene(grid, tiles);
            if (!next.equals(scene)) {
                scene = next;
                screen.show(next);
            }
        } catch (RuntimeException bug) {
            // An executor would end the ticks in silence, and the tiles would say "live" for ever.
            LOG.error("Updating the wall failed", bug);
        }
    }

    /** Sends every camera its TEARDOWN and frees the decoders. */
    @Override
    public void close() {
        thread.shutdownNow();
        CompletableFuture.allOf(cameras.stream().map(Camera::close).toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        pool.close();
    }
}
