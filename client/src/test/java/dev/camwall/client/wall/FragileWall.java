package dev.camwall.client.wall;

import dev.camwall.client.health.Health;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.source.Sources;
import dev.camwall.client.store.Stored;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.HardwareDevice;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.screen.ScreenListener;
import dev.camwall.renderer.screen.Screens;
import dev.camwall.renderer.window.WindowSystem;
import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A wall of the wall.yaml in this folder, whose render thread fails whenever a file named "reset" appears. */
final class FragileWall implements ScreenListener {
    private final File reset = new File("reset");
    private int rebuilds;

    private FragileWall() {}

    public static void main(String[] arguments) throws ConfigException {
        WallConfig config = new ConfigLoader(Map.of()).load(Path.of("wall.yaml"));
        WindowOptions options = new WindowOptions(
                !WindowSystem.isPresent(), List.of(arguments).contains("fullscreen"), false, new Size(480, 270), null);
        try (Network network = new Network(1, NanoClock.SYSTEM);
                Decoders decoders = Decoders.on(HardwareDevice.cuda(0)).orElseGet(Decoders::software);
                Screens screens = new Screens(options.headless(), NanoClock.SYSTEM);
                Wall wall = new Wall(
                        config,
                        Stored.NOTHING,
                        Optional.empty(),
                        new Fittings(
                                screens,
                                screens.open(options.ofFirst(config), new FragileWall()),
                                options,
                                number -> new FragileWall(),
                                network,
                                new Sources(network),
                                decoders,
                                new WallMetrics(),
                                Health.start(NanoClock.SYSTEM),
                                NanoClock.SYSTEM,
                                Clock.systemUTC()))) {
            System.out.println(wall.cameras().size() + " cameras");
            screens.serve();
        }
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
