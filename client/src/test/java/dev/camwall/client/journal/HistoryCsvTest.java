package dev.camwall.client.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.FakeJournal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryCsvTest {
    @Test
    void of_formulasQuotesAndLineBreaks_stayText() {
        FakeJournal journal = new FakeJournal();
        History history = new History(journal, List.of(), 0, Instant.EPOCH);
        history.begin(Event.Kind.ALARM, Instant.EPOCH, "=SUM(A1)", "say \"hi\",\nthen", row -> {
            row.priority = 7;
            row.by = "+me (http)";
            row.note = "=A1";
        });
        history.end(
                history.begin(Event.Kind.OUTAGE, Instant.EPOCH, " @x", "-1"),
                Instant.ofEpochSecond(5),
                Event.Outcome.RECOVERED);
        assertThat(HistoryCsv.of(journal.rows(), ZoneOffset.ofHours(1))).isEqualTo("""
 \uFEFFstart,end,kind,camera,text,outcome,count,priority,by,note,id,alarm,via\r
 1970-01-01T01:00:00+01:00,,alarm,"'=SUM(A1)","say ""hi"",
 then",open,1,7,"'+me","'=A1",1,,http\r
 1970-01-01T01:00:00+01:00,1970-01-01T01:00:05+01:00,outage,"' @x","'-1",recovered,1,0,"","",2,,\r
 """);
    }
}
