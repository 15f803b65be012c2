package dev.camwall.client.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.camwall.client.api.Json;
import dev.camwall.client.app.store.OpenStore;
import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Event.Kind;
import dev.camwall.client.journal.Event.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reports from the real database, over HTTP. Times are in seconds from a night's start. */
class ReportRoutesTest {
    private static final Instant NIGHT = OpenStore.NOW;
    private static final int HOUR = 3600;

    private final List<Event> rows = new ArrayList<>();

    @TempDir
    Path folder;

    private OpenStore store;
    private ServedWall served;

    @AfterEach
    void close() {
        served.close();
        store.close();
    }

    private void add(Kind kind, int start, int end, String camera, Outcome outcome, String by) {
        rows.add(Event.open(rows.size() + 1, kind, NIGHT.plusSeconds(start), camera, "text " + start)
                .ended(outcome == Outcome.OPEN ? null : NIGHT.plusSeconds(end), outcome)
                .with(row -> row.by = by));
    }

    private void changeLast(Consumer<Event.Draft> change) {
        rows.set(rows.size() - 1, rows.get(rows.size() - 1).with(change));
    }

    /** Every second row is on the disk, and the others wait in the backlog. */
    private void serve() throws IOException {
        Path file = folder.resolve("history.db");
        try (OpenStore earlier = new OpenStore(file).writing()) {
            rows.stream().filter(row -> row.id() % 2 == 0).forEach(earlier.journal::put);
        }
        store = new OpenStore(file);
        rows.stream().filter(row -> row.id() % 2 == 1).forEach(store.journal::put);
        served = new ServedWall(null, store.journal);
    }

    private static String query(int from, int to) {
        return "?from=" + NIGHT.plusSeconds(from) + "&to=" + NIGHT.plusSeconds(to);
    }

    private JsonNode report(String query) throws IOException {
        return Json.parse(served.ask("GET", "/api/report" + query).body().getBytes(StandardCharsets.UTF_8))
                .orElseThrow();
    }

    private static List<String> numbers(JsonNode object) {
        return object.propertyStream()
                .map(each -> each.getKey() + " " + each.getValue().asText().replaceAll("\\.0$", ""))
                .toList();
    }

    @Test
    void report_ofANight_countsAlarmsWhereTheyBeganAndCutsOutagesToTheSpan() throws IOException {
        add(Kind.SHIFT, -HOUR, HOUR / 2, "", Outcome.DONE, "Anna (screen 1)");
        add(Kind.ALARM, -10, 20, "Gate", Outcome.ACKNOWLEDGED, "Anna (screen 1)");
        add(Kind.ALARM, 0, 4, "Gate", Outcome.ACKNOWLEDGED, "Anna (screen 1)");
        add(Kind.ALARM, 100, 110, "Gate", Outcome.SNOOZED, "Anna (http)");
        changeLast(row -> row.note = "A fox");
        add(Kind.ALARM, 200, 260, "Dock", Outcome.ACKNOWLEDGED, "mqtt");
        add(Kind.ALARM, 300, 900, "Dock", Outcome.MISSED, "");
        add(Kind.ALARM, 400, 0, "Dock", Outcome.OPEN, "");
        add(Kind.ALARM, HOUR, HOUR + 1, "Dock", Outcome.MISSED, "");
        add(Kind.IGNORED, 500, 500, "Dock", Outcome.DISARMED, "");
        changeLast(row -> row.count = 7);
        add(Kind.OUTAGE, -50 * HOUR, 30, "Dock", Outcome.RECOVERED, "");
        add(Kind.OUTAGE, HOUR - 5, 0, "Gate", Outcome.OPEN, "");
        add(Kind.OUTAGE, -40 * HOUR, 0, "Hall", Outcome.OPEN, "");
        rows.add(rows.remove(rows.size() - 1).unwatchedFrom(NIGHT.plusSeconds(100)));
        add(Kind.GAP, 100, 160, "", Outcome.RECOVERED, "");
        add(Kind.CLIP, 600, 601, "Gate", Outcome.SAVED, "Anna (screen 1)");
        add(Kind.SNAPSHOT, 700, 701, "Gate", Outcome.FAILED, "http");
        add(Kind.STEER, 800, 830, "Gate", Outcome.DONE, "Ben (http)");
        serve();

        JsonNode report = report(query(0, HOUR));
        assertThat(numbers(report.get("totals")))
                .containsExactly(
                        "alarms 5",
                        "answered 3",
                        "missed 1",
                        "open 1",
                        "carried_over 1",
                        "ignored 7",
                        "median_answer_seconds 10",
                        "worst_answer_seconds 60",
                        "outages 3",
                        "outage_seconds 135",
                        "tampering 0",
                        "gaps 1",
                        "gap_seconds 60",
                        "unsigned_seconds 1800",
                        "files 1",
                        "failed_files 1");
        assertThat(numbers(report.at("/people/0")))
                .containsExactly("name Anna", "answered 2", "median_answer_seconds 7", "worst_answer_seconds 10");
        assertThat(report.get("cameras").findValuesAsText("name")).containsExactly("Hall", "Dock", "Gate");
        assertThat(report.at("/sections/notes").findValuesAsText("note")).containsExactly("A fox");
        assertThat(numbers(report.at("/sections/acts/rows/0"))).contains("by Ben", "via http", "seconds 30");
        assertThat(report.get("history_begins").asText())
                .isEqualTo(NIGHT.minusSeconds(50 * HOUR).toString());

        JsonNode capped = report(query(0, HOUR) + "&limit=2");
        assertThat(capped.get("totals")).isEqualTo(report.get("totals"));
        assertThat(capped.at("/sections/alarms/total").asInt()).isEqualTo(6);
        assertThat(capped.at("/sections/alarms").findValuesAsText("text")).containsExactly("text 300", "text 400");
    }

