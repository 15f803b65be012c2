package dev.camwall.client.cli;

import dev.camwall.client.app.Failure;
import dev.camwall.client.app.Version;
import dev.camwall.config.load.ConfigException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The program's entry. It exits with 0 when done, 1 on failure, and 2 for wrong arguments or configuration. */
@Command(
        name = "camwall",
        description = "A camera monitoring wall. Try: camwall demo",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        versionProvider = Main.VersionLine.class,
        subcommands = {
            DemoCommand.class,
            RunCommand.class,
            CheckCommand.class,
            ProbeCommand.class,
            SimulateCommand.class
        })
public final class Main {
    static final class VersionLine implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"camwall " + Version.NUMBER};
        }
    }

    private Main() {}

    public static void main(String[] arguments) {
        Termination.run(() -> commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setUsageHelpWidth(110)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setParameterExceptionHandler(Main::onWrongArguments)
                .setExecutionExceptionHandler((cause, command, parsed) -> onFailure(cause, command));
    }

    private static int onWrongArguments(ParameterException wrong, String[] arguments) {
        CommandLine command = wrong.getCommandLine();
        String message = String.valueOf(wrong.getMessage());
        for (String argument : arguments) {
            // The parser quotes what it cannot place, and a URL may hold a password.
            if (Inputs.isUrl(argument)) {
                message = message.replace(argument, "<URL>")
                        .replace(argument.substring(argument.indexOf('=') + 1), "<URL>");
            }
        }
        command.getErr().println("camwall: " + message);
        if (!UnmatchedArgumentException.printSuggestions(wrong, command.getErr())) {
            command.usage(command.getErr());
        }
        return ExitCode.USAGE;
    }

    private static int onFailure(Exception cause, CommandLine command) throws Exception {
        if (cause instanceof ConfigException) {
            command.getErr().println(cause.getMessage());
            return ExitCode.USAGE;
        }
        if (cause instanceof Failure) {
            command.getErr().println("camwall: " + cause.getMessage());
            return ExitCode.SOFTWARE;
        }
        throw cause;
    }
}
