package dev.camwall.client.cli;

import dev.camwall.client.cli.probe.Survey;
import dev.camwall.config.load.ConfigException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "probe", description = "Connect step by step, decode a picture, and say why a camera does not play.")
final class ProbeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "URL | FILE", description = "One stream, or wall.yaml for all of its streams.")
    String input = "";

    @Option(names = "--json", description = "Print one object for a URL, or a list for a file.")
    boolean json;

    @Option(names = "--verbose", description = "Add the exchange with the camera, with its secrets masked.")
    boolean verbose;

    @Override
    public Integer call() throws ConfigException {
        CommandLine command = spec.commandLine();
        Survey survey = Survey.of(Inputs.load(List.of(input), command).cameras(), command.getErr());
        if (json) {
            survey.printJson(!Inputs.isUrl(input), verbose, command.getOut());
        } else {
            survey.printText(verbose, command.getOut());
        }
        return survey.isAllOk() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
