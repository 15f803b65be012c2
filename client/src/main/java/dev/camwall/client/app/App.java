package dev.camwall.client.app;

import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.finding.FindingRoutes;
import dev.camwall.client.api.http.HttpServer;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.api.metrics.Stats;
import dev.camwall.client.api.metrics.WallMetrics;
import dev.camwall.client.api.security.HttpsRoutes;
import dev.camwall.client.api.security.OwnPasswordRoute;
import dev.camwall.client.api.setup.ConfigEditor;
import dev.camwall.client.api.setup.ConfigRoutes;
import dev.camwall.client.api.setup.PlanRoutes;
import dev.camwall.client.api.setup.PlanStore;
import dev.camwall.client.api.setup.SchemaRoute;
import dev.camwall.client.api.setup.VersionRoutes;
import dev.camwall.client.api.setup.WallFileStore;
import dev.camwall.client.app.store.HistoryPaths;
import dev.camwall.client.app.store.Store;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.source.PushedSources;
import dev.camwall.client.camera.source.Sources;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.wall.Duty;
import dev.camwall.client.wall.ThreadMonitor;
import dev.camwall.client.wall.Wall;
import dev.camwall.client.wall.WallPorts;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.demux.DemuxSource;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.decoder.frame.VaapiTransfers;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.hardware.DeviceSelection;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.base.Progress;
import dev.camwall.media.picture.Gpu;
import dev.camwall.media.picture.Still;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.screen.GlDriver;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.ScreenOptions;
import dev.camwall.renderer.screen.Screens;
import dev.camwall.renderer.upload.CudaShrinker;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run: the one place that opens its parts and joins them. The main thread opens, serves and closes it. */
public final class App implements AutoCloseable {
    /** Where a configuration came from, to read it again. */
    public record ConfigSource(Path file, ConfigLoader loader) {}

    private static final Logger LOG = LoggerFactory.getLogger(App.class);
    private static final int CORES_FOR_EACH_NETWORK_LOOP = 8;
    /** A process that lives on would keep whatever a hurried close left behind. */
    private static final Duration EMBEDDED_PATIENCE = Duration.ofSeconds(10);

    private static final Duration USUAL_PATIENCE = Duration.ofMillis(500);
    private static final long PICTURE_SECONDS = 3;

    private final CloseStack parts;
    /** Those that need more than the wall. */
    private final List<Route> routes = new ArrayList<>();

    private final NanoClock clock;
    private final WallMetrics metrics = new WallMetrics();
    private final Accounts accounts;
    private final HttpListening http;
    private final Screens screens;
    private final Wall wall;
    private final Watchdog watchdog;
    private final ThreadMonitor threads;
    private final Store store;

    private final CombinedConfig lineup;
    private final GlDriver driver;
    private final Backend decoder;
    private final VaapiTransfers transfers;
    private final @Nullable ConfigEditor editor;
    private final boolean embedded;
    private final CompletableFuture<Void> abandoned = new CompletableFuture<>();
    private volatile boolean givenUp;
    private volatile @Nullable Reloader reloader;

