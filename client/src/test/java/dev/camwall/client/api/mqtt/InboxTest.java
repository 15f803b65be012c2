package dev.camwall.client.api.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.TestClock;
import dev.camwall.client.camera.ptz.PtzRefusal;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.wall.WallControl;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class InboxTest {
    private static final byte[] ALARM = "{\"command\": \"alarm\", \"camera\": \"Gate\"}".getBytes(UTF_8);

    private final List<String> errors = new ArrayList<>();
    private final List<Object> sent = new ArrayList<>();
    private final Troubles troubles = new Troubles(new TestClock());
    private CompletableFuture<Outcome> answer = new CompletableFuture<>();
    /** Of its wall, a command needs only {@code send}. */
    private final WallControl wall = (WallControl) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {WallControl.class}, (proxy, method, arguments) -> {
                sent.add(arguments[0]);
                return answer;
            });

    private final Inbox inbox = new Inbox(
            new Topics("camwall", "a", List.of()),
            new Rules(List.of(), null),
            new GroupAnswers(new TestClock()),
            wall,
            troubles,
            errors::add);

    @Test
    void on_anAlarmWhileTooManyWait_showsItsLossOnTheWall() {
        for (int i = 0; i < Inbox.MAX_WAITING; i++) {
            inbox.on("camwall/walls/a/command", ALARM, false);
        }
        assertThat(troubles.lines()).isEmpty();

        inbox.on("camwall/walls/a/command", ALARM, false);

        assertThat(troubles.lines()).singleElement().asString().contains("Alarms were lost", "Gate");
    }

    @Test
    void on_aGroupCommandThatIsRefused_isExcusedOnlyForAMissingCameraLayoutScreenOrTile() {
        List<Refusal> excused = List.of(
                Refusal.unknown("camera"),
                Refusal.unknown("layout"),
                Refusal.unnumbered("screens", 1),
                Refusal.unnumbered("tiles", 4));
        List<Refusal> told = List.of(Refusal.of(PtzRefusal.NO_SUCH_PRESET), Refusal.impossible("it is fixed"));

        excused.forEach(refusal -> refuse("camwall/all/command", refusal));
        told.forEach(refusal -> refuse("camwall/all/command", refusal));
        refuse("camwall/walls/a/command", excused.get(0));

        assertThat(errors)
                .containsExactly(told.get(0).getMessage(), told.get(1).getMessage(), "no camera has that name");
    }

    @Test
    void on_aCommandWithASpan_takesFromForATime() {
        for (String start : List.of("\"clip\", \"camera\": \"Gate\"", "\"export\", \"cameras\": [\"Gate\"]")) {
            String message = "{\"command\": " + start + ", \"from\": 10, \"to\": 20}";
            inbox.on("camwall/walls/a/command", message.getBytes(UTF_8), false);
        }

        Instant from = Instant.ofEpochSecond(10);
        assertThat(sent)
                .containsExactly(
                        new Command.Clip("Gate", null, from, from.plusSeconds(10), null),
                        new Command.Export(List.of("Gate"), from, from.plusSeconds(10), null));
    }

    private void refuse(String topic, Refusal refusal) {
        answer = CompletableFuture.failedFuture(refusal);
        inbox.on(topic, ALARM, false);
    }
}
