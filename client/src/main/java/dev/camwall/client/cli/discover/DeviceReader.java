package dev.camwall.client.cli.discover;

import dev.camwall.client.camera.discovery.DeviceAccount;
import dev.camwall.client.camera.discovery.Finding;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.discovery.ProbeMatch;
import dev.camwall.protocol.onvif.OnvifDevices;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads devices, several at once, and asks the installer for the logins that are missing. */
final class DeviceReader {
    private final OnvifDevices devices;
    private final DeviceLogins accounts;
    private final Executor threads;
    private final PrintWriter progress;

    DeviceReader(OnvifDevices devices, DeviceLogins accounts, Executor threads, PrintWriter progress) {
        this.devices = devices;
        this.accounts = accounts;
        this.threads = threads;
        this.progress = progress;
    }

    /** In the order of the matches. */
    List<Finding> run(List<ProbeMatch> matches, Optional<Terminal> terminal) {
        Map<ProbeMatch, Finding> findings = new LinkedHashMap<>();
        readAll(matches, match -> accounts.givenFor(match.endpoint()).orElse(null), findings);
        terminal.ifPresent(installer -> askAbout(findings, installer));
        return List.copyOf(findings.values());
    }

    private void askAbout(Map<ProbeMatch, Finding> findings, Terminal installer) {
        for (ProbeMatch match : List.copyOf(findings.keySet())) {
            Finding finding = Objects.requireNonNull(findings.get(match));
            while (finding.wantsLogin()) {
                String user = installer.ask(finding.title()
                        + (finding.account() == null
                                ? " needs a login."
                                : " refused the login. A few more refusals may lock this computer out.")
                        + "\nUsername (Enter skips it, - skips all):");
                if (user.isEmpty()) {
                    break;
                } else if (user.equals("-")) {
                    return;
                }
                Credentials login = new Credentials(user, installer.askSecret("Password:"));
                finding = Finding.read(devices, match, new DeviceAccount(login, DeviceLogins.PASSWORD));
                if (finding.inventory() != null) {
                    DeviceAccount kept = accounts.keep(login, match.endpoint());
                    findings.put(match, new Finding(match, kept, finding.inventory(), null));
                    offerToOthers(kept, findings, installer);
                } else {
                    findings.put(match, finding);
                }
            }
        }
    }

    private void offerToOthers(DeviceAccount account, Map<ProbeMatch, Finding> findings, Terminal installer) {
        List<ProbeMatch> others = findings.values().stream()
                .filter(Finding::wantsLogin)
                .map(Finding::match)
                .toList();
        String which = others.size() == 1 ? "the other device" : "the other " + others.size() + " devices";
        if (!others.isEmpty() && installer.confirm("Accepted. Try it on " + which + " without a login?")) {
            readAll(others, match -> account, findings);
        }
    }

    private void readAll(
            List<ProbeMatch> matches,
            Function<ProbeMatch, @Nullable DeviceAccount> accountOf,
            Map<ProbeMatch, Finding> into) {
        AtomicInteger done = new AtomicInteger();
        matches.stream()
                .map(match -> {
                    DeviceAccount account = accountOf.apply(match);
                    return CompletableFuture.supplyAsync(() -> Finding.read(devices, match, account), threads)
                            .thenApply(finding -> report(finding, done, matches.size()));
                })
                .toList()
                .forEach(reading -> into.put(reading.join().match(), reading.join()));
    }

    /** The lock keeps the numbers in order. */
    private synchronized Finding report(Finding finding, AtomicInteger done, int count) {
        progress.println(
                "[" + done.incrementAndGet() + "/" + count + "] " + finding.title() + ": " + Table.streamsOf(finding));
        return finding;
    }
}
