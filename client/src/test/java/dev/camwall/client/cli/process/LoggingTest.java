package dev.camwall.client.cli.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LoggingTest {
    private static final int LONG_MILLIS = 30_000;

    private final LoggerContext context = new LoggerContext();
    private final Logging logging = new Logging(context);
    private final Logger log = context.getLogger("test");
    private Pipe pipe;

    @BeforeEach
    void open() throws IOException {
        context.setMDCAdapter(new LogbackMDCAdapter());
        logging.reset();
        pipe = Pipe.open();
    }

    @AfterEach
    void close() throws IOException {
        logging.close();
        pipe.sink().close();
        pipe.source().close();
    }

    @Test
    void line_withACause_hasTimeLevelTextAndStack() {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        logging.copyTo(terminal, LONG_MILLIS);

        log.debug("hidden");
        log.warn("{} is down", "Hof Süd", new IOException("no answer"));
        logging.close();

        assertThat(terminal.toString(UTF_8))
                .matches("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d\\.\\d{3} WARN Hof Süd is down\\R"
                        + "java.io.IOException: no answer\\R(\tat .*\\R)+");
    }

    @Test
    void verbatim_inAnyEncoding_passesUnchangedAndInOrder() {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        logging.copyTo(terminal, LONG_MILLIS);

        log.info("first");
        logging.verbatim().writeBytes("Süd {} %n".getBytes(ISO_8859_1));
        logging.close();

        assertThat(terminal.toString(ISO_8859_1)).endsWith(" INFO first" + System.lineSeparator() + "Süd {} %n");
    }

    @Test
    void log_intoAFullPipe_returnsIsNoticedAndKeepsTheFirstLinesInOrder() throws IOException {
        logging.copyTo(Channels.newOutputStream(pipe.sink()), 150);

        IntStream.range(0, 50_000).forEach(line -> log.info("{}", line));

        await().until(() -> {
            log.info("0");
            return !logging.threads().get(0).hasMoved();
        });
        BufferedReader reader = new BufferedReader(Channels.newReader(pipe.source(), UTF_8));
        List<Integer> first = reader.lines()
                .limit(4096)
                .map(line -> Integer.valueOf(line.split(" INFO ", -1)[1]))
                .toList();
        assertThat(first).isEqualTo(IntStream.range(0, 4096).boxed().toList());
        assertThat(logging.threads().get(0).hasMoved()).isTrue();
    }

    @Test
    void log_whileTheTerminalIsPaused_stillReachesTheFile(@TempDir Path folder) {
        Path file = folder.resolve("wall.log");
        logging.copyTo(Channels.newOutputStream(pipe.sink()), 150);
        logging.copyTo(new LogFile(file.toFile(), trouble -> {}), LONG_MILLIS);

        log.info("{}", "x".repeat(2 << 20));
        log.info("news");

        await().untilAsserted(() -> assertThat(file).content().contains("INFO news"));
    }
}
