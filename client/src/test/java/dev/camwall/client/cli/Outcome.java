package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import picocli.CommandLine;

/** What a command did, run in this process. */
record Outcome(int status, String out, String err) {
    static Outcome of(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine(arguments)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    /** Asserts that the input was refused as wrong, and returns the first line of the reason. */
    String refusal() {
        assertThat(status).as("status, with %s", err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).doesNotContain("Exception", "\tat ");
        return err.lines().findFirst().orElseThrow();
    }
}
