package dev.camwall.client.app;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.http.HttpServer;
import dev.camwall.client.http.WallView;
import dev.camwall.client.metrics.Stats;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.reload.FileWatch;
import dev.camwall.client.wall.Stacks;
import dev.camwall.client.wall.Wall;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.still.Png;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.Screens;
import java.io.IOException;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running wall with all its parts. The main thread opens, serves and closes it. */
public final class App implements WallView, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(App.class);
    private static final int CORES_FOR_EACH_NETWORK_LOOP = 8;
    private static final long SNAPSHOT_MILLIS = 3000;

    private final Parts parts;
    private final NanoClock clock;
    private final WallMetrics metrics = new WallMetrics();
    private final @Nullable HttpServer http;
    private final Screens screens;
    private final Wall wall;
    private final Watchdog watchdog;
    private volatile boolean givenUp;

    private App(WallConfig config, RunOptions options, NanoClock clock, Parts parts) throws Failure {
        this.parts = parts;
        this.clock = clock;
        int loops = 1 + (Runtime.getRuntime().availableProcessors() - 1) / CORES_FOR_EACH_NETWORK_LOOP;
        Network network = parts.add(new Network(loops, clock));
        http = listen(config.http(), options.listen(), network, parts);
        Decoders decoders = parts.add(openDecoders(options.decoder()));
        screens = parts.add(new Screens(options.windows().headless(), clock));
        wall = parts.add(new Wall(
                config,
                new Wall.Fittings(
                        screens,
                        options.windows(),
                        metrics::ofScreen,
                        network,
                        decoders,
                        metrics,
                        clock,
                        Clock.system(ZoneId.systemDefault()))));
        Screen screen = wall.screens().get(0);
        metrics.watch(screen.driver(), screens.textures(), decoders.backend(), Version.NUMBER);
        LOG.info(
                "camwall {} at {}: decoder {}, renderer {} on {} (OpenGL {})",
                Version.NUMBER,
                screen.viewport().size(),
                decoders.backend().id(),
                screen.driver().path().id(),
                screen.driver().name(),
                screen.driver().version());
        // Only the wall's thread moves the mark, and only render threads show it, so it tells of them all.
        watchdog = new Watchdog(
                () -> wall.screens().stream()
                        .mapToLong(Screen::pulseShown)
                        .min()
                        .orElseThrow(),
                wall::canDecode,
                new Rescue());
    }

    /** The source is null for a wall that has no file to follow. */
    public static App open(WallConfig config, @Nullable Source source, RunOptions options, NanoClock clock)
            throws Failure {
        Parts parts = new Parts();
        try {
            App app = new App(config, options, clock, parts);
            app.watchdog.start();
            app.startHttp();
            if (source != null) {
                parts.add(new FileWatch(source.file(), new Reloader(source, config.http(), app.wall, app.metrics)))
                        .start();
            }
            return app;
        } catch (GlException unusable) {
            parts.close();
            throw new Failure(unusable);
        } catch (Failure | RuntimeException failed) {
            parts.close();
            throw failed;
        }
    }

    private static Decoders openDecoders(@Nullable Backend wanted) throws Failure {
        if (wanted == Backend.SOFTWARE) {
            return Decoders.software();
        }
        Optional<Decoders> cuda = Decoders.cuda();
        if (cuda.isEmpty() && wanted == Backend.CUDA) {
            throw new Failure("--decoder cuda needs an NVIDIA GPU and its driver, and none answers");
        }
        return cuda.orElseGet(Decoders::software);
    }

    /** A wall is more use without its default port than not at all. A port that was chosen has somebody relying on it. */
    private static @Nullable HttpServer listen(
            HttpConfig config, @Nullable ListenAddress flag, Network network, Parts parts) throws Failure {
        ListenAddress chosen = flag != null ? flag : config.listen();
        try {
            return parts.add(
                    new HttpServer(chosen != null ? chosen : ListenAddress.DEFAULT, config.token(), network.loops()));
        } catch (IOException busy) {
            if (chosen != null) {
                throw new Failure(busy);
            }
            LOG.warn("No metrics or API, as the wall {}. Choose another port with --listen.", busy.getMessage());
            return null;
        }
    }

    private void startHttp() {
        if (http != null) {
            http.serve(this);
            LOG.info("Listening on http://{}", http.address());
            if (http.servesOnlyMetrics()) {
                LOG.warn("Beyond loopback and with no http.token, only /metrics and /healthz are served");
            }
        }
    }

    public Optional<ListenAddress> httpAddress() {
        return Optional.ofNullable(http).map(HttpServer::address);
    }

    public Stats newStats() {
        return new Stats(metrics, wall::cameras, clock.nanos());
    }

    /** Returns when the window is closed or {@link #stop} is called. */
    public void serve() throws Failure {
        try {
            screens.serve();
        } catch (GlException died) {
            LOG.error("The GL context cannot be built again", died);
            throw new Failure(died);
        }
        if (givenUp) {
            throw new Failure("the wall stayed stuck, and exits so that its supervisor can start it again");
        }
    }

    /** Any thread. */
    public void stop() {
        screens.requestClose();
    }

    /** The first screen as it stands, which the caller closes. Empty if the screen does not answer. */
    public Optional<Still> snapshot() {
        CompletableFuture<Still> still = wall.screens().get(0).snapshot();
        try {
            return Optional.of(
                    still.orTimeout(SNAPSHOT_MILLIS, TimeUnit.MILLISECONDS).join());
        } catch (CompletionException late) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<byte[]> snapshotPng() {
        return snapshot().map(still -> {
            try (still) {
                return Png.encode(still);
            }
        });
    }

    @Override
    public boolean isHealthy() {
        return watchdog.isHealthy();
    }

    @Override
    public List<CameraStatus> cameras() {
        return wall.cameras().stream().map(Camera::status).toList();
    }

    @Override
    public String metrics() {
        return metrics.scrape();
    }

    @Override
    public void close() {
        parts.close();
        watchdog.close();
    }

    private final class Rescue implements Watchdog.Listener {
        @Override
        public void onStuck() {
            LOG.error(
                    "The wall has stopped.\n{}\n{}",
                    wall.screens().stream()
                            .map(screen -> Stacks.of(screen.renderThread()))
                            .collect(Collectors.joining("\n")),
                    Stacks.of(wall.thread()));
        }

        @Override
        public void onRecovered() {
            LOG.warn("The wall is drawing again");
        }

        @Override
        public void onGiveUp() {
            givenUp = true;
            // The main thread may be stuck too, and the cameras should still get their TEARDOWN.
            wall.close();
            stop();
        }

        @Override
        public void onStillRunning() {
            Runtime.getRuntime().halt(1);
        }
    }
}
