package dev.camwall.client.cli.discover;

import dev.camwall.client.camera.discovery.DeviceAccount;
import dev.camwall.client.camera.discovery.DeviceSearch;
import dev.camwall.client.camera.discovery.Finding;
import dev.camwall.client.camera.discovery.SiteDraft;
import dev.camwall.config.draft.WallDraft;
import dev.camwall.config.draft.WallWriter;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.discovery.ProbeMatch;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.onvif.OnvifDevices;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** One run of {@code camwall discover}, from the search to the file. */
public final class Discovery {
    private static final int AT_ONCE = 16;

    /** A null file stands for standard output, and the table then goes to standard error. */
    public record Output(@Nullable Path file, boolean overwrite, PrintWriter out, PrintWriter err) {}

    private final DeviceLogins accounts;
    private final Optional<Terminal> terminal;
    private final Output output;
    private final PrintWriter err;

    public Discovery(DeviceLogins accounts, Optional<Terminal> terminal, Output output) {
        this.accounts = accounts;
        this.terminal = terminal;
        this.output = output;
        this.err = output.err();
    }

    /** Returns whether it did what it could be expected to. It has said why not. */
    public boolean run(DeviceSearch.Places places) throws IOException {
        List<Finding> findings = find(places);
        err.println();
        if (findings.isEmpty()) {
            err.println(Hints.nothingFound());
            return false;
        }
        Table.print(findings, output.file() == null ? err : output.out());
        err.println();
        boolean hadLogin = findings.stream().anyMatch(each -> each.account() != null);
        Optional<Finding> locked = findings.stream().filter(Finding::wantsLogin).findFirst();
        if (!hadLogin && locked.isPresent()) {
            err.println(Hints.onLogin(locked.get()));
            return output.file() != null;
        }
        List<String> leftOut = Hints.leftOut(findings);
        leftOut.forEach(err::println);
        locked.map(Hints::onLogin).ifPresent(err::println);
        WallDraft wall = SiteDraft.of(findings, leftOut);
        if (wall.cameras().isEmpty()) {
            err.println("No camera could be read, so nothing was written.");
            return false;
        }
        Path file = output.file();
        if (file == null) {
            output.out().print(WallWriter.write(wall));
            output.out().flush();
            return true;
        }
        return save(wall, file, findings);
    }

    private List<Finding> find(DeviceSearch.Places places) throws IOException {
        ExecutorService threads =
                Executors.newFixedThreadPool(AT_ONCE, new DefaultThreadFactory("camwall-discover", true));
        try (Network network = new Network(1, NanoClock.SYSTEM)) {
            OnvifDevices devices = new OnvifDevices(network);
            List<ProbeMatch> matches =
                    new DeviceSearch(devices, threads, err::println, line -> err.println("  " + line)).run(places);
            return new DeviceReader(devices, accounts, threads, err).run(matches, terminal);
        } finally {
            threads.shutdownNow();
        }
    }

    private boolean save(WallDraft wall, Path file, List<Finding> findings) throws IOException {
        String yaml = WallWriter.write(wall);
        try {
            Files.writeString(file, yaml, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException exists) {
            if (!output.overwrite()
                    && terminal.filter(installer -> installer.confirm(file + " exists. Overwrite it?"))
                            .isEmpty()) {
                err.println(file + " exists, so nothing was written. Name another with --output, or add --force.");
                return false;
            }
            Files.writeString(file, yaml);
        }
        int count = wall.cameras().size();
        err.println("Wrote " + file + " with " + count + (count == 1 ? " camera" : " cameras") + ". To show it:");
        Map<String, String> unset = new LinkedHashMap<>();
        for (Finding finding : findings) {
            DeviceAccount account = finding.account();
            if (account != null && !finding.cameras().isEmpty() && !accounts.isSet(account.variable())) {
                unset.putIfAbsent(account.variable(), account.login().username() + " on " + finding.endpoint());
            }
        }
        unset.forEach(
                (variable, whose) -> err.println("  export " + variable + "='...'    # the password of " + whose));
        String name = file.toString();
        err.println(
                "  camwall run " + (name.matches("[\\w./\\\\:-]+") ? name : "'" + name.replace("'", "'\\''") + "'"));
        return true;
    }
}
