package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.decode.Drop;
import dev.camwall.client.load.Load;
import dev.camwall.client.load.MainStreams;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.source.Sources;
import dev.camwall.client.tuning.Demand;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.geometry.Cell;
import dev.camwall.renderer.geometry.Grid;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.window.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the cameras on a thread of its own, and keeps the screen's scene true to them. */
public final class Wall implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Wall.class);
    private static final long TICK_NANOS = 100_000_000;
    private static final int TICKS_FOR_A_PULSE = 4;
    private static final long CLOSE_MILLIS = 500;
    private static final int MAX_HARDWARE_WORKERS = 32;

    private final Screen screen;
    private final NanoClock clock;
    private final DecodePool pool;
    private final List<Camera> cameras;
    private final Load load;
    private final MainStreams mainStreams;
    private final Thread thread = new Thread(this::run, "camwall-wall");
    private final CompletableFuture<Void> camerasClosed = new CompletableFuture<>();
    private volatile boolean closing;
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
        pool = new DecodePool(workerCount(decoders.backend()), clock);
        Sources sources = new Sources(network);
        Camera.Surroundings shared = new Camera.Surroundings(
                screen::newTarget, new Decoding(decoders, pool, network.loops(), clock, metrics), metrics::onLatency);
        cameras = configs.stream()
                .map(config -> new Camera(config, url -> sources.lasting(config, url), shared))
                .toList();
        load = new Load(pool.size(), clock.nanos());
        mainStreams = new MainStreams(cameras.stream().map(Camera::claim).toList(), clock.nanos());
        thread.setDaemon(true);
        thread.start();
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

    public Thread thread() {
        return thread;
    }

    public boolean canDecode() {
        return pool.canWork();
    }

    /** If this thread dies or sticks, the moving mark stops, and the watchdog ends the program. */
    private void run() {
        try {
            for (long tick = 0; !closing; tick++) {
                tick((int) (tick / TICKS_FOR_A_PULSE));
                LockSupport.parkNanos(TICK_NANOS);
            }
        } finally {
            var unused = CompletableFuture.allOf(
                            cameras.stream().map(Camera::close).toArray(CompletableFuture[]::new))
                    .thenRun(() -> camerasClosed.complete(null));
        }
    }

    private void tick(int pulse) {
        long now = clock.nanos();
        pool.replaceStuckWorkers(stuck -> LOG.error("A decode worker is stuck: {}", Stacks.of(stuck)));
        load.update(pool.busyNanos(), framesShed(), now);
        mainStreams.update(load, now);
        Viewport viewport = screen.viewport();
        Grid grid = Grid.holding(cameras.size());
        List<Tile> tiles = new ArrayList<>(cameras.size());
        List<CameraStatus> readings = new ArrayList<>(cameras.size());
        for (Camera camera : cameras) {
            Cell cell = grid.cell(tiles.size());
            Demand demand = viewport.isVisible()
                    ? new Demand(grid.bounds(cell, viewport.size()).size(), false)
                    : Demand.HIDDEN;
            CameraStatus reading = camera.update(demand, now);
            readings.add(reading);
            tiles.add(new Tile(camera.target(), cell, Captions.of(reading)));
        }
        Scene next = new Scene(grid, tiles, Captions.alert(readings), pulse);
        if (!next.equals(scene)) {
            scene = next;
            screen.show(next);
        }
    }

    private long framesShed() {
        return cameras.stream()
                .mapToLong(camera -> camera.tally().dropped(Drop.OVERLOAD))
                .sum();
    }

    /** Sends every camera its TEARDOWN and frees the decoders. Any thread. */
    @Override
    public void close() {
        closing = true;
        LockSupport.unpark(thread);
        camerasClosed
                .copy()
                .completeOnTimeout(null, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        pool.close();
    }
}
