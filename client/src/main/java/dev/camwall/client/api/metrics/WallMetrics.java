package dev.camwall.client.api.metrics;

import dev.camwall.client.api.mqtt.Refusals;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.wall.Wall;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.frame.Libyuv;
import dev.camwall.decoder.frame.VaapiTransfers;
import dev.camwall.decoder.hardware.HardwareFault;
import dev.camwall.media.base.Named;
import dev.camwall.media.base.NanoClock;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.pool.TextureUsage;
import dev.camwall.renderer.screen.GlDriver;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.screen.ScreenListener;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The registry, and the meters of the wall as a whole. Any thread. */
public final class WallMetrics implements Decoding.Listener {
    /** A step of a frame's way that is timed. */
    enum Stage implements Named {
        /** One access unit, with the conversion for its tile. */
        DECODE,
        /** This and the next two are for one wall frame, however many tiles it has. */
        UPLOAD,
        DRAW,
        PRESENT,
        /** What the GPU itself took to draw that frame, by its timer. */
        GPU
    }

    private static final Logger LOG = LoggerFactory.getLogger(WallMetrics.class);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<Stage, Timer> stages = new EnumMap<>(Stage.class);

    private final Timer latency = Timer.builder("camwall.latency")
            .description("From a picture's first byte arriving to its being presented")
            .serviceLevelObjectives(
                    millis(1, 2, 3, 5, 7.5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 120, 200, 300, 500, 1000, 2000, 5000))
            .register(registry);

    private final Timer rounds = Timer.builder("camwall.round")
            .description("Time that the wall's thread takes to read every camera and lay out every screen")
            .serviceLevelObjectives(millis(0.5, 1, 2, 5, 10, 20, 50, 100, 500))
            .register(registry);
    private final Counter fallbacks =
            counter("decoder.fallbacks", "Streams that the hardware decoder refused or failed");
    private final Map<HardwareFault, Counter> faults = new EnumMap<>(HardwareFault.class);
    private final Counter downloads = counter("gpu.downloads", "Frames copied from GPU memory to host memory");
    private final Counter interopFallbacks = counter("interop.fallbacks", "Times that CUDA-GL sharing was given up");

    private volatile boolean reloaded = true;
    private volatile @Nullable CameraMetrics cameras;

    public WallMetrics() {
        gauge("config.last.reload.successful", "0 while the file on disk cannot be used", () -> reloaded ? 1 : 0);
        for (HardwareFault fault : HardwareFault.values()) {
            faults.put(
                    fault,
                    counter(
                            "decoder.faults",
                            "Streams that left the hardware decoder, by cause",
                            "reason",
                            fault.id()));
        }
        for (Stage stage : Stage.values()) {
            stages.put(
                    stage,
                    Timer.builder("camwall.stage")
                            .description("Time in one step of a frame's way")
                            .tag("stage", stage.id())
                            .serviceLevelObjectives(millis(0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64, 250))
                            .register(registry));
        }
    }

    public void watch(GlDriver driver, TextureUsage textures, Backend decoder, String version) {
        gauge(
                "info",
                "The running program",
                () -> 1,
                "version",
                version,
                "decoder",
                decoder.id(),
                "renderer",
                driver.path().id());
        gauge("texture.pool.bytes", "Memory of the textures in use or idle", textures::bytes);
        FunctionCounter.builder("camwall.texture.allocations", textures, TextureUsage::allocations)
                .description("Textures created")
                .register(registry);
    }

    public void watch(VaapiTransfers transfers) {
        for (VaapiTransfers.Way way : VaapiTransfers.Way.values()) {
            FunctionCounter.builder(
                            "camwall.vaapi.fallbacks",
                            transfers,
                            all -> all.problem(way).isPresent() ? 1 : 0)
                    .description("1 once a way to spare VAAPI's frames a whole copy has been switched off")
                    .tag("way", way.id())
                    .register(registry);
        }
        gauge("libyuv.missing", "1 once libyuv was wanted and could not be used", () -> Libyuv.isSwitchedOff() ? 1 : 0);
    }

    public void watch(Wall wall, RingMemory ringMemory, DoubleSupplier mqttConnected, NanoClock clock) {
        cameras = new CameraMetrics(wall, clock);
        gauge(
                "troubles",
                "Faults of the wall itself that its screens are showing",
                () -> wall.troubles().size());
        gauge(
                "alarms.open",
                "Alarms that wait to be acknowledged",
                () -> wall.snapshot().alarms().open().size());
        gauge(
                "alarms.missed",
                "Missed alarms that nobody has read",
                () -> wall.snapshot().alarms().missed());
        gauge(
                "screens.past",
                "Screens that show the past on any of their tiles",
                () -> wall.snapshot().screens().stream()
                        .filter(screen -> screen.past() != null)
                        .count());
        gauge("replay.bytes", "Memory of the frames kept for replay", ringMemory::bytesInUse);
        gauge("mqtt.connected", "1 while connected to the broker; NaN with none", mqttConnected::getAsDouble);
    }

