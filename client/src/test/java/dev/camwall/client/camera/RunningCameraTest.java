package dev.camwall.client.camera;

import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.api.metrics.WallMetrics;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.hardware.HardwareCapacity;
import dev.camwall.decoder.hardware.HardwareFault;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.retry.ReconnectingSource;
import dev.camwall.protocol.rtsp.RtspSource;
import dev.camwall.protocol.rtsp.TrackKind;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.ScreenOptions;
import dev.camwall.renderer.screen.Screens;
import dev.camwall.renderer.upload.CudaShrinker;
import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.bytedeco.ffmpeg.global.avutil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Real cameras, decoders and GL, with the test as the wall's thread so that it can skip the long waits. */
class RunningCameraTest implements Decoding.Listener {
    private static final Size TILE = new Size(160, 90);

    private final AtomicLong skipped = new AtomicLong();
    private final NanoClock clock = () -> System.nanoTime() + skipped.get();
    private final WallMetrics metrics = new WallMetrics();
    private final Network network = new Network(1, NanoClock.SYSTEM);
    private final DecodePool pool = new DecodePool("test", 1, clock);
    private final DecodePools workers =
            new DecodePools(pool, new DecodePool("test-hardware", 1, clock), new HardwareCapacity());
    private Decoders decoders = Decoders.software();
    private final Screens screens = new Screens(true, NanoClock.SYSTEM);
    private final Screen screen =
            screens.open(new ScreenOptions(null, false, new Size(320, 90), null), metrics.ofScreen(1));
    private final Map<RunningCamera, CameraTarget> seats = new LinkedHashMap<>();
    private final List<RunningCamera> cameras = new ArrayList<>();
    private final Semaphore decoderGate = new Semaphore(0);
    private volatile boolean decoderSticks;
    private Simulator simulator;

