package dev.camwall.client.cli;

import dev.camwall.client.app.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the man page and the shell completion from the parser's own model, for the build of a package. */
final class Manual {
    private static final String OPENING = """
            .SH NAME
            camwall \\- a camera monitoring wall
            .SH SYNOPSIS
            .B camwall
            .RI [ COMMAND " [" ARGUMENT ...]]
            .SH DESCRIPTION
            camwall plays many cameras on one or more screens, and says so when a picture is not live.
            With no arguments it opens the first of the files below that exists, or else the demo.
            .SH OPTIONS
            """;
    private static final String CLOSING = """
            .SH EXIT STATUS
            0 when done, 1 on failure, and 2 for wrong arguments or configuration.
            .SH ENVIRONMENT
            .TP
            .B JAVA_OPTS
            Flags for the JVM, after camwall's own.
            .SH FILES
            .TP
            .I ~/.config/camwall/wall.yaml
            The user's wall.
            .TP
            .I /etc/camwall/wall.yaml
            The machine's wall.
            .SH SEE ALSO
            The manual, from
            .IR /usr/share/doc/camwall/README.md ,
            and the example beside it.
            """;

    private Manual() {}

    /** Takes the names of the two files. */
    public static void main(String[] files) throws IOException {
        Files.writeString(Path.of(files[0]), manPage());
        Files.writeString(Path.of(files[1]), completion());
    }

    static String completion() {
        // The script is read into a shell, never run, so it needs no first line.
        return AutoComplete.bash("camwall", Main.commandLine()).replaceFirst("#!.*\n", "");
    }

    static String manPage() {
        CommandLine main = Main.commandLine();
        StringBuilder page = new StringBuilder(".TH CAMWALL 1 \"\" \"camwall " + Version.NUMBER + "\"\n" + OPENING);
        main.getCommandSpec().options().forEach(option -> describe(option, page));
        page.append(".SH COMMANDS\n");
        main.getSubcommands().values().forEach(command -> describe(command.getCommandSpec(), page));
        return page.append(CLOSING).toString();
    }

    private static void describe(CommandSpec command, StringBuilder page) {
        page.append(".SS ").append(text(command.qualifiedName()));
        page.append(text(command.usageMessage().description()));
        command.positionalParameters().forEach(parameter -> describe(parameter, page));
        command.options().stream()
                .filter(option -> !option.usageHelp() && !option.versionHelp())
                .forEach(option -> describe(option, page));
    }

    private static void describe(ArgSpec argument, StringBuilder page) {
        if (argument.hidden()) {
            return;
        }
        String term = argument.paramLabel();
        if (argument instanceof OptionSpec option) {
            term = String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + term : "");
        }
        page.append(".TP\n.B ").append(text(term)).append(text(argument.description()));
    }

    /** One line of roff. Its first character, which prints nothing, keeps a leading dot from being a request. */
    private static String text(String... words) {
        return "\\&" + String.join(" ", words).replace("\\", "\\e").replace("-", "\\-") + "\n";
    }
}
