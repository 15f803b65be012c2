package dev.camwall.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.http.ServedWall;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class PasswordCommandTest {
    private final StringWriter said = new StringWriter();

    private int run(String input) {
        PasswordCommand command = new PasswordCommand();
        command.in = new ByteArrayInputStream(input.getBytes(UTF_8));
        PrintWriter out = new PrintWriter(said, true);
        return new CommandLine(command).setOut(out).setErr(out).execute("--stdin");
    }

    @Test
    void password_piped_printsAHashThatTheFileTakesUnquoted() {
        assertThat(run("sésame ouvre\r\n")).isZero();

        try (Accounts accounts =
                ServedWall.accountsOf("users:\n- name: Anna\n  role: admin\n  password_hash: " + said)) {
            assertThat(accounts.signIn("Anna", "sésame ouvre", "here").join().name())
                    .isEqualTo("Anna");
        }
    }

    @Test
    void password_tooShort_isRefusedWithoutRepeatingIt() {
        assertThat(run("xyzzy\n")).isEqualTo(2);
        assertThat(said.toString()).contains("at least 8").doesNotContain("xyzzy");
    }
}
