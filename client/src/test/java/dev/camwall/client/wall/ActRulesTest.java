package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.config.model.Role;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The history says who did what. */
class ActRulesTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @BeforeEach
    void open() {
        rig.open(LoopRig.YARD_AND_DOCK);
    }

    private void as(String user, Command command) {
        var outcome = rig.wall.send(command, Sender.HTTP.as(user, Role.OPERATOR));
        rig.step();
        assertThat(outcome).isCompleted();
    }

    private List<Event> acts() {
        return rig.rows().stream().filter(row -> row.kind().isAct()).toList();
    }

    @Test
    void steering_thatGoesOn_isOneRowForEachPerson_andARefusedOneIsNone() {
        for (int repeat = 0; repeat < 4; repeat++) {
            as("Anna", new Command.Move("Yard", 1, 0, 0));
            rig.pass(500);
        }
        as("Anna", new Command.Stop("Yard"));
        as("Ben", new Command.GoTo("Yard", "Gate"));
        assertThatThrownBy(() -> rig.send(new Command.Move("Hall", 1, 0, 0))).isInstanceOf(Refusal.class);
        rig.restartAfter(Duration.ZERO);
        assertThat(acts())
                .extracting(Event::kind, Event::words, Event::by, row -> Duration.between(row.start(), row.end()))
                .containsExactly(
                        tuple(Event.Kind.STEER, "Yard: Steered", "Anna (http)", Duration.ofMillis(1500)),
                        tuple(Event.Kind.STEER, "Yard: Sent to the preset Gate", "Ben (http)", Duration.ZERO));
    }

    @Test
    void lookingBack_namesEveryCameraThatCameIntoSight_andWhoAsked() {
        rig.pass(2000);
        as("Anna", Command.Show.layout(1, "Night"));
        as("Anna", new Command.SetTime(1, rig.clock.instant().minusSeconds(2), 0, null));
        as("Anna", Command.Show.layout(1, "Day"));
        as("Anna", new Command.SetTime(1, null, 0, null));
        rig.type("r");
        assertThat(acts())
                .allMatch(row -> row.kind() == Event.Kind.LOOK_BACK)
                .extracting(Event::by, row -> row.words().replaceAll("[-0-9]+ [0-9:]{8}", "T"))
                .containsExactly(
                        tuple("Anna (http)", "Yard: Looked back at T"),
                        tuple("Anna (http)", "Looked back at T: Dock, Hall, Yard"),
                        tuple("screen 1", "Yard: Looked back at T"));
    }

    @Test
    void undoAndNotes_keepWhatTheAlarmsOwnRowLoses() {
        rig.send(new Command.Raise("Yard", "Door", 0, null, null, null));
        long id = rig.snapshot().alarms().open().get(0).id();
        as("Anna", new Command.AcknowledgeAlarm(id, null));
        as("Anna", new Command.Note(id, "A fox"));
        as("Ben", new Command.Reopen(id));
        as("Ben", new Command.Note(id, ""));
        as("Ben", new Command.Snooze("Dock", Duration.ofMinutes(5)));
        as("Ben", new Command.Chime(false));
        as("Ben", new Command.Chime(false));
        assertThat(acts())
                .extracting(row -> row.by() + " " + row.words())
                .containsExactly(
                        "Anna (http) Yard: Noted on Door: A fox",
                        "Ben (http) Yard: Undid the answer of Anna to: Door",
                        "Ben (http) Yard: Removed the note on: Door",
                        "Ben (http) Dock: Snoozed for 5 min 0 s",
                        "Ben (http) Switched the chime off");
        rig.type("h");
        rig.step();
        assertThat(rig.words()).containsSequence("Switched the chime off", "By Ben");
    }
}
