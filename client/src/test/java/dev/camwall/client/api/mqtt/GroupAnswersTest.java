package dev.camwall.client.api.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.GroupAnswer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroupAnswersTest {
    private static final List<String> NORTH = List.of("north");
    private static final GroupAnswer DOOR = new GroupAnswer("Gate", "Door", 5, null);
    private static final GroupAnswer SNOOZE = new GroupAnswer("Gate", "Door", 5, Duration.ofHours(1));
    private static final GroupAnswer END = new GroupAnswer("Gate", null, 100, Duration.ZERO);
    private static final GroupAnswer UNDO = new GroupAnswer("Gate", "Door", 5, null, Duration.ofSeconds(3));

    private long nanos;
    private final GroupAnswers answers = new GroupAnswers(() -> nanos);

    private void pass(Duration time) {
        nanos += time.toNanos();
    }

    private List<Long> dueSeconds() {
        answers.collect();
        return answers.takeDue(NORTH).stream()
                .map(due -> due.message().age().toSeconds())
                .toList();
    }

    @Test
    void answers_pastTheBounds_areDroppedOldestFirst() {
        for (int i = 0; i <= GroupAnswers.MAX_OWN; i++) {
            assertThat(answers.collect()).isTrue();
            answers.add(DOOR, NORTH);
            pass(Duration.ofSeconds(1));
        }
        assertThat(answers.collect()).isFalse();
        assertThat(dueSeconds()).hasSize(256).startsWith(256L).endsWith(1L);

        answers.add(DOOR, NORTH);
        pass(GroupAnswers.KEPT.plusSeconds(1));
        assertThat(dueSeconds()).isEmpty();
    }

    @Test
    void answer_thatWasLostRefusedOrMissed_isDueAgainWithItsNewAge() {
        answers.add(DOOR, NORTH);
        answers.collect();
        GroupAnswers.Due due = answers.takeDue(NORTH).get(0);
        pass(Duration.ofSeconds(7));
        answers.onFailed(due, false);
        assertThat(dueSeconds()).containsExactly(7L);

        answers.onFailed(due, true);
        answers.resend("north", Duration.ofSeconds(6));
        assertThat(dueSeconds()).isEmpty();
        answers.retryRefused();
        assertThat(dueSeconds()).containsExactly(7L);
        answers.resend("north", Duration.ofSeconds(8));
        assertThat(dueSeconds()).containsExactly(7L);
    }

    @Test
    void onHeard_aRepeatOrWhatALaterAnswerTookBack_isPassedOver() {
        pass(Duration.ofSeconds(60));
        GroupMessage end = new GroupMessage("1", END, Duration.ofSeconds(10));
        assertThat(answers.onHeard(end)).contains(new Command.FollowGroup(END, 50_000_000_000L));
        assertThat(answers.onHeard(end)).isEmpty();
        assertThat(answers.onHeard(new GroupMessage("2", SNOOZE, Duration.ofSeconds(20))))
                .isEmpty();
        assertThat(answers.onHeard(new GroupMessage("3", DOOR, Duration.ofSeconds(61))))
                .isEmpty();
        assertThat(answers.onHeard(new GroupMessage("4", SNOOZE, Duration.ofSeconds(5))))
                .isPresent();
        assertThat(answers.onHeard(new GroupMessage("5", UNDO, Duration.ofSeconds(1))))
                .isPresent();
        assertThat(answers.onHeard(new GroupMessage("6", DOOR, Duration.ofSeconds(4))))
                .isEmpty();
    }

    @Test
    void message_ofEachKind_isReadAsItWasWritten() {
        for (GroupAnswer answer : List.of(DOOR, SNOOZE, END, UNDO)) {
            GroupMessage message = new GroupMessage("1", answer, Duration.ofMillis(1234));
            ObjectNode json = Verbs.parse(message.write("a").getBytes(UTF_8));
            assertThat(json.remove(GroupMessage.SENDER).asText()).isEqualTo("a");
            assertThat(GroupMessage.read(json)).isEqualTo(message);
        }
    }

    @Test
    void onHeard_anUndoOlderThanThisWallsOwnAnswer_isPassedOver() {
        pass(Duration.ofSeconds(60));
        answers.add(new GroupAnswer(UNDO.camera(), UNDO.text(), UNDO.priority(), null), NORTH);
        answers.collect();
        pass(Duration.ofSeconds(10));

        assertThat(answers.onHeard(new GroupMessage("1", UNDO, Duration.ofSeconds(20))))
                .isEmpty();
        assertThat(answers.onHeard(new GroupMessage("2", UNDO, Duration.ofSeconds(5))))
                .isPresent();
    }
}
