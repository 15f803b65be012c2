package dev.camwall.client.cli;

import dev.camwall.client.api.access.Passwords;
import dev.camwall.client.app.Failure;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "password", description = "Ask for a password, and print it as a user's password_hash.")
final class PasswordCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--stdin", description = "Read it as one line of UTF-8 from standard input.")
    boolean piped;

    InputStream in = System.in;

    @Override
    public Integer call() throws Failure {
        try {
            spec.commandLine().getOut().println(Passwords.hash(piped ? line() : typed()));
            return 0;
        } catch (IllegalArgumentException unfit) {
            throw new ParameterException(spec.commandLine(), unfit.getMessage());
        } catch (IOException unreadable) {
            throw new Failure("standard input cannot be read as UTF-8");
        }
    }

    private String line() throws IOException {
        return Objects.requireNonNullElse(
                new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8.newDecoder())).readLine(), "");
    }

    /** Java hides what is typed only when input and output are both the terminal. */
    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 give a console without a terminal, which reads the pipe.
    private static String typed() {
        Console terminal = System.console();
        if (terminal == null) {
            throw new IllegalArgumentException("there is no terminal to ask in; pipe the password in, with --stdin");
        }
        char[] first = terminal.readPassword("Password: ");
        if (first == null || !Arrays.equals(first, terminal.readPassword("Again: "))) {
            throw new IllegalArgumentException("the two passwords differ");
        }
        return new String(first);
    }
}
