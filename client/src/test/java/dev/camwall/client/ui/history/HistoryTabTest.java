package dev.camwall.client.ui.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.wall.LoopRig;
import dev.camwall.renderer.input.Input;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reading the history with the mouse, through the real loop. */
class HistoryTabTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig().open(LoopRig.YARD_AND_DOCK);

    private long lastId = 1000;

    private void add(Event.Kind kind, int minutesAgo, String camera, String text, Event.Outcome outcome, String by) {
        Instant start = rig.clock.instant().minus(Duration.ofMinutes(minutesAgo));
        rig.journal()
                .put(Event.open(++lastId, kind, start, camera, text)
                        .ended(start.plusSeconds(200), outcome)
                        .with(row -> row.by = by));
    }

    private void openOnFourRows() {
        add(Event.Kind.ALARM, 10, "Dock", "Van", Event.Outcome.ACKNOWLEDGED, "Anna (screen 1)");
        add(Event.Kind.ALARM, 11, "Yard", "Fox", Event.Outcome.ACKNOWLEDGED, "Ben (http)");
        add(Event.Kind.OUTAGE, 12, "Dock", "refused", Event.Outcome.RECOVERED, "");
        add(Event.Kind.ALARM, 300, "Dock", "Cat", Event.Outcome.SNOOZED, "Anna (screen 1)");
        rig.type("h");
        rig.pass(200);
    }

    private Stream<String> listed() {
        return rig.words().filter(Set.of("Van", "Fox", "refused", "Cat")::contains);
    }

    private void choose(String filter, String value) {
        rig.click(filter);
        rig.pass(100);
        rig.type(value);
        rig.on(new Input.Pressed(Input.Key.ENTER, false, false, false));
        rig.pass(200);
    }

    @Test
    void filters_oneAfterAnother_eachNarrowTheRows() {
        openOnFourRows();
        assertThat(listed()).containsExactly("Van", "Fox", "refused", "Cat");
        assertThat(rig.words())
                .contains("Was down for 3 min 20 s")
                .anyMatch(words -> words.matches("Acknowledged by Ben at \\d\\d:\\d\\d:\\d\\d"));

        choose("Everything", "alarms");
        assertThat(listed()).containsExactly("Van", "Fox", "Cat");
        choose("Anyone", "anna");
        assertThat(listed()).containsExactly("Van", "Cat");
        choose("Any time", "15 min");
        assertThat(listed()).containsExactly("Van");
        choose("All cameras", "yard");
        assertThat(rig.words()).contains("Nothing matches.");
    }

    @Test
    void row_chosen_takesANoteAndOffersItsOwnCameraAndMinuteForExport() {
        openOnFourRows();
        rig.click("Van");
        rig.click("Note…");
        rig.type("Ours");
        rig.clickLast("Save");
        rig.pass(1200);
        assertThat(rig.words()).contains("“Ours”");

        rig.click("Export…");
        rig.pass(100);
        Instant start = rig.rows().stream()
                .filter(row -> row.text().equals("Van"))
                .findFirst()
                .orElseThrow()
                .start();
        String from = Words.ENGLISH.time(start.minusSeconds(30).atZone(rig.clock.getZone()));
        assertThat(rig.words()).contains("1 min 0 s of 1 camera, from " + from);
    }

    @Test
    void note_leftByAClickBesideItOrForAMinute_isSaved_andEscapeDropsIt() {
        openOnFourRows();
        rig.click("Van");
        rig.click("Note…");
        rig.type("Ours");
        rig.on(new Input.Moved(900, 700), new Input.Clicked(false, true), new Input.Clicked(false, false));
        rig.pass(1200);
        rig.click("Note…");
        rig.type(", late");
        rig.clock.pass(Duration.ofMinutes(1));
        rig.pass(1500);
        rig.click("Note…");
        rig.type(" again");
        rig.on(new Input.Pressed(Input.Key.ESCAPE, false, false, false));
        rig.pass(1200);
        assertThat(rig.words()).contains("“Ours, late”");
    }

    @Test
    void missedAlarms_whileTheHistoryCannotBeRead_haveNoButtonThatWouldDoNothing() {
        rig.reload(LoopRig.YARD_AND_DOCK + "alarms: {chime: false, timeout: 1s}");
        rig.send(new Command.Raise("Yard", "Fox", 0, null, null, null));
        rig.pass(1200);
        rig.journal().unreadable = true;
        rig.type("h");
        rig.pass(200);
        assertThat(rig.words())
                .anyMatch(words -> words.startsWith("The history cannot be read"))
                .noneMatch(words -> words.startsWith("Mark"));
        rig.journal().unreadable = false;
        rig.pass(1200);
        rig.click("Mark");
        assertThat(rig.snapshot().alarms().missed()).isZero();
    }

    @Test
    void list_scrolledToItsEnd_reachesRowsBeyondTheFirstSearch() {
        IntStream.range(0, 450)
                .forEach(n -> add(Event.Kind.ALARM, 10 + n, "Dock", "Row " + n, Event.Outcome.ACKNOWLEDGED, ""));
        rig.type("h");
        rig.on(new Input.Moved(100, 400));
        for (int turn = 0; turn < 4; turn++) {
            rig.pass(200);
            rig.on(new Input.Scrolled(-200));
        }
        assertThat(rig.words()).contains("Row 449").doesNotContain("Row 430");
    }

    @Test
    void tab_whileOpen_searchesOnlyWhenTheHistoryHasChangedAndOnceClosedNever() {
        openOnFourRows();
        int searches = rig.journal().searches();
        rig.pass(1500);
        assertThat(rig.journal().searches()).isEqualTo(searches);

        rig.send(new Command.Raise("Hall", "Door", 7, null, null, null));
        rig.pass(300);
        assertThat(rig.words())
                .contains("Priority 7, open for 0 s", "Acknowledge")
                .doesNotContain("Acknowledge  (K)");

        rig.on(new Input.Pressed(Input.Key.ESCAPE, false, false, false));
        searches = rig.journal().searches();
        rig.send(new Command.Raise("Hall", "Fire", 9, null, null, null));
        rig.pass(1500);
        assertThat(rig.journal().searches()).isEqualTo(searches);
    }
}
