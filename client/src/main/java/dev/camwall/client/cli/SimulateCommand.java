package dev.camwall.client.cli;

import dev.camwall.client.app.Failure;
import dev.camwall.config.draft.Text;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "simulate", description = "Serve only the simulated cameras, and print a wall.yaml for them.")
final class SimulateCommand implements Callable<Integer> {
    private static final ListenAddress DEFAULT = new ListenAddress("127.0.0.1", 8554);
    private static final String PASSWORD_VARIABLE = "CAMERA_PASSWORD";
    private static final int LAST_PORT = 65_535;
    private static final Duration PAST = Duration.ofDays(1);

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

    @Option(
            names = "--onvif",
            description = "Also serve ONVIF, with a port for each camera after that of RTSP. The first can be steered,"
                    + " and each has a day of recordings.")
    boolean onvif;

    @Option(
            names = "--login",
            paramLabel = "USER",
            description = "Demand this user, with the password in " + PASSWORD_VARIABLE + ".")
    @Nullable
    String user;

    @Option(
            names = "--announce",
            paramLabel = "INTERFACE",
            description = "Answer WS-Discovery on this network interface. Implies --onvif, and makes the interface's"
                    + " address the default host of --listen.")
    @Nullable
    String announce;

    @Mixin
    Lifetime lifetime;

    Map<String, String> environment = System.getenv();

    @Override
    public Integer call() throws Failure {
        boolean servesOnvif = onvif || announce != null;
        List<CameraSpec> specs = cameras.specs(servesOnvif).stream()
                .map(camera -> user == null ? camera : camera.withLogin(user, password()))
                .toList();
        try (Simulator simulator = start(specs);
                OnvifSimulator devices = new OnvifSimulator()) {
            List<String> urls = servesOnvif
                    ? serveOnvif(simulator, devices)
                    : simulator.cameras().stream().map(SimulatedCamera::url).toList();
            print(simulator.cameras(), urls, servesOnvif ? ", archive: {kind: onvif}" : "");
            lifetime.end().join();
        } catch (IOException busy) {
            throw new Failure(busy);
        }
        return 0;
    }

    private String password() {
        String password = environment.getOrDefault(PASSWORD_VARIABLE, "");
        if (password.isEmpty() || "".equals(user)) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--login needs a user's name, and a password in the environment variable " + PASSWORD_VARIABLE);
        }
        return password;
    }

    private Simulator start(List<CameraSpec> specs) throws Failure, IOException {
        // Even if the host is given, so that a misspelt interface is reported before the slow part.
        String host = announce == null
                ? DEFAULT.host()
                : OnvifSimulator.addressOf(announce).getHostAddress();
        if (listen != null) {
            return DemoCameras.start(listen, specs);
        }
        try {
            return DemoCameras.start(new ListenAddress(host, DEFAULT.port()), specs);
        } catch (Failure busy) {
            spec.commandLine().getErr().println(busy.getMessage() + ". It takes a free port instead.");
            return DemoCameras.start(new ListenAddress(host, 0), specs);
        }
    }

    private List<String> serveOnvif(Simulator simulator, OnvifSimulator devices) throws IOException {
        InetAddress host = simulator.cameras().get(0).server().getAddress();
        List<String> urls = new ArrayList<>();
        for (SimulatedCamera camera : simulator.cameras()) {
            // Other programs come here, and count on what real cameras let pass.
            DeviceSpec open = DeviceSpec.camera(camera).withPast(PAST).with(Quirk.ACTION_IGNORED, Quirk.REPLAY_ALLOWED);
            DeviceSpec device = user == null ? open : open.withLogin(Login.BOTH, user, password());
            urls.add(add(devices, device, host, simulator.port() + urls.size() + 1)
                    .url());
        }
        if (announce != null) {
            devices.announceOn(announce);
            InetAddress direct = host.isAnyLocalAddress() ? OnvifSimulator.addressOf(announce) : host;
            devices.answerProbesAt(new InetSocketAddress(direct, OnvifSimulator.DISCOVERY_PORT));
        }
        return urls;
    }

    /** The same port each time keeps a saved wall.yaml good, but any will do. */
    private static SimulatedDevice add(OnvifSimulator devices, DeviceSpec device, InetAddress host, int port)
            throws IOException {
        try {
            return devices.add(new InetSocketAddress(host, port > LAST_PORT ? 0 : port), device);
        } catch (IOException busy) {
            return devices.add(new InetSocketAddress(host, 0), device);
        }
    }

    private void print(List<SimulatedCamera> simulated, List<String> urls, String more) {
        PrintWriter out = spec.commandLine().getOut();
        if (user != null) {
            out.println("defaults: {username: " + quoted(Text.of(user)) + ", password: "
                    + quoted(Text.variable(PASSWORD_VARIABLE)) + "}");
        }
        out.println("cameras:");
        for (int index = 0; index < urls.size(); index++) {
            out.println("  - {name: " + quoted(Text.of(simulated.get(index).name())) + ", url: '" + urls.get(index)
                    + "'" + more + "}");
        }
    }

    private static String quoted(Text text) {
        return "'" + text.written().replace("'", "''") + "'";
    }
}
