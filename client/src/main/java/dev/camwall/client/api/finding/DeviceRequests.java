package dev.camwall.client.api.finding;

import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.camera.discovery.DeviceAccount;
import dev.camwall.client.camera.discovery.DeviceSearch;
import dev.camwall.client.camera.discovery.Finding;
import dev.camwall.client.camera.discovery.SiteDraft;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.model.HostPort;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.discovery.ProbeMatch;
import dev.camwall.protocol.discovery.Prober;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.onvif.Inventory;
import dev.camwall.protocol.onvif.OnvifDevices;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.NetworkInterface;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Searches for ONVIF devices, which sends no login, and reads the cameras of one that was found. Both wait. */
final class DeviceRequests {
    /** They are asked all at once, so that silent ones fit into one reply's time. */
    static final int MOST_HOSTS = 32;

    private static final Duration SEARCH_TIME = Duration.ofSeconds(3);

    record FoundDevice(String address, String title) {}

    record Searched(List<FoundDevice> devices, List<String> notes) {}

    record ReadDevice(
            String title,
            @Nullable String error,
            boolean wantsLogin,
            List<Candidates.Listed> candidates,
            List<String> notes) {}

    private final Network network;
    private final Candidates candidates;
    private final Remembered<ProbeMatch> found;

    DeviceRequests(Network network, Candidates candidates, NanoClock clock) {
        this.network = network;
        this.candidates = candidates;
        found = new Remembered<>(clock, "no recent search has found that device; search again");
    }

    Reply search(Request request) {
        List<HostPort> hosts = Body.of(request, "hosts").texts("hosts", MOST_HOSTS).stream()
                .map(Body::host)
                .distinct()
                .toList();
        List<String> notes = new CopyOnWriteArrayList<>();
        ExecutorService threads = Executors.newCachedThreadPool(new DefaultThreadFactory("camwall-discover", true));
        try (OnvifDevices devices = new OnvifDevices(network)) {
            List<NetworkInterface> networks = hosts.isEmpty() ? Prober.suitableInterfaces() : List.of();
            if (hosts.isEmpty() && networks.isEmpty()) {
                notes.add("No network interface is up with an IPv4 address and multicast.");
            }
            List<ProbeMatch> matches = new DeviceSearch(devices, threads, progress -> {}, notes::add)
                    .run(new DeviceSearch.Places(networks, hosts, SEARCH_TIME));
            matches.forEach(match -> found.put(match.endpoint().toString(), match));
            return Reply.json(new Searched(
                    matches.stream()
                            .map(match -> new FoundDevice(match.endpoint().toString(), titleOf(Finding.unread(match))))
                            .toList(),
                    notes));
        } catch (IOException failure) {
            throw Refusal.unavailable("the search failed: " + failure.getMessage());
        } finally {
            threads.shutdownNow();
        }
    }

    Reply read(Request request) {
        Body body = Body.of(request, "address", "username", "password");
        DeviceAccount account = body.login().equals(Keys.NONE)
                ? null
                : new DeviceAccount(new Credentials(body.text("username"), body.text("password")), "");
        ProbeMatch match = found.get(body.text("address"));
        Finding finding;
        try (OnvifDevices devices = new OnvifDevices(network)) {
            finding = Finding.read(devices, match, account);
        }
        StreamFault fault = finding.fault();
        Inventory inventory = finding.inventory();
        Candidates.Found cameras = candidates.add(
                SiteDraft.camerasOf(List.of(finding)),
                inventory == null
                        ? List.of()
                        : inventory.gaps().stream()
                                .map(gap -> finding.title() + ": " + gap)
                                .toList());
        String error = fault != null ? fault.message() : finding.cameras().isEmpty() ? "it has no video" : null;
        return Reply.json(
                new ReadDevice(titleOf(finding), error, finding.wantsLogin(), cameras.candidates(), cameras.notes()));
    }

    private static String titleOf(Finding device) {
        String model = (device.maker() + " " + device.model()).strip();
        return device.name().isEmpty() || model.isEmpty() ? device.name() + model : device.name() + " (" + model + ")";
    }
}
