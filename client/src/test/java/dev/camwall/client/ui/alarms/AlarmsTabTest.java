package dev.camwall.client.ui.alarms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.LoopRig;
import dev.camwall.renderer.input.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Answering alarms with the mouse, through the real loop. */
class AlarmsTabTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig().open("""
            cameras:
              - {name: Gate, url: "rtsp://gate.example/"}
              - {name: Hall, url: "rtsp://hall.example/"}
            alarms: {chime: false, timeout: 4s}
            """);

    private void raise(String camera, String text, int priority) {
        rig.send(new Command.Raise(camera, text, priority, null, null, null));
    }

    private void raiseThree() {
        raise("Gate", "Panic", 90);
        raise("Hall", "Door", 50);
        raise("Hall", "Motion", 0);
        rig.pass(1100);
    }

    private void chooseTheSecondOfThree() {
        raiseThree();
        rig.click("All 3 alarms");
        rig.click("Priority 50");
    }

    private Stream<String> open() {
        return rig.snapshot().alarms().open().stream().map(Alarm::text);
    }

    private Event row(String text) {
        return rig.rows().stream()
                .filter(row -> row.text().equals(text))
                .findFirst()
                .orElseThrow();
    }

    private void clickAgain() {
        rig.on(new Input.Clicked(false, true), new Input.Clicked(false, false));
    }

    @Test
    void secondOfThree_answeredWithANoteByADoubleClick_isTheOnlyOneAndCanBeReopened() {
        chooseTheSecondOfThree();
        rig.type("kz, a fox");
        assertThat(rig.words().filter(words -> words.startsWith("Acknowledge"))).containsExactly("Acknowledge");
        rig.clickLast("Acknowledge");
        clickAgain();
        assertThat(open()).containsExactly("Panic", "Motion");
        assertThat(row("Door"))
                .extracting(Event::outcome, Event::note, Event::by)
                .containsExactly(Event.Outcome.ACKNOWLEDGED, "kz, a fox", "screen 1");
        assertThat(rig.words()).noneMatch(words -> words.contains("U undoes"));

        rig.click("Reopen");
        assertThat(open()).containsExactly("Panic", "Door", "Motion");
        assertThat(row("Door").note()).isEqualTo("kz, a fox");
    }

    @Test
    void chosenAlarm_whenAMoreUrgentOneComes_staysChosenAndTheNewOneMustBeReadFirst() {
        chooseTheSecondOfThree();
        raise("Gate", "Fire", 100);
        rig.clickLast("Acknowledge");
        rig.click("Priority 100");
        rig.clickLast("Acknowledge");
        assertThat(open()).containsExactly("Fire", "Panic", "Motion");
        assertThat(rig.words()).anyMatch(words -> words.startsWith("Not answered"));
    }

    @Test
    void note_whoseAlarmIsMissedMeanwhile_givesNoCommandsAndIsKept() {
        chooseTheSecondOfThree();
        rig.type("All ");
        rig.pass(3000);
        raise("Gate", "Fire", 100);
        rig.pass(1100);
        rig.type("ok");
        rig.click("Priority 100");
        rig.pass(100);
        assertThat(open()).containsExactly("Fire");
        assertThat(row("Door")).extracting(Event::outcome, Event::note).containsExactly(Event.Outcome.MISSED, "All ok");
        assertThat(row("Fire").note()).isEmpty();
        assertThatThrownBy(() -> rig.send(new Command.Note(999, "A fox"))).hasMessage("the history has no such alarm");
    }

    @Test
    void snoozes_ofOneCamera_areEndedOneByOne_alsoByADoubleClick() {
        chooseTheSecondOfThree();
        rig.click("Snooze for 10 min");
        rig.click("Priority 0");
        rig.click("Snooze for 10 min");
        rig.click("Snoozed: 2");
        rig.click("End");
        clickAgain();
        assertThat(rig.snapshot().alarms().snoozes())
                .extracting(Snoozes.Snooze::text)
                .containsExactly("Motion");
    }

    @Test
    void note_continuedAfterATelephoneCall_givesNoCommands_andIsSavedAtExit() {
        rig.open(
                "{cameras: [{name: Gate, url: 'rtsp://gate.example/'}, {name: Hall, url: 'rtsp://hall.example/'}], alarms: {chime: false}}");
        chooseTheSecondOfThree();
        rig.type("A truc");
        rig.clock.pass(Duration.ofSeconds(90));
        rig.pass(1200);
        rig.type("k");
        assertThat(open()).containsExactly("Panic", "Door", "Motion");
        rig.close();
        assertThat(row("Door").note()).isEqualTo("A truck");
    }

    @Test
    void note_leftUnsavedAsAnotherGuardSignsIn_isNotTheirs() {
        chooseTheSecondOfThree();
        rig.type("A fox");
        rig.on(new Input.Pressed(Input.Key.L, false, true, false));
        rig.type("Ben");
        rig.on(new Input.Pressed(Input.Key.ENTER, false, false, false));
        assertThat(rig.snapshot().guard().name()).isEqualTo("Ben");
        rig.close();
        assertThat(row("Noted on Door: A fox").by()).isEqualTo("screen 1");
    }

    @Test
    void row_thatHasJustSlidUnderThePointer_takesNoClick() {
        chooseTheSecondOfThree();
        rig.pass(500);
        rig.send(new Command.AcknowledgeAlarm(row("Panic").id(), null));
        clickAgain();
        rig.clickLast("Acknowledge");
        assertThat(open()).containsExactly("Motion");
    }

    @Test
    void row_whoseAlarmIsMissedDuringThePress_leavesTheChosenOneAnswerable() {
        raise("Gate", "Old", 0);
        rig.pass(2500);
        raiseThree();
        rig.click("All 4 alarms");
        rig.click("Priority 50");
        rig.pointAt("Old");
        rig.on(new Input.Clicked(false, true));
        rig.pass(600);
        rig.on(new Input.Clicked(false, false));
        rig.clickLast("Acknowledge");
        assertThat(open()).containsExactly("Panic", "Motion");
    }

    @Test
    void menu_onATile_answersTheAlarmThatItNamesThoughAnotherComes() {
        raiseThree();
        rig.on(new Input.Moved(1200, 400), new Input.Clicked(true, true), new Input.Clicked(true, false));
        assertThat(rig.words()).contains("Alarm at Hall: Door…");
        raise("Hall", "Fire", 100);
        rig.clickLast("Acknowledge");
        assertThat(open()).containsExactly("Fire", "Panic", "Motion");
    }
}
