package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.report.ReportTally;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.input.Input;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** On a wall with no users. */
class HandOverTest {
    private static final Input ENTER = new Input.Pressed(Input.Key.ENTER, false, false, false);
    private static final Input ESCAPE = new Input.Pressed(Input.Key.ESCAPE, false, false, false);

    @RegisterExtension
    final LoopRig rig = new LoopRig().open("""
            cameras: [{name: Yard, url: 'rtsp://yard.example/'}, {name: Dock, url: 'rtsp://dock.example/'}]
            alarms: {chime: false, enlarge: false}
            """);

    private final Finger finger = new Finger(rig);

    private void signIn(String name) {
        rig.on(new Input.Pressed(Input.Key.L, false, true, false));
        rig.type(name);
        rig.on(ENTER);
        rig.step();
    }

    private void openView() {
        rig.on(new Input.Pressed(Input.Key.H, false, true, false));
        rig.step();
    }

    private void handOver(String note) {
        openView();
        rig.type(note);
        finger.tap("Hand over");
    }

    private void answer(String text) {
        rig.send(new Command.Raise("Yard", text, 0, null, null, null));
        rig.pass(2000);
        rig.type("k");
    }

    private List<Event> rows(Event.Kind kind) {
        return rig.rows().stream().filter(row -> row.kind() == kind).toList();
    }

    @Test
    void note_outlastsARestart_meetsTheNextGuard_andIsInBothReports() {
        signIn("Anna");
        answer("Door");
        handOver("The gate sticks");
        assertThat(rig.snapshot().guard()).isNull();
        rig.pass(2000);
        rig.killAndRestart();

        signIn("Ben");
        assertThat(rig.words())
                .contains("The gate sticks", "Yard: Door")
                .anyMatch(words -> words.startsWith("Note from Anna"));
        rig.on(ENTER);
        assertThat(rig.words()).as("after the sign-in's Enter has come twice").contains("Mark as read");
        rig.pass(1000);
        rig.on(ENTER);
        assertThat(rig.words()).doesNotContain("Mark as read");
        assertThat(rig.snapshot().guard().name()).isEqualTo("Ben");

        Instant now = rig.clock.instant();
        assertThat(rows(Event.Kind.SHIFT)).hasSize(2).allSatisfy(shift -> {
            Span span = new Span(shift.start(), Objects.requireNonNullElse(shift.end(), now));
            assertThat(ReportTally.of(rig.journal, span, now, 9)
                            .join()
                            .sections()
                            .get("notes")
                            .rows())
                    .extracting(row -> row.by() + ": " + row.note() + ". " + row.text())
                    .containsExactly("Anna: The gate sticks. Handed over; read by Ben");
        });
    }

    @Test
    void view_beginsAtTheLastSignOff_reachesFurtherBack_andListsWhatIsStillWrong() {
        signIn("Anna");
        answer("Door");
        handOver("");
        rig.restartAfter(Duration.ofHours(1));
        answer("Window");
        rig.cameras.set("Dock", FakeCameras.Condition.DOWN);
        rig.pass(12_000);

        openView();
        assertThat(rig.words())
                .contains("Yard: Window", "Dock")
                .doesNotContain("Yard: Door")
                .anyMatch(words -> words.startsWith("Since Anna signed off"))
                .anyMatch(words -> words.matches("1 alarm .* 1 outage .* not watched"))
                .anyMatch(words -> words.startsWith("Down: "));
        finger.tap("Add the shift before");
        rig.step();
        assertThat(rig.words()).contains("Yard: Window", "Yard: Door");
    }

    @Test
    void draft_outlastsALookElsewhere_andWaitsForItsWriterWithAWarning() {
        signIn("Anna");
        openView();
        rig.type("kz");
        rig.on(ESCAPE);
        openView();
        assertThat(rig.words()).contains("kz▏");
        rig.on(ESCAPE);
        finger.openStatusLine("Controls");
        assertThat(rig.words()).contains("Note not sent");
        signIn("Ben");
        assertThat(rig.words())
                .doesNotContain("Note not sent")
                .anyMatch(words -> words.startsWith("The note from Anna has not been"));
        openView();
        assertThat(rig.words()).doesNotContain("kz▏");
        rig.on(ESCAPE);
        signIn("Anna");
        openView();
        assertThat(rig.words()).contains("kz▏");
    }

    @Test
    void markAsRead_clickedTwice_leavesTheNextNoteUnread() {
        handOver("First");
        handOver("Second");
        openView();
        finger.tap("Mark as read", "Mark as read");
        assertThat(rows(Event.Kind.HANDOVER))
                .extracting(Event::outcome)
                .containsExactly(Event.Outcome.DONE, Event.Outcome.OPEN);
        rig.pass(1000);
        finger.tap("Mark as read");
        assertThat(rows(Event.Kind.HANDOVER)).extracting(Event::outcome).containsOnly(Event.Outcome.DONE);
    }

    @Test
    void markAsRead_justAfterThatNoteWasReadElsewhere_leavesTheNextUnread() {
        handOver("First");
        handOver("Second");
        openView();
        rig.pass(1000);
        rig.send(new Command.ReadHandOver(rows(Event.Kind.HANDOVER).get(0).id()));
        finger.tap("Mark as read");
        assertThat(rig.words()).contains("Second", "Mark as read");
    }

    @Test
    void view_leftOpen_showsANewAlarm_andThenGivesTheWallBackAndKeepsTheDraft() {
        openView();
        rig.type("The gate");
        rig.send(new Command.Raise("Yard", "Door", 0, null, null, null));
        assertThat(finger.find("ALARM").y()).as("the strip, uncovered").isLessThan(26);
        rig.clock.pass(Duration.ofMinutes(2));
        rig.pass(200);
        assertThat(rig.words()).doesNotContain("What has happened");
        openView();
        assertThat(rig.words()).contains("The gate▏");
    }

    @Test
    void notes_withNobodySignedIn_waitOnTheHandle_andOneTooManyIsRefusedAndKept() {
        for (int note = 0; note <= HandOvers.MOST_UNREAD; note++) {
            handOver("n" + note);
        }
        assertThat(rows(Event.Kind.HANDOVER)).hasSize(HandOvers.MOST_UNREAD);
        assertThat(rig.words()).contains("n10▏").anyMatch(words -> words.startsWith("Too many notes"));
        finger.tap("Mark as read", "Hand over");
        rig.on(new Input.Moved(400, 400));
        assertThat(rig.words()).contains("10 unread notes");
        assertThat(rows(Event.Kind.HANDOVER)).last().extracting(Event::note).isEqualTo("n10");
    }

    @Test
    void handOver_byAProgramOrWithTooLongANote_isRefused() {
        assertThatThrownBy(() -> rig.send(new Command.HandOver(0, "x"))).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> new Command.HandOver(0, "x".repeat(501))).hasMessageContaining("500");
        assertThatThrownBy(() -> rig.send(new Command.ReadHandOver(1))).isInstanceOf(Refusal.class);
        assertThat(rows(Event.Kind.HANDOVER)).isEmpty();
    }
}
