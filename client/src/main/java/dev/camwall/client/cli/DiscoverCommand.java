package dev.camwall.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.client.app.Failure;
import dev.camwall.client.camera.discovery.DeviceSearch;
import dev.camwall.client.cli.discover.DeviceLogins;
import dev.camwall.client.cli.discover.Discovery;
import dev.camwall.client.cli.discover.Terminal;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.FormatVersion;
import dev.camwall.config.model.HostPort;
import dev.camwall.protocol.discovery.Prober;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "discover",
        description = "Find ONVIF cameras, list them, and write a wall.yaml for them.",
        footer = "%nThe password is asked for, or taken from CAMERA_PASSWORD. A device with a login of its own, such as"
                + " 192.0.2.10, takes CAMERA_USERNAME_192_0_2_10 and CAMERA_PASSWORD_192_0_2_10.")
final class DiscoverCommand implements Callable<Integer> {
    private static final Duration SHORTEST = Duration.ofMillis(100);
    private static final Duration LONGEST = Duration.ofMinutes(1);

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "HOST[:PORT]",
            description = "Ask these, which may be behind a router. The network is then searched only on --interface.")
    List<String> hosts = new ArrayList<>();

    @Option(names = "--interface", paramLabel = "NAME", description = "Search on this one. Default: all suitable ones.")
    List<String> interfaces = new ArrayList<>();

    @Option(names = "--user", paramLabel = "NAME", description = "The cameras' ONVIF user. Default: CAMERA_USERNAME.")
    @Nullable
    String user;

    @Option(names = "--output", paramLabel = "FILE", description = "Where to write. Default: wall.yaml.")
    @Nullable
    Path output;

    @Option(names = "--force", description = "Overwrite the file without asking.")
    boolean force;

    @Option(names = "--yaml", description = "Print the YAML, and write no file.")
    boolean yaml;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = Converters.ToDuration.class,
            description = "How long to wait for devices to answer a search. Default: 3s.")
    Duration timeout = Duration.ofSeconds(3);

    @Override
    public Integer call() throws ConfigException, Failure {
        CommandLine command = spec.commandLine();
        Optional<Terminal> terminal = Terminal.ofConsole();
        try {
            DeviceSearch.Places places = places();
            // A wall.yaml is UTF-8 whatever the locale is.
            PrintWriter out = yaml ? new PrintWriter(System.out, true, UTF_8) : command.getOut();
            Discovery.Output where = new Discovery.Output(file(), force, out, command.getErr());
            return new Discovery(accounts(terminal), terminal, where).run(places) ? ExitCode.OK : ExitCode.SOFTWARE;
        } catch (IOException failure) {
            throw new Failure("discover failed: " + failure);
        }
    }

    private DeviceLogins accounts(Optional<Terminal> terminal) {
        if (user != null && user.contains(":")) {
            throw wrong(
                    "--user takes the name alone; the password is asked for, or taken from " + DeviceLogins.PASSWORD);
        }
        try {
            return new DeviceLogins(user, System.getenv(), terminal);
        } catch (IllegalArgumentException halfGiven) {
            throw wrong(String.valueOf(halfGiven.getMessage()));
        }
    }

    /** Checked before the search, so that nobody types ten logins in vain. */
    private @Nullable Path file() throws ConfigException {
        if (yaml) {
            if (output != null || force) {
                throw wrong("--yaml writes no file, so it goes with neither --output nor --force");
            }
            return null;
        }
        Path file = Objects.requireNonNullElse(output, Path.of("wall.yaml"));
        if (Files.isDirectory(file) || !Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw wrong("--output must name a file in a folder that exists");
        }
        FormatVersion.refuseLater(file);
        return file;
    }

    private DeviceSearch.Places places() throws SocketException {
        if (timeout.compareTo(SHORTEST) < 0 || timeout.compareTo(LONGEST) > 0) {
            throw wrong("--timeout must be from 100ms to 1m");
        } else if (hosts.size() > Prober.MAX_DEVICES) {
            throw wrong("more than the limit of " + Prober.MAX_DEVICES + " hosts");
        }
        List<HostPort> named = hosts.stream()
                .map(host -> HostPort.parseRemote(host)
                        .orElseThrow(
                                () -> wrong("name each device as HOST or HOST:PORT, with no scheme, login or path")))
                .distinct()
                .toList();
        List<NetworkInterface> networks = new ArrayList<>();
        for (String name : new LinkedHashSet<>(interfaces)) {
            NetworkInterface network = NetworkInterface.getByName(name);
            if (network == null
                    || !network.isUp()
                    || Prober.addressesOf(network).isEmpty()) {
                throw wrong("no interface '" + name + "' is up with an IPv4 address; suitable ones: "
                        + Prober.suitableInterfaces().stream()
                                .map(NetworkInterface::getName)
                                .toList());
            }
            networks.add(network);
        }
        if (networks.isEmpty() && named.isEmpty()) {
            networks.addAll(Prober.suitableInterfaces());
            if (networks.isEmpty()) {
                spec.commandLine().getErr().println("No network interface is up with an IPv4 address and multicast.");
            }
        }
        return new DeviceSearch.Places(networks, named, timeout);
    }

    private ParameterException wrong(String why) {
        return new ParameterException(spec.commandLine(), why);
    }
}
