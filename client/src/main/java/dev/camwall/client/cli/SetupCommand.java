package dev.camwall.client.cli;

import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.app.App.ConfigSource;
import dev.camwall.client.app.Failure;
import dev.camwall.client.cli.process.Browser;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.window.WindowSystem;
import io.netty.util.NetUtil;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "setup", description = "Start the wall, with or without a file, and set it up in the browser.")
final class SetupCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The first save makes it. Default: wall.yaml.")
    String name = "wall.yaml";

    @Mixin
    WallFlags flags;

    @Override
    public Integer call() throws ConfigException, Failure {
        CommandLine command = spec.commandLine();
        flags.log.start(command);
        Path file = Inputs.file(name, command);
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new ParameterException(command, "name a file in a folder that exists");
        }
        ConfigLoader loader = Inputs.loader();
        WallConfig config = ConfigLoader.isUnwritten(file) ? loader.fromText("cameras: []") : loader.load(file);
        // Over SSH the page is all there is to see.
        flags.headless |= !WindowSystem.isPresent() && !flags.fullscreen;
        PrintWriter out = command.getOut();
        WallRun.show(config, new ConfigSource(file, loader), flags.toOptions(command), flags, out, app -> {
            ListenAddress address = reachable(app.httpAddress()
                    .orElseThrow(() -> new Failure("there is no set-up page, as " + ListenAddress.DEFAULT
                            + " is in use. Stop the wall that has it, or choose another port with --listen")));
            String link = (config.http().tls() == null && !config.http().selfSigned() ? "http://" : "https://")
                    + address
                    + app.accounts().newSetupLink();
            out.println("Set up " + file + " at this link. It works once, within " + Accounts.LINK_LIFE.toMinutes()
                    + " minutes:");
            out.println("  " + link);
            if (flags.headless) {
                out.println("From another computer, forward the port first: ssh -L " + address.port() + ":" + address
                        + " THIS-COMPUTER");
            } else {
                Browser.open(link);
            }
            out.flush();
        });
        return 0;
    }

    /** A browser cannot dial "every address". */
    private static ListenAddress reachable(ListenAddress listening) {
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(listening.host());
        return address != null && address.isAnyLocalAddress()
                ? new ListenAddress(ListenAddress.DEFAULT.host(), listening.port())
                : listening;
    }
}