    private App(WallConfig config, @Nullable ConfigSource source, RunOptions options, NanoClock clock, CloseStack parts)
            throws Failure {
        this.parts = parts;
        this.clock = clock;
        embedded = options.embedded();
        threads = new ThreadMonitor(clock);
        Duration patience = embedded ? EMBEDDED_PATIENCE : USUAL_PATIENCE;
        // One thread loads all native libraries. Before Java 18, two that do so at once can deadlock (JDK-8266310).
        screens = parts.add(new Screens(options.windows().headless(), clock), open -> open.close(patience));
        Screen screen = screens.open(options.windows().ofFirst(config), metrics.ofScreen(1));

        accounts = parts.add(new Accounts(config, clock, Clock.systemUTC()));
        Optional<HistoryPaths> paths = historyPaths(config, embedded ? null : source);
        http = parts.add(new HttpListening(
                config.http(),
                accounts,
                options,
                paths.map(HistoryPaths::certificate).orElse(null)));
        int loops = 1 + (Runtime.getRuntime().availableProcessors() - 1) / CORES_FOR_EACH_NETWORK_LOOP;
        Network network = parts.add(new Network(loops, clock));
        PushedSources pushed = parts.add(new PushedSources(network));
        Sources sources = parts.add(new Sources(network, pushed::of));
        store = parts.add(openStore(config, paths.orElse(null), threads));
        http.server()
                .flatMap(server ->
                        paths.map(kept -> kept.sessions(server.address().port())))
                .ifPresent(accounts::keepSessionsIn);

        // Spares the first key frame the loading of the decoder's classes.
        Decoders.software().open(Codec.H264).close();
        if (embedded) {
            DemuxSource.load();
        }
        Decoders decoders =
                parts.add(openDecoders(options.decoder(), screen.driver().gpu()));
        driver = screen.driver();
        decoder = decoders.backend();
        decoders.proveTransfers(screen::tryImport);
        transfers = decoders.transfers();
        metrics.watch(transfers);
        CudaShrinker shrinker = parts.add(new CudaShrinker(Thumbnails.WIDTH, Thumbnails.HEIGHT));
        DecodePools workers = parts.add(DecodePools.start(decoders.backend(), clock));
        RingMemory ringMemory = new RingMemory(
                config.operator().replayLength(), config.operator().replayBytes());
        Decoding decoding = new Decoding(decoders, shrinker, workers, network.loops(), clock, metrics);
        MqttConnector mqtt = new MqttConnector(clock, metrics.mqttRefusals());
        WallPorts ports = new WallPorts(
                new OpenWindows(screen),
                options.windows(),
                sources,
                new RunningCamera.Surroundings(decoding, ringMemory, metrics::onLatency),
                threads,
                Clock.system(ZoneId.systemDefault()),
                () -> Optional.ofNullable(reloader)
                        .orElseThrow(() -> Refusal.impossible("this wall has no file"))
                        .reloadSoon(),
                source == null || embedded ? null : (admin, change) -> editor().saveViews(admin, change),
                store.journal(),
                accounts::signIn,
                mqtt::tellGroups,
                metrics::onRound);
        wall = parts.add(new Wall(config, store.first(), store.lastRun(), ports), open -> open.close(patience));
        wall.start();
        lineup = new CombinedConfig(config, wall, pushed);
        metrics.watch(wall, ringMemory, mqtt::connected, clock);

        metrics.watch(screen.driver(), screens.textures(), decoders.backend(), Version.NUMBER);
        LOG.info(
                "camwall {} at {}: decoder {}, renderer {} on {} (OpenGL {})",
                Version.NUMBER,
                screen.viewport().size(),
                decoders.backend().id(),
                screen.driver().path().id(),
                screen.driver().name(),
                screen.driver().version());
        watchdog = new Watchdog(threads::runningUntilNanos, new Rescue());
        threads.watch(Duty.WATCHDOG, Progress.ofCounter(watchdog::checks));
        network.loops().forEach(loop -> threads.watch(Duty.NETWORK, Progress.ofEcho(loop)));
        threads.watch(Duty.DECODING, Progress.ofEcho(workers.firstInLine()));
        threads.watch(Duty.DECODING, workers::canWork);
        threads.watch(Duty.ONVIF, Progress.ofEcho(sources.onvifThread()));
        threads.watch(Duty.MQTT, parts.add(mqtt));
        store.takeMasksFrom(wall::masks);
        store.follow(wall::snapshot, config.operator().historyKeep());
        threads.watch(Duty.HISTORY, Progress.ofEcho(store.thread()));

        routes.add(SchemaRoute.route());
        mqtt.configure(config.mqtt(), wall, threads.troubles());
        WallFileStore file = source == null || embedded
                ? null
                : new WallFileStore(source.file(), paths.orElseThrow().versions(), Clock.systemUTC());
        if (source != null) {
            OutsideEdits edits = new OutsideEdits(config, wall, file);
            reloader = parts.add(
                    new Reloader(source, config, lineup, wall, metrics, threads, accounts, http, edits, next -> {
                        mqtt.configure(next.mqtt(), wall, threads.troubles());
                        store.keepFor(next.operator().historyKeep());
                    }));
        }
        editor = source == null || file == null || reloader == null
                ? null
                : parts.add(
                        new ConfigEditor(file, source.loader(), new EditedWall(wall, reloader, file::isAsLastSaved)));
        routes.addAll(new ConfigRoutes(this::editor).all());
        routes.addAll(new VersionRoutes(this::editor, lineup::filed).all());
        PlanStore plans = file == null ? null : new PlanStore(file.file());
        routes.addAll(parts.add(new PlanRoutes(plans, lineup::map)).all());
        routes.addAll(parts.add(new FindingRoutes(this::editor, lineup::cameras, network, clock))
                .all());
        routes.addAll(new HttpsRoutes(this::editor, http, accounts).all());
        routes.add(new OwnPasswordRoute(this::editor, accounts).route());
    }

    /** In the file that the configuration names, or else in the usual one for its file, if it has a file. */
    private static Optional<HistoryPaths> historyPaths(WallConfig config, @Nullable ConfigSource source) {
        String wall = Optional.ofNullable(config.mqtt()).map(MqttConfig::wall).orElse("");
        return Optional.ofNullable(config.operator().historyFile())
                .map(HistoryPaths::named)
                .or(() -> Optional.ofNullable(source).map(from -> HistoryPaths.usual(from.file(), wall)));
    }

    private static Store openStore(WallConfig config, @Nullable HistoryPaths paths, ThreadMonitor threads)
            throws Failure {
        try {
            return Store.open(paths, config.operator().evidenceFolder(), threads.troubles());
        } catch (IOException noSqlite) {
            throw new Failure(noSqlite);
        }
    }

    /** The source is null for a wall that has no file to follow. */
    public static App open(WallConfig config, @Nullable ConfigSource source, RunOptions options, NanoClock clock)
            throws Failure {
        CloseStack parts = new CloseStack();
        try {
            App app = new App(config, source, options, clock, parts);
            app.watchdog.start();
            app.http.serve(app.wall, app.metrics::scrape, app.routes, app.threads);
            return app;
        } catch (GlException unusable) {
            parts.close();
            throw new Failure(unusable);
        } catch (Failure | RuntimeException | Error failed) {
            parts.close();
            throw failed;
        }
    }

