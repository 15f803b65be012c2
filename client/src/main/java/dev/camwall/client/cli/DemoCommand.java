package dev.camwall.client.cli;

import dev.camwall.client.app.App;
import dev.camwall.client.app.Failure;
import dev.camwall.client.app.RunOptions;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.renderer.window.WindowSystem;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.Simulator;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "demo", description = "Show simulated cameras, played over real RTSP on loopback.")
final class DemoCommand implements Callable<Integer> {
    private static final Duration WITHOUT_DISPLAY = Duration.ofSeconds(9);
    /** By then the wall has started, and has CPU to spare. */
    private static final long SETTLED_SECONDS = 3;

    @Spec
    CommandSpec spec;

    @Mixin
    DemoCameras cameras;

    @Mixin
    WallFlags flags;

    @Override
    public Integer call() throws ConfigException, Failure {
        flags.log.start(spec.commandLine());
        PrintWriter out = spec.commandLine().getOut();
        boolean noDisplay = !flags.headless && !WindowSystem.isPresent();
        if (noDisplay) {
            out.println("There is no display, so the demo runs headless and saves a picture of the wall.");
            flags.headless = true;
            flags.fullscreen = false;
            flags.stats = true;
            flags.lifetime.duration = Objects.requireNonNullElse(flags.lifetime.duration, WITHOUT_DISPLAY);
            flags.screenshot = Objects.requireNonNullElse(flags.screenshot, Path.of("camwall-demo.png"));
        }
        RunOptions options = flags.toOptions(spec.commandLine());
        ScheduledExecutorService script =
                Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-demo", true));
        // Before the simulator does, which would not prefer the system's libva.
        Ffmpeg.load();
        try (Simulator simulator = DemoCameras.start(new ListenAddress("127.0.0.1", 0), cameras.specsOfDemo());
                OnvifSimulator onvif = new OnvifSimulator();
                DemoWall files = new DemoWall()) {
            SimulatedDevice first =
                    onvif.add(DeviceSpec.camera(simulator.cameras().get(0)));
            DemoPast past = new DemoPast(simulator.cameras(), onvif);
            WallConfig wall = Inputs.loader().load(files.write(simulator.cameras(), first, past));
            DemoCameras.breakOneNowAndThen(simulator.cameras(), script);
            WallRun.show(wall, null, options, flags, out, app -> {
                past.writeTo(app.wall().history());
                if (!flags.headless) {
                    var unused = script.schedule(past::prepare, SETTLED_SECONDS, TimeUnit.SECONDS);
                } else if (!noDisplay) {
                    announce(app, out);
                }
            });
        } catch (IOException failed) {
            throw new Failure(failed);
        } finally {
            script.shutdownNow();
        }
        if (flags.screenshot != null) {
            out.println("Saved the wall as " + flags.screenshot.toAbsolutePath());
        }
        if (noDisplay) {
            out.println("To watch it live, start it again with: camwall demo --headless");
            explainTunnel(ListenAddress.DEFAULT, out);
        }
        return 0;
    }

    private static void announce(App app, PrintWriter out) {
        app.httpAddress().ifPresent(address -> explainTunnel(address, out));
    }

    private static void explainTunnel(ListenAddress address, PrintWriter out) {
        int port = address.port();
        out.println("On your own computer, run:  ssh -L " + port + ":" + address + " " + System.getProperty("user.name")
                + "@THIS_MACHINE");
        out.println("and open:                   http://127.0.0.1:" + port + "/");
    }
}
