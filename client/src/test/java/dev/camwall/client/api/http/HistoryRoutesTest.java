package dev.camwall.client.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.app.store.OpenStore;
import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryRoutesTest {
    @TempDir
    Path folder;

    private OpenStore store;
    private ServedWall served;

    @BeforeEach
    void serve() throws IOException {
        store = new OpenStore(null).writing();
        served = new ServedWall(null, store.journal);
    }

    @AfterEach
    void close() {
        served.close();
        store.close();
    }

    private JsonNode get(String path) throws IOException {
        return Json.parse(served.ask("GET", path).body().getBytes(StandardCharsets.UTF_8))
                .orElseThrow();
    }

    private List<Long> ids(String path) throws IOException {
        return get(path).valueStream().map(row -> row.get("id").asLong()).toList();
    }

    private Path addClip(long id, String name, String content) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content);
        store.journal.put(Event.open(id, Event.Kind.CLIP, OpenStore.NOW.plusSeconds(id), "Gate", name)
                .with(row -> {
                    row.outcome = Event.Outcome.SAVED;
                    row.file = file.toString();
                    row.source = "secret";
                    row.alarm = 1;
                }));
        return file;
    }

    @Test
    void history_ofManyRows_givesTheNewestThousandOldestFirst_andPagesBack() throws IOException {
        LongStream.rangeClosed(1, 1003)
                .forEach(id -> store.journal.put(OpenStore.alarm(id, "Gate", "", Event.Outcome.MISSED)));

        assertThat(ids("/api/history")).hasSize(1000).startsWith(4L).endsWith(1003L);
        assertThat(ids("/api/history?before=4&limit=2")).containsExactly(2L, 3L);
    }

    @ParameterizedTest
    @CsvSource({
        "camera=Entr%C3%A9e, 1",
        "camera=Entrée, 1",
        "'kind=clip,gap', 2",
        "outcome=missed&outcome=open, 1",
        "q=entree+DOOR, 1",
        "to=2026-03-01T13:05:02+01:00, 1",
        "from=2026-03-01T12:05:02Z&kind=clip, 2"
    })
    void history_withAFilter_hasOnlyThatRow_alsoAsCsv(String query, long id) throws IOException {
        store.journal.put(OpenStore.alarm(1, "Entrée", "Door", Event.Outcome.MISSED));
        addClip(2, "a.mp4", "");

        assertThat(ids("/api/history?" + query)).containsExactly(id);
        assertThat(served.ask("GET", "/api/history.csv?" + query).body()).hasLineCount(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cameras=Gate",
                "kind=fire",
                "kind=",
                "outcome=open,",
                "from=yesterday",
                "to=2026-03-01",
                "limit=0",
                "limit=10001",
                "before=x",
                "before=-1",
                "q=a&q=b",
                "q=%zz",
                "from=%2B999999999-01-01T00:00:00Z"
            })
    void routes_withAWrongParameter_give400(String query) throws IOException {
        for (String path : List.of("/api/history?", "/api/history.csv?", "/api/evidence?")) {
            assertThat(served.ask("GET", path + query).status()).as(path).isEqualTo(400);
        }
    }

    @Test
    void lists_ofAClip_nameItsAlarmButNoPathOrSource() throws IOException {
        addClip(2, "a.mp4", "12345");

        for (String path : List.of("/api/history", "/api/history.csv", "/api/evidence")) {
            assertThat(served.ask("GET", path).body())
                    .contains("a.mp4")
                    .doesNotContain("secret", folder.getFileName().toString());
        }
        assertThat(get("/api/history").at("/0/alarm").asLong()).isEqualTo(1);
        assertThat(get("/api/evidence").at("/0/bytes").asLong()).isEqualTo(5);
    }

    @Test
    void evidence_ofManyChunks_isSentWhole() throws IOException {
        String content = "0123456789".repeat(100_000);
        addClip(2, "a b.mp4", content);

        ServedWall.Answer answer = served.ask("GET", "/api/evidence/2");

        assertThat(answer.body()).isEqualTo(content);
        assertThat(answer.header("content-type")).isEqualTo("video/mp4");
        assertThat(answer.header("content-disposition")).endsWith("''a%20b.mp4");
        assertThat(served.ask("HEAD", "/api/evidence/2").header("content-length"))
                .isEqualTo("1000000");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Range: bytes=2-4 | 206 | bytes 2-4/10 | 234",
                "Range: bytes=7- | 206 | bytes 7-9/10 | 789",
                "Range: bytes=8-99 | 206 | bytes 8-9/10 | 89",
                "Range: bytes=-2 | 206 | bytes 8-9/10 | 89",
                "Range: bytes=-99 | 206 | bytes 0-9/10 | 0123456789",
                "Range: bytes=10- | 416 | bytes */10 | ",
                "Range: bytes=-0 | 416 | bytes */10 | ",
                "Range: bytes=4-2 | 200 | '' | 0123456789",
                "Range: bytes=0-1,4-5 | 200 | '' | 0123456789"
            })
    void evidence_withARange_givesThoseBytes(String header, int status, String range, String body) throws IOException {
        addClip(2, "a.mp4", "0123456789");

        ServedWall.Answer answer = served.ask("GET", "/api/evidence/2", header);

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.header("content-range")).isEqualTo(range);
        assertThat(status == 416 ? null : answer.body()).isEqualTo(body);
    }

    @Test
    void evidence_thatShrinksWhileItIsSent_endsThatReplyAndNoOther() throws IOException {
        int bytes = 1 << 30;
        try (RandomAccessFile file =
                        new RandomAccessFile(addClip(2, "a.mp4", "").toFile(), "rw");
                Socket socket = served.connect()) {
            file.setLength(bytes);
            socket.getOutputStream()
                    .write(("GET /api/evidence/2 HTTP/1.1\r\nHost: " + served.host() + "\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            assertThat(socket.getInputStream().read()).isEqualTo('H');
            file.setLength(0);

            assertThat(socket.getInputStream().transferTo(OutputStream.nullOutputStream()))
                    .isLessThan(bytes);
        }
        assertThat(ids("/api/evidence")).containsExactly(2L);
    }

    @Test
    void evidence_thatHasGoneOrBecomeALink_isNeitherListedNorSent() throws IOException {
        store.journal.put(OpenStore.alarm(1, "Gate", "Door", Event.Outcome.OPEN));
        Path kept = addClip(2, "kept.mp4", "");
        Files.delete(addClip(3, "gone.mp4", ""));
        Files.delete(addClip(4, "link.mp4", ""));
        Files.createSymbolicLink(folder.resolve("link.mp4"), kept);

        assertThat(ids("/api/evidence?limit=1")).containsExactly(2L);
        for (String id : List.of("1", "3", "4", "5", "kept.mp4")) {
            assertThat(served.ask("GET", "/api/evidence/" + id).status()).as(id).isEqualTo(404);
        }
    }

    @Test
    void csv_thatIsDownloaded_isJournalled() throws IOException {
        served.ask("GET", "/api/history");
        served.ask("GET", "/api/history.csv");

        assertThat(served.wall.commands)
                .containsExactly(new Command.Act(Event.Kind.DOWNLOAD, "", "camwall-history.csv"));
    }
}
