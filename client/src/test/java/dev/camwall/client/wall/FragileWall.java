package dev.camwall.client.wall;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.api.metrics.WallMetrics;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.source.Sources;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.HardwareDevice;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.ScreenListener;
import dev.camwall.renderer.screen.ScreenOptions;
import dev.camwall.renderer.screen.Screens;
import dev.camwall.renderer.upload.CudaShrinker;
import dev.camwall.renderer.window.WindowSystem;
import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A wall of the wall.yaml in this folder, whose render thread fails whenever a file named "reset" appears. */
final class FragileWall implements ScreenListener, WallPorts.Windows {
    private final File reset = new File("reset");
    private int rebuilds;

    private final Screens screens;

    private FragileWall(Screens screens) {
        this.screens = screens;
    }

    public static void main(String[] arguments) throws ConfigException {
        WallConfig config = new ConfigLoader(Map.of()).load(Path.of("wall.yaml"));
        WindowOptions options = new WindowOptions(
                !WindowSystem.isPresent(), List.of(arguments).contains("fullscreen"), false, new Size(480, 270), null);
        try (Network network = new Network(1, NanoClock.SYSTEM);
                Decoders decoders = Decoders.on(HardwareDevice.cuda(0)).orElseGet(Decoders::software);
                Screens screens = new Screens(options.headless(), NanoClock.SYSTEM);
                DecodePools workers = DecodePools.start(decoders.backend(), NanoClock.SYSTEM)) {
            Decoding decoding = new Decoding(
                    decoders,
                    new CudaShrinker(Thumbnails.WIDTH, Thumbnails.HEIGHT),
                    workers,
                    network.loops(),
                    NanoClock.SYSTEM,
                    new WallMetrics());
            Wall wall = new Wall(
                    config,
                    FirstRun.STATE,
                    Optional.empty(),
                    new WallPorts(
                            new FragileWall(screens),
                            options,
                            new Sources(network),
                            new RunningCamera.Surroundings(decoding, new RingMemory(Duration.ZERO, 0), nanos -> {}),
                            new ThreadMonitor(NanoClock.SYSTEM),
                            Clock.systemUTC(),
                            CompletableFuture::new,
                            null,
                            new FakeJournal(),
                            (name, password, address) -> new CompletableFuture<>(),
                            answer -> {},
                            nanos -> {}));
            wall.start();
            System.out.println(wall.cameras().size() + " cameras");
            screens.serve();
            wall.close(Duration.ofSeconds(1));
        }
    }

    @Override
    public SceneOutput open(int number, ScreenOptions options) {
        return screens.open(options, this);
    }

    @Override
    public void dismiss(int number, SceneOutput screen) {
        screens.dismiss((Screen) screen);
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

    @Override
    public void onPresent(int tilesDrawn, long uploadNanos, long drawNanos, long presentNanos) {
        if (reset.delete()) {
            throw new GlException("a test reset it");
        }
    }

    @Override
    public void onInteropFailed(String why) {
        System.out.println("no interop: " + why);
    }

    @Override
    public void onRebuilt(GlException why) {
        System.out.println("rebuilt " + ++rebuilds);
    }
}
