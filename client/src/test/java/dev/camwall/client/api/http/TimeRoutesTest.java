package dev.camwall.client.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeRoutesTest {
    private static final Instant NOON = Instant.parse("2020-03-01T12:00:00Z");
    private static final String RECORDINGS = "/api/cameras/Yard/recordings?";

    private static ServedWall served;

    @BeforeAll
    static void serve() throws IOException {
        served = new ServedWall(null);
        served.wall.recorder.recorded.addAll(
                List.of(new Span(NOON, NOON.plusSeconds(60)), new Span(NOON.plusSeconds(120), NOON.plusSeconds(180))));
    }

    @AfterAll
    static void close() {
        served.close();
    }

    private static ServedWall.Answer put(String body) throws IOException {
        return served.send("PUT /api/screens/1/time HTTP/1.1\r\nHost: " + served.host()
                + "\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n\r\n" + body);
    }

    @Test
    void put_eachForm_isItsCommand() throws IOException {
        put("{\"at\": \"2020-03-01T13:00:00+01:00\", \"speed\": -0.25, \"cameras\": [\"Yard\"]}");
        put("{\"at\": 1583064000}");
        put("{\"speed\": 16}");

        assertThat(put("{\"at\": null, \"speed\": 0}").body())
                .isEqualToIgnoringNewLines("{\"at\":null,\"speed\":1.0,\"cameras\":[]}");
        assertThat(served.wall.commands)
                .containsExactly(
                        new Command.SetTime(1, NOON, -0.25, List.of("Yard")),
                        new Command.SetTime(1, NOON, 0),
                        new Command.SetSpeed(1, 16),
                        Command.SetTime.live(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                         | give 'at'
            {"at": "14:10"}                            | 'at' must be like
            {"at": "1969-01-01T00:00:00Z"}             | 1970
            {"at": 1583064000, "speed": 17}            | from -16 to 16
            {"speed": 0.1}                             | from 0.25
            {"at": 1583064000, "cameras": "Yard"}      | a list of names
            {"speed": 1, "cameras": ["Yard"]}          | 'at'
            """)
    void put_aMistake_isNamed(String body, String words) throws IOException {
        var answer = put(body);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.body()).contains(words);
    }

    @Test
    void recordings_inPagesOrFromABrokenRecorder_giveTheirSpansOrTheCause() throws IOException {
        assertThat(served.ask("GET", RECORDINGS + "from=0001-01-01T00:00:00Z&to=9999-01-01T00:00:00Z&limit=1")
                        .body())
                .isEqualToIgnoringNewLines("[{\"start\":\"2020-03-01T12:00:00Z\",\"end\":\"2020-03-01T12:01:00Z\"}]");
        assertThat(served.ask("GET", RECORDINGS + "from=2020-03-01T12:01:00Z&to=2020-03-01T12:02:30Z")
                        .body())
                .isEqualToIgnoringNewLines("[{\"start\":\"2020-03-01T12:02:00Z\",\"end\":\"2020-03-01T12:02:30Z\"}]");
        assertThat(served.ask("GET", RECORDINGS + "from=2020-03-02T00:00:00Z&to=2020-03-01T00:00:00Z")
                        .status())
                .isEqualTo(400);

        served.wall.recorder.fault = new StreamFault(StreamFault.Cause.DEVICE_FULL, "503");
        var answer = served.ask("GET", RECORDINGS);
        assertThat(answer.status()).isEqualTo(503);
        assertThat(answer.body()).contains("device full");
    }
}
