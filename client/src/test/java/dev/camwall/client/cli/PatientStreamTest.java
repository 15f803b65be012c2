package dev.camwall.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PatientStreamTest {
    @Test
    void write_whileTheReaderIsPaused_returnsAndKeepsTheFirstLinesInOrder() throws IOException {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        PatientStream log = new PatientStream(terminal, 150);
        // Its methods are synchronized, so this blocks the writing thread.
        synchronized (terminal) {
            for (int line = 0; line < 20_000; line++) {
                log.write((line + "\n").getBytes(UTF_8));
            }
            log.close();
        }
        await().untilAsserted(() ->
                assertThat(terminal.toString(UTF_8)).startsWith("0\n1\n2\n").contains("\n4000\n"));
        assertThat(terminal.toString(UTF_8).lines().count()).isLessThan(4100);
    }
}