    @BeforeEach
    void start() throws Exception {
        List<CameraSpec> specs = List.of(
                CameraSpec.testCard("A", 0xC83232).withSize(128, 72),
                CameraSpec.testCard("B", 0x3250D2).withSize(128, 72));
        simulator = Simulator.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), specs);
    }

    @AfterEach
    void stop() {
        decoderGate.release(1000);
        cameras.forEach(camera -> camera.close().join());
        workers.close();
        decoders.close();
        screens.close();
        network.close();
        simulator.close();
    }

    private RunningCamera open(SimulatedCamera simulated, Decoding.Listener listener) throws Exception {
        CameraConfig config = new ConfigLoader(Map.of())
                .fromUrls(List.of(simulated.url()))
                .cameras()
                .get(0);
        Decoding decoding = new Decoding(
                decoders,
                new CudaShrinker(Thumbnails.WIDTH, Thumbnails.HEIGHT),
                workers,
                network.loops(),
                NanoClock.SYSTEM,
                listener);
        RunningCamera camera = new RunningCamera(
                config,
                url -> new ReconnectingSource(
                        new RtspSource(network, url.reveal(), null, TransportMode.TCP, Trust.DEFAULT, TrackKind.VIDEO),
                        network.loops(),
                        new Random(1)),
                new RunningCamera.Surroundings(decoding, new RingMemory(Duration.ZERO, 0), nanos -> {}),
                null);
        cameras.add(camera);
        seats.put(camera, new CameraTarget(camera, screen::newTarget));
        List<Tile> tiles = new ArrayList<>();
        seats.values()
                .forEach(seat -> tiles.add(new Tile(
                        seat.target(),
                        Tile.Layer.WALL,
                        new Rect(160 * tiles.size(), 0, 160, 90),
                        Projection.PLAIN,
                        Treatment.NONE,
                        Caption.live("", ""))));
        screen.show(new Scene(new Size(320, 90), tiles, List.of(), "", 0, false));
        return camera;
    }

    private CameraStatus update(RunningCamera camera, Presence demand, long nowNanos) {
        if (demand.isDecoded()) {
            camera.want(seats.get(camera), demand, TILE, false);
        }
        screen.running().renew(nowNanos + SECOND);
        return camera.update(nowNanos + SECOND, false, nowNanos);
    }

    private void await(RunningCamera camera, Presence demand, NanoClock time, State state) {
        Patience.eventually(
                () -> assertThat(update(camera, demand, time.nanos()).state()).isEqualTo(state));
    }

    @Test
    void hiddenCamera_isNotDecodedAndThenOnlyCheckedNowAndThen() throws Exception {
        SimulatedCamera simulated = simulator.cameras().get(0);
        RunningCamera camera = open(simulated, metrics);
        await(camera, Presence.HIDDEN, clock, State.IDLE);

        skipped.addAndGet(31 * SECOND);
        update(camera, Presence.HIDDEN, clock.nanos());
        Patience.eventually(() -> {
            assertThat(update(camera, Presence.HIDDEN, clock.nanos()).state()).isEqualTo(State.IDLE);
            assertThat(simulated.viewers()).isZero();
        });

        simulated.inject(Fault.NO_SUCH_STREAM);
        skipped.addAndGet(31 * SECOND);
        await(camera, Presence.HIDDEN, clock, State.OFFLINE);

        simulated.inject(Fault.NONE);
        int plays = simulated.plays();
        update(camera, Presence.HIDDEN, clock.nanos());
        skipped.addAndGet(31 * SECOND);
        await(camera, Presence.HIDDEN, clock, State.IDLE);
        Patience.eventually(() -> {
            update(camera, Presence.HIDDEN, clock.nanos());
            assertThat(simulated.viewers()).isZero();
        });
        assertThat(simulated.plays()).isEqualTo(plays + 1);
        assertThat(camera.counters().decoded).hasValue(0);

        await(camera, Presence.SHOWN, NanoClock.SYSTEM, State.LIVE);
    }

    @Test
    void screenThatDrawsFewOfTheFrames_marksTheCameraAsReduced() throws Exception {
        RunningCamera camera = open(simulator.cameras().get(0), metrics);
        await(camera, Presence.SHOWN, NanoClock.SYSTEM, State.LIVE);

        for (int i = 0; i < 1000; i++) {
            camera.onSuperseded(seats.get(camera));
        }

        long later = System.nanoTime() + 100 * SECOND;
        assertThat(update(camera, Presence.SHOWN, later).marks()).containsExactly(CameraStatus.Mark.FEWER_FRAMES);
        assertThat(update(camera, Presence.SHOWN, later + 3 * SECOND).marks()).isEmpty();
    }

    @Test
    void stuckWorker_theOnlyOne_costsOnlyItsOwnCamera() throws Exception {
        RunningCamera stuck = open(simulator.cameras().get(0), this);
        RunningCamera other = open(simulator.cameras().get(1), metrics);
        await(stuck, Presence.SHOWN, NanoClock.SYSTEM, State.LIVE);
        await(other, Presence.SHOWN, NanoClock.SYSTEM, State.LIVE);

        decoderSticks = true;
        await(other, Presence.SHOWN, NanoClock.SYSTEM, State.STALE);
        skipped.addAndGet(DecodePool.STUCK_NANOS);
        pool.replaceStuckWorkers(thread -> {});

        await(other, Presence.SHOWN, NanoClock.SYSTEM, State.LIVE);
        Patience.eventually(() -> assertThat(update(stuck, Presence.SHOWN, System.nanoTime())
                        .verdict()
                        .cause())
                .isEqualTo("decoder stuck"));
        screen.running().renew(System.nanoTime() + 3600 * SECOND);
        seats.values().forEach(seat -> seat.target().live().renew(System.nanoTime() + 3600 * SECOND));
        try (Still wall = screen.snapshot().join()) {
            assertThat(wall.rgb().get((45 * 320 + 80) * 3) & 255).isBetween(0xC0, 0xD0);
            assertThat(wall.rgb().get((45 * 320 + 240) * 3 + 2) & 255).isBetween(0xCA, 0xDA);
        }

        decoderSticks = false;
        decoderGate.release();
        await(stuck, Presence.SHOWN, NanoClock.SYSTEM, State.LIVE);
    }

    @Override
    public void onDecoded(long nanos) {
        if (decoderSticks) {
            decoderGate.acquireUninterruptibly();
        }
    }

    @Override
    public void onFallback(HardwareFault fault) {}

    @Override
    public void onDownload() {}

    /** FFmpeg has no decoder for a device of this kind, so it refuses as a GPU does a profile that it lacks. */
    @Test
    void camera_thatTheHardwareRefuses_playsOnTheCpuAndIsCountedOnce() throws Exception {
        decoders = new Decoders(Backend.VAAPI, avutil.av_hwdevice_ctx_alloc(avutil.AV_HWDEVICE_TYPE_DRM));
        RunningCamera camera = open(simulator.cameras().get(0), metrics);
        await(camera, Presence.SHOWN, NanoClock.SYSTEM, State.LIVE);
        Patience.eventually(() -> assertThat(camera.counters().decoded).hasValueGreaterThan(Clip.KEY_INTERVAL_FRAMES));
        assertThat(update(camera, Presence.SHOWN, System.nanoTime()).video().backend())
                .isEqualTo(Backend.SOFTWARE);
        assertThat(metrics.scrape()).asString().contains("camwall_decoder_fallbacks_total 1.0");
    }
}
