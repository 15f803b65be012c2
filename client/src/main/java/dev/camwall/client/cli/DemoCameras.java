package dev.camwall.client.cli;

import dev.camwall.client.app.Failure;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Option;

/** The simulated cameras that {@code demo} and {@code simulate} start. */
final class DemoCameras {
    private static final int USUAL_COUNT = 9;
    private static final long WELL_SECONDS = 20;
    private static final long DOWN_SECONDS = 15;

    @Option(
            names = "--cameras",
            paramLabel = "N",
            converter = Converters.ToCameraCount.class,
            description = "How many cameras. Default: 9.")
    int count = USUAL_COUNT;

    /** The first is the same car park either way. Only ONVIF could steer it. */
    List<CameraSpec> specs(boolean firstIsSteerable) {
        List<CameraSpec> specs = new ArrayList<>(CameraSpec.demo(count));
        if (firstIsSteerable) {
            specs.set(0, CameraSpec.dome(specs.get(0).name()));
        }
        return specs;
    }

    /** The last of the first nine gives way to a fisheye. Some are mostly calm, so that activity stands out. */
    List<CameraSpec> specsOfDemo() {
        List<CameraSpec> specs = specs(true);
        specs.replaceAll(busy -> CameraSpec.quiet(busy.name()).orElse(busy));
        if (DemoWall.showsOff(count)) {
            specs.set(Math.min(count, USUAL_COUNT) - 1, CameraSpec.fisheye(DemoWall.FISHEYE));
        }
        return specs;
    }

    /** Until the scheduler is shut down. Its alarm is part of the show. */
    static void breakOneNowAndThen(List<SimulatedCamera> cameras, ScheduledExecutorService scheduler) {
        if (DemoWall.showsOff(cameras.size())) {
            long period = 2 * WELL_SECONDS + DOWN_SECONDS;
            var unusedFault = scheduler.scheduleAtFixedRate(
                    () -> cameras.get(2).inject(Fault.STALL), WELL_SECONDS, period, TimeUnit.SECONDS);
            var unusedMend = scheduler.scheduleAtFixedRate(
                    () -> cameras.get(2).inject(Fault.NONE), WELL_SECONDS + DOWN_SECONDS, period, TimeUnit.SECONDS);
        }
    }

    static Simulator start(ListenAddress address, List<CameraSpec> specs) throws Failure {
        try {
            return Simulator.start(new InetSocketAddress(address.host(), address.port()), specs);
        } catch (IOException busy) {
            throw new Failure(busy);
        }
    }
}
