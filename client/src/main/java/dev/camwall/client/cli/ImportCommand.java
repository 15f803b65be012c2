package dev.camwall.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.client.app.Failure;
import dev.camwall.config.importing.Imported;
import dev.camwall.config.importing.Importer;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.HostPort;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "import", description = "Print another product's camera list as a wall.yaml.")
final class ImportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "From Frigate, go2rtc, MediaMTX, OpenSurv, rpisurv or camplayer; or M3U or CSV.")
    String file = "";

    @Option(
            names = "--restream",
            paramLabel = "HOST[:PORT]",
            description = "Take the streams from Frigate, go2rtc or MediaMTX on that host, not from the cameras.")
    @Nullable
    String restream;

    /** Takes bytes, as a wall.yaml is UTF-8 whatever the locale is. */
    PrintStream out = System.out;

    @Override
    public Integer call() throws ConfigException, Failure {
        Imported imported =
                Importer.read(Inputs.file(file, spec.commandLine()), restream == null ? null : host(restream));
        out.writeBytes(imported.yaml().getBytes(UTF_8));
        if (out.checkError()) {
            throw new Failure("the wall could not be written to standard output");
        }
        imported.notes().forEach(spec.commandLine().getErr()::println);
        return 0;
    }

    private HostPort host(String text) {
        return HostPort.parseRemote(text)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "--restream: expected HOST or HOST:PORT, with an IPv6 address in brackets"));
    }
}
