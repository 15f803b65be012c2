package dev.camwall.client.camera.discovery;

import dev.camwall.config.model.HostPort;
import dev.camwall.media.stream.FaultException;
import dev.camwall.protocol.discovery.ProbeMatch;
import dev.camwall.protocol.discovery.Prober;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.Inventory;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.OnvifDevices;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.Scopes;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds devices: those that answer a probe, and those that were named. It sends no login. */
public final class DeviceSearch {
    /** Where to search, and for how long to wait for answers to a probe. */
    public record Places(List<NetworkInterface> interfaces, List<HostPort> hosts, Duration time) {}

    /** By number, so that .9 comes before .10. */
    private static final Comparator<ProbeMatch> BY_ADDRESS = Comparator.comparing(match -> Pattern.compile("\\d+")
            .matcher(match.endpoint().toString())
            .replaceAll(digits -> "%8s".formatted(digits.group())));

    private final OnvifDevices devices;
    private final Executor threads;
    private final Consumer<String> progress;
    private final Consumer<String> troubles;
    private final Map<String, ProbeMatch> found = new ConcurrentHashMap<>();

    /** {@code troubles} gets a line for each place that cannot be asked, or has no device. Both hear from any thread. */
    public DeviceSearch(OnvifDevices devices, Executor threads, Consumer<String> progress, Consumer<String> troubles) {
        this.devices = devices;
        this.threads = threads;
        this.progress = progress;
        this.troubles = troubles;
    }

    public List<ProbeMatch> run(Places places) throws IOException {
        Map<HostPort, InetAddress> portless = new LinkedHashMap<>();
        try (Prober prober = new Prober()) {
            for (NetworkInterface network : places.interfaces()) {
                prober.add(network);
                progress.accept("Searching on " + network.getName() + " ("
                        + Prober.addressesOf(network).stream()
                                .map(InetAddress::getHostAddress)
                                .collect(Collectors.joining(", "))
                        + ")");
            }
            for (HostPort host : places.hosts()) {
                progress.accept("Asking " + host);
                if (host.port().isEmpty()) {
                    lookUp(host).ifPresent(address -> portless.put(host, address));
                }
            }
            for (InetAddress address : portless.values()) {
                prober.add(new InetSocketAddress(address, Prober.PORT));
            }
            if (!places.interfaces().isEmpty() || !portless.isEmpty()) {
                prober.search(
                        places.time(),
                        match -> note(named(match, portless)),
                        trouble -> troubles.accept("cannot probe " + trouble));
            }
        }
        places.hosts().stream()
                .filter(host -> host.port().isPresent() || (portless.containsKey(host) && !isFound(host)))
                .map(host -> CompletableFuture.runAsync(() -> knock(host), threads))
                .toList()
                .forEach(CompletableFuture::join);
        return found.values().stream().sorted(BY_ADDRESS).toList();
    }

    private Optional<InetAddress> lookUp(HostPort host) {
        try {
            return Optional.of(InetAddress.getByName(host.host()));
        } catch (UnknownHostException unknown) {
            troubles.accept(host + ": unknown host name");
            return Optional.empty();
        }
    }

    /** A host that was given by name keeps it, as its address may change. */
    private static ProbeMatch named(ProbeMatch match, Map<HostPort, InetAddress> hosts) {
        Endpoint at = match.endpoint();
        return hosts.entrySet().stream()
                .filter(host -> NetUtil.toAddressString(host.getValue()).equals(at.host()))
                .findFirst()
                .map(host -> new ProbeMatch(
                        new Endpoint(at.secure(), host.getKey().host(), at.port(), at.path()), match.scopes()))
                .orElse(match);
    }

    private boolean isFound(HostPort host) {
        return found.values().stream().anyMatch(match -> match.endpoint().host().equals(host.host()));
    }

    /** For a host with discovery switched off, or behind a router. */
    private void knock(HostPort host) {
        List<Integer> ports = host.port().isPresent() ? List.of(host.port().getAsInt()) : Endpoint.USUAL_PORTS;
        Set<String> outcomes = new LinkedHashSet<>();
        Endpoint guarded = null;
        for (int port : ports) {
            Endpoint endpoint = new Endpoint(false, host.host(), port, Endpoint.USUAL_PATH);
            try {
                OnvifDevice.Greeting greeting = Inventory.greet(devices.at(endpoint, null, Trust.DEFAULT));
                if (greeting == OnvifDevice.Greeting.ONVIF) {
                    note(endpoint);
                    return;
                } else if (greeting == OnvifDevice.Greeting.WANTS_LOGIN && guarded == null) {
                    guarded = endpoint;
                }
                outcomes.add("port " + port + " answers, but not in ONVIF");
            } catch (FaultException silent) {
                outcomes.add(
                        ports.size() == 1
                                ? silent.fault().message()
                                : silent.fault().cause().words());
            }
        }
        // That may be the device's web page, so it comes after every port that answers in ONVIF.
        if (guarded != null) {
            note(guarded);
            return;
        }
        troubles.accept(host + (ports.size() == 1 ? "" : ", ports " + ports) + ": " + String.join("; ", outcomes));
    }

    private void note(Endpoint endpoint) {
        note(new ProbeMatch(endpoint, new Scopes(List.of())));
    }

    private void note(ProbeMatch match) {
        if (found.putIfAbsent(match.endpoint().toString(), match) == null) {
            progress.accept("  found " + Finding.unread(match).title());
        }
    }
}
