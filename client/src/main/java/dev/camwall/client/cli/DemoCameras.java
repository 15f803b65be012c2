package dev.camwall.client.cli;

import dev.camwall.client.app.Failure;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The simulated cameras that {@code demo} and {@code simulate} start. */
final class DemoCameras {
    @Option(
            names = "--cameras",
            paramLabel = "N",
            converter = Converters.ToCameraCount.class,
            description = "How many cameras. Default: 9.")
    int count = 9;

    /** The first is the same car park either way. Only ONVIF could steer it. */
    List<CameraSpec> specs(boolean firstIsSteerable) {
        List<CameraSpec> specs = new ArrayList<>(CameraSpec.demo(count));
        if (firstIsSteerable) {
            specs.set(0, CameraSpec.dome(specs.get(0).name()));
        }
        return specs;
    }

    static Simulator start(ListenAddress address, List<CameraSpec> specs) throws Failure {
        try {
            return Simulator.start(new InetSocketAddress(address.host(), address.port()), specs);
        } catch (IOException busy) {
            throw new Failure(busy);
        }
    }
}
