package dev.camwall.client.cli;

import dev.camwall.client.app.Failure;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "simulate", description = "Serve only the simulated cameras, and print a wall.yaml for them.")
final class SimulateCommand implements Callable<Integer> {
    private static final ListenAddress DEFAULT = new ListenAddress("127.0.0.1", 8554);

    @Spec
    CommandSpec spec;

    @Mixin
    DemoCameras cameras;

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            converter = Converters.ToAddress.class,
            description = "Where RTSP is served. Default: 127.0.0.1:8554.")
    @Nullable
    ListenAddress listen;

    @Mixin
    Lifetime lifetime;

    @Override
    public Integer call() throws Failure {
        try (Simulator simulator = start()) {
            PrintWriter out = spec.commandLine().getOut();
            out.println("cameras:");
            for (SimulatedCamera camera : simulator.cameras()) {
                out.println("  - {name: '" + camera.name().replace("'", "''") + "', url: '" + camera.url() + "'}");
            }
            lifetime.end().join();
        }
        return 0;
    }

    private Simulator start() throws Failure {
        if (listen != null) {
            return cameras.start(listen);
        }
        try {
            return cameras.start(DEFAULT);
        } catch (Failure busy) {
            spec.commandLine().getErr().println(busy.getMessage() + ". It takes a free port instead.");
            return cameras.start(new ListenAddress(DEFAULT.host(), 0));
        }
    }
}