    /** Returns what counts one. Any thread may call that. */
    public Consumer<Refusals.Kind> mqttRefusals() {
        Function<Refusals.Kind, Counter> counter = kind -> Counter.builder("camwall.mqtt.refused")
                .description("Messages and subscriptions that the broker refused")
                .tag("request", Named.idOf(kind))
                .register(registry);
        EnumSet.allOf(Refusals.Kind.class).forEach(kind -> counter.apply(kind).increment(0));
        return kind -> counter.apply(kind).increment();
    }

    private void gauge(String name, String description, Supplier<Number> value, String... tags) {
        Gauge.builder("camwall." + name, value)
                .description(description)
                .tags(tags)
                .register(registry);
    }

    public void watch(int number, SceneOutput screen) {
        gauge(
                "screen.connected",
                "0 while the screen's monitor is unplugged",
                () -> screen.viewport().connected() ? 1 : 0,
                "screen",
                String.valueOf(number));
    }

    public void forgetScreen(int number) {
        registry.getMeters().stream()
                .filter(meter -> String.valueOf(number).equals(meter.getId().getTag("screen")))
                .forEach(registry::remove);
    }

    public void onReload(boolean successful) {
        reloaded = successful;
    }

    /** Screens are numbered from 1. */
    public ScreenListener ofScreen(int number) {
        return new ScreenMeters(String.valueOf(number));
    }

    /** In Prometheus's text format, as UTF-8. */
    public byte[] scrape() {
        try (Exposition out = new Exposition()) {
            out.lines(registry.scrape());
            Optional.ofNullable(cameras).ifPresent(all -> all.writeTo(out));
            return out.bytes();
        }
    }

    public void onRound(long nanos) {
        rounds.record(nanos, TimeUnit.NANOSECONDS);
    }

    public void onLatency(long nanos) {
        latency.record(nanos, TimeUnit.NANOSECONDS);
    }

    @Override
    public void onDecoded(long nanos) {
        stage(Stage.DECODE).record(nanos, TimeUnit.NANOSECONDS);
    }

    @Override
    public void onFallback(HardwareFault fault) {
        Objects.requireNonNull(faults.get(fault)).increment();
        fallbacks.increment();
    }

    @Override
    public void onDownload() {
        downloads.increment();
    }

    private final class ScreenMeters implements ScreenListener {
        private final Counter tilesDrawn;
        private final Counter presents;
        private final Counter rebuilds;
        private final Counter presentFallbacks;

        ScreenMeters(String screen) {
            tilesDrawn = counter("tiles.drawn", "Tiles drawn", "screen", screen);
            presents = counter("presents", "Wall frames presented", "screen", screen);
            rebuilds = counter("context.rebuilds", "GL contexts lost and built again", "screen", screen);
            presentFallbacks = counter(
                    "present.fallbacks",
                    "Times that the X server could not read pictures from shared memory",
                    "screen",
                    screen);
        }

        @Override
        public void onPresent(int tiles, long uploadNanos, long drawNanos, long presentNanos) {
            tilesDrawn.increment(tiles);
            presents.increment();
            stage(Stage.UPLOAD).record(uploadNanos, TimeUnit.NANOSECONDS);
            stage(Stage.DRAW).record(drawNanos, TimeUnit.NANOSECONDS);
            stage(Stage.PRESENT).record(presentNanos, TimeUnit.NANOSECONDS);
        }

        @Override
        public void onGpuTime(long nanos) {
            stage(Stage.GPU).record(nanos, TimeUnit.NANOSECONDS);
        }

        @Override
        public void onInteropFailed(String why) {
            LOG.warn("CUDA frames cannot be shared with OpenGL, so they pass through host memory: {}", why);
            interopFallbacks.increment();
        }

        @Override
        public void onSharedPresentFailed(String why) {
            LOG.info("Pictures reach the X server through OpenGL, which takes more CPU than shared memory: {}", why);
            presentFallbacks.increment();
        }

        @Override
        public void onRebuilt(GlException why) {
            LOG.warn("The GL context was lost, and has been built again", why);
            rebuilds.increment();
        }
    }

    double downloads() {
        return downloads.count();
    }

    Timer stage(Stage stage) {
        return Objects.requireNonNull(stages.get(stage));
    }

    Timer latency() {
        return latency;
    }

    private Counter counter(String name, String description, String... tags) {
        return Counter.builder("camwall." + name)
                .description(description)
                .tags(tags)
                .register(registry);
    }

    private static Duration[] millis(double... bounds) {
        return DoubleStream.of(bounds)
                .mapToObj(bound -> Duration.ofNanos(Math.round(bound * 1e6)))
                .toArray(Duration[]::new);
    }
}
