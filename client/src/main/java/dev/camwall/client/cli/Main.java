package dev.camwall.client.cli;

import dev.camwall.client.app.Failure;
import dev.camwall.client.app.Version;
import dev.camwall.client.cli.process.NativeCache;
import dev.camwall.client.cli.process.Termination;
import dev.camwall.config.load.ConfigException;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.window.WindowSystem;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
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
        versionProvider = Main.VersionLine.class)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            SetupCommand.class,
            RunCommand.class,
            CheckCommand.class,
            ProbeCommand.class,
            DoctorCommand.class,
            ImportCommand.class,
            DiscoverCommand.class,
            PasswordCommand.class,
            SimulateCommand.class);

    static final class VersionLine implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"camwall " + Version.withCommit()};
        }
    }

    private Main() {}

    public static void main(String[] arguments) {
        Network.disableDnsCaches();
        NativeCache natives = new NativeCache(System.getProperties(), System.getenv());
        natives.findHome();
        Function<String[], CommandLine> parser =
                words -> commandLine(words).setExecutionStrategy(parsed -> execute(parsed, natives));
        Termination.run(() -> arguments.length == 0
                ? DoubleClick.open(WindowSystem.isPresent(), parser)
                : parser.apply(arguments).execute(arguments));
    }

    private static int execute(ParseResult parsed, NativeCache natives) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        try {
            natives.prepare();
        } catch (Failure nowhere) {
            throw new ExecutionException(parsed.commandSpec().commandLine(), "no folder for libraries", nowhere);
        }
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (UnsatisfiedLinkError missing) {
            throw new ExecutionException(
                    parsed.commandSpec().commandLine(),
                    "no library",
                    new Failure(String.valueOf(missing.getMessage())));
        }
    }

    /** The parser is slow to study a command, so it is shown the others only if the arguments name none. */
    static CommandLine commandLine(String... arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine main = new CommandLine(new Main());
        (named.isEmpty() ? COMMANDS : named).forEach(main::addSubcommand);
        return main.setExpandAtFiles(false)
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
