package dev.camwall.client.cli;

import dev.camwall.client.app.Failure;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetSocketAddress;
import picocli.CommandLine.Option;

/** The simulated cameras that {@code demo} and {@code simulate} start. */
final class DemoCameras {
    @Option(
            names = "--cameras",
            paramLabel = "N",
            converter = Converters.ToCameraCount.class,
            description = "How many cameras. Default: 9.")
    int count = 9;

    Simulator start(ListenAddress address) throws Failure {
        try {
            return Simulator.start(new InetSocketAddress(address.host(), address.port()), CameraSpec.demo(count));
        } catch (IOException busy) {
            throw new Failure(busy);
        }
    }
}