    @Test
    void reports_ofAdjoiningSpans_addUpToTheWhole() throws IOException {
        Random random = new Random(22);
        int alarms = 0;
        int downSeconds = 0;
        for (int row = 0; row < 300; row++) {
            // Whole hours, so that many begin or end just where a span does.
            int start = random.nextInt(40) * HOUR;
            int length = random.nextInt(3) == 0 ? 0 : random.nextInt(50) * HOUR;
            boolean alarm = random.nextBoolean();
            add(
                    alarm ? Kind.ALARM : Kind.OUTAGE,
                    start,
                    start + length,
                    "Gate",
                    alarm ? Outcome.MISSED : Outcome.RECOVERED,
                    "");
            alarms += alarm ? 1 : 0;
            downSeconds += alarm ? 0 : length;
        }
        serve();
        List<JsonNode> parts = new ArrayList<>();
        for (int hour : IntStream.range(0, 13).map(part -> 7 * part).toArray()) {
            parts.add(report(query(hour * HOUR, (hour + 7) * HOUR)).get("totals"));
        }
        assertThat(parts.stream().mapToInt(part -> part.get("missed").asInt()).sum())
                .isEqualTo(alarms);
        assertThat(parts.stream()
                        .mapToInt(part -> part.get("outage_seconds").asInt())
                        .sum())
                .isEqualTo(downSeconds);
    }

    @Test
    void csv_keepsPeoplesTextAsText_saysWhatItLeftOut_andIsJournalled() throws IOException {
        add(Kind.ALARM, 1, 2, "Gate", Outcome.MISSED, "");
        add(Kind.ALARM, 10, 15, "Porte, \"nord\"", Outcome.ACKNOWLEDGED, "=Zoë() (screen 1)");
        changeLast(row -> row.note = "+1;\nfox");
        serve();
        ServedWall.Answer answer = served.ask("GET", "/api/report.csv" + query(0, HOUR) + "&limit=1");
        assertThat(answer.header("content-disposition")).matches("attachment; filename=camwall-report_[-0-9_]+\\.csv");
        List<NamedCsvRecord> lines = CsvReader.builder()
                .ofNamedCsvRecord(answer.body().substring(1))
                .stream()
                .filter(line -> line.getField("section").equals("alarms"))
                .toList();
        assertThat(lines.get(0).getFields()).startsWith("alarms", "left_out", "", "", "1");
        assertThat(lines.get(1).getFields())
                .startsWith("alarms", "alarm", "Porte, \"nord\"", "'=Zoë()", "1", "5")
                .endsWith("screen 1", "'+1;\nfox", "2");
        assertThat(served.wall.commands).singleElement().isInstanceOf(Command.Act.class);
    }

    @Test
    void report_ofAnEmptyHistoryOrABadSpan_saysSo() throws IOException {
        serve();
        assertThat(report("").get("history_begins").isNull()).isTrue();
        assertThat(report("").at("/totals/median_answer_seconds").isNull()).isTrue();
        assertThat(report(query(5, 5)).at("/totals/unsigned_seconds").asDouble(-1))
                .isZero();
        for (String bad : List.of(query(5, 4), "?from=yesterday", "?limit=0", "?limit=10001", "?camera=Gate")) {
            assertThat(served.ask("GET", "/api/report" + bad).status()).as(bad).isEqualTo(400);
        }
    }
}