    private static Decoders openDecoders(@Nullable Backend wanted, Gpu screen) throws Failure {
        Backend named = Objects.requireNonNullElse(wanted, Backend.SOFTWARE);
        return DeviceSelection.open(wanted, screen)
                .orElseThrow(() ->
                        new Failure("--decoder " + named.id() + " needs " + named.needs() + ", and none answers"));
    }

    /** Throws a {@link Refusal} if the wall has no file, or if its file is an embedding program's. */
    private ConfigEditor editor() {
        return Optional.ofNullable(editor)
                .orElseThrow(() -> Refusal.impossible("this wall has no file of its own to set up"));
    }

    public Wall wall() {
        return wall;
    }

    /** Of the first screen. */
    public GlDriver driver() {
        return driver;
    }

    public Backend decoder() {
        return decoder;
    }

    /** Which ways spare VAAPI's frames a whole copy, and why the others do not. */
    public VaapiTransfers transfers() {
        return transfers;
    }

    /** In Prometheus's text format. */
    public String metrics() {
        return new String(metrics.scrape(), StandardCharsets.UTF_8);
    }

    /** For threads that belong to the process. */
    public ThreadMonitor threads() {
        return threads;
    }

    public CombinedConfig lineup() {
        return lineup;
    }

    /** Completes if the wall is stuck and cannot even close, so that only the process's end will free it. */
    public CompletionStage<Void> abandoned() {
        return abandoned;
    }

    /** All that it serves. */
    List<Route> routes() {
        return http.server().map(HttpServer::routes).orElse(List.of());
    }

    public Accounts accounts() {
        return accounts;
    }

    public Optional<ListenAddress> httpAddress() {
        return http.server().map(HttpServer::address);
    }

    public Stats newStats() {
        return new Stats(metrics, wall::cameras, clock.nanos());
    }

    /** Returns when the window is closed or {@link #stop} is called. */
    public void serve() throws Failure {
        Runnable unwatch = threads.watch(Duty.WINDOWS, Progress.ofEcho(screens));
        boolean inOrder = false;
        try {
            screens.serve();
            inOrder = !givenUp;
        } catch (GlException died) {
            LOG.error("The GL context cannot be built again", died);
            throw new Failure(died);
        } finally {
            unwatch.run();
            if (!inOrder) {
                store.onCrash();
            }
        }
        if (givenUp) {
            throw new Failure("the wall stayed stuck, and "
                    + (embedded ? "has closed" : "exits so that its supervisor can start it again"));
        }
    }

    /** Any thread. */
    public void stop() {
        screens.requestClose();
    }

    /** The first screen as it stands, which the caller closes. Empty if the screen does not answer. */
    public Optional<Still> snapshot() {
        return Optional.ofNullable(wall.screenPicture(1)
                .orTimeout(PICTURE_SECONDS, TimeUnit.SECONDS)
                .exceptionally(none -> null)
                .join());
    }

    @Override
    public void close() {
        if (embedded) {
            // It would take a patient close for a stuck wall.
            watchdog.close();
        }
        parts.close();
        watchdog.close();
    }

    /** The first is open before the wall starts, as it tells which GPU should decode. */
    private final class OpenWindows implements WallPorts.Windows {
        private final Screen first;

        OpenWindows(Screen first) {
            this.first = first;
        }

        @Override
        public SceneOutput open(int number, ScreenOptions options) {
            Screen screen = number == 1 ? first : screens.open(options, metrics.ofScreen(number));
            metrics.watch(number, screen);
            return screen;
        }

        @Override
        public void dismiss(int number, SceneOutput screen) {
            screens.dismiss((Screen) screen);
            metrics.forgetScreen(number);
        }

        @Override
        public void execute(Runnable task) {
            screens.execute(task);
        }

        @Override
        public void keepAwake(boolean on) {
            screens.keepAwake(on);
        }

        @Override
        public void quit() {
            screens.requestClose();
        }
    }

    private final class Rescue implements Watchdog.Listener {
        @Override
        public void onStuck() {
            threads.onSeenStuck();
            LOG.error(
                    "The wall has stopped.\n{}",
                    Stream.of("render", "wall", "net", "decode", "hwdec")
                            .flatMap(name -> Thread.getAllStackTraces().keySet().stream()
                                    .filter(thread -> thread.getName().startsWith("camwall-" + name)))
                            .map(ThreadMonitor::stackOf)
                            .collect(Collectors.joining("\n")));
        }

        @Override
        public void onRecovered() {
            LOG.warn("The wall is drawing again");
        }

        @Override
        public void onGiveUp() {
            givenUp = true;
            // The main thread may be stuck too, and the cameras should still get their TEARDOWN.
            wall.close(USUAL_PATIENCE);
            stop();
        }

        @Override
        public void onStillRunning() {
            abandoned.complete(null);
        }
    }
}
