package dev.camwall.client.app;

import dev.camwall.client.engine.Devices;
import dev.camwall.client.http.HttpServer;
import dev.camwall.client.metrics.Stats;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.store.Store;
import dev.camwall.client.store.Stored;
import dev.camwall.client.wall.Stacks;
import dev.camwall.client.wall.Wall;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.Screens;
import dev.camwall.renderer.upload.Gpu;
import io.netty.handler.ssl.SslContext;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running wall with all its parts. The main thread opens, serves and closes it. */
public final class App implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(App.class);
    private static final int CORES_FOR_EACH_NETWORK_LOOP = 8;

    private final Parts parts;
    private final NanoClock clock;
    private final WallMetrics metrics = new WallMetrics();
    private final @Nullable HttpServer http;
    private final Screens screens;
    private final Wall wall;
    private final Watchdog watchdog;
    private final Front front;
    private volatile boolean givenUp;

    private App(WallConfig config, @Nullable Source source, RunOptions options, NanoClock clock, Parts parts)
            throws Failure {
        this.parts = parts;
        this.clock = clock;
        // One thread loads all native libraries. Before Java 18, two that do so at once can deadlock (JDK-8266310).
        screens = parts.add(new Screens(options.windows().headless(), clock));
        Screen screen = screens.open(options.windows().ofFirst(config), metrics.ofScreen(1));

        http = listen(config.http(), options.listen(), parts);
        int loops = 1 + (Runtime.getRuntime().availableProcessors() - 1) / CORES_FOR_EACH_NETWORK_LOOP;
        Network network = parts.add(new Network(loops, clock));
        Optional<Store> store = Optional.ofNullable(source)
                .flatMap(from -> Store.open(historyFile(config, from)))
                .map(parts::add);
        // Spares the first key frame the loading of the decoder's classes.
        Decoders.software().open(Codec.H264).close();
        Decoders decoders =
                parts.add(openDecoders(options.decoder(), screen.driver().gpu()));
        wall = parts.add(new Wall(
                config,
                store.map(Store::first).orElse(Stored.NOTHING),
                new Wall.Fittings(
                        screens,
                        screen,
                        options.windows(),
                        metrics::ofScreen,
                        network,
                        decoders,
                        metrics,
                        clock,
                        Clock.system(ZoneId.systemDefault()))));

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
        front = new Front(wall, metrics, watchdog);
        store.ifPresent(open -> open.follow(wall::situation));
        Messaging messaging = parts.add(new Messaging(front, clock));
        messaging.configure(config.mqtt());
        wall.onAcknowledged(messaging::tellGroups);
        metrics.watch(() -> wall.situation().alarms().open().size(), messaging::connected);
        if (source != null) {
            front.reloadThrough(
                    parts.add(new Reloader(source, config, wall, metrics, next -> messaging.configure(next.mqtt()))));
        }
    }

    private static Path historyFile(WallConfig config, Source source) {
        return Objects.requireNonNullElseGet(
                config.desk().historyFile(),
                () -> Store.usualFile(
                        source.file(),
                        Optional.ofNullable(config.mqtt()).map(MqttConfig::wall).orElse("")));
    }

    /** The source is null for a wall that has no file to follow. */
    public static App open(WallConfig config, @Nullable Source source, RunOptions options, NanoClock clock)
            throws Failure {
        Parts parts = new Parts();
        try {
            App app = new App(config, source, options, clock, parts);
            app.watchdog.start();
            app.startHttp();

            return app;
        } catch (GlException unusable) {
            parts.close();
            throw new Failure(unusable);
        } catch (Failure | RuntimeException failed) {
            parts.close();
            throw failed;
        }
    }

    private static Decoders openDecoders(@Nullable Backend wanted, Gpu screen) throws Failure {
        Backend named = Objects.requireNonNullElse(wanted, Backend.SOFTWARE);
        return Devices.open(wanted, screen)
                .orElseThrow(() ->
                        new Failure("--decoder " + named.id() + " needs " + named.needs() + ", and none answers"));
    }

    /** A wall is more use without its default port than not at all. A port that was chosen has somebody relying on it. */
    private static @Nullable HttpServer listen(HttpConfig config, @Nullable ListenAddress flag, Parts parts)
            throws Failure {
        ListenAddress chosen = flag != null ? flag : config.listen();
        SslContext tls = readTls(config.tls());
        try {
            return parts.add(new HttpServer(chosen != null ? chosen : ListenAddress.DEFAULT, config.token(), tls));
        } catch (IOException busy) {
            if (chosen != null) {
                throw new Failure(busy);
            }
            LOG.warn("No metrics or API, as the wall {}. Choose another port with --listen.", busy.getMessage());
            return null;
        }
    }

    private static @Nullable SslContext readTls(HttpConfig.@Nullable Tls files) throws Failure {
        try {
            return files == null ? null : HttpServer.readTls(files);
        } catch (IOException unusable) {
            throw new Failure(unusable);
        }
    }

    private void startHttp() {
        if (http != null) {
            http.serve(front);
            LOG.info("Listening on {}", http.url());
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
        return front.still(1);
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
