package dev.camwall.client.api.mqtt;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.yaml.Names;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** Makes commands of the messages that come. One thread at a time calls. */
final class Inbox {
    static final int MAX_WAITING = 8192;

    private static final long DROP_SHOWN_NANOS = 3_600_000_000_000L;
    /** The walls of a group need not all have the same of these. */
    private static final Set<String> EXCUSED = Set.of("camera", "layout", "screens", "tiles");

    private final Topics topics;
    private final Rules rules;
    private final GroupAnswers answers;
    private final WallControl wall;
    private final Troubles troubles;
    private final Consumer<String> onError;
    private final Semaphore room = new Semaphore(MAX_WAITING);

    /** {@code onError} may be called on any thread. */
    Inbox(
            Topics topics,
            Rules rules,
            GroupAnswers answers,
            WallControl wall,
            Troubles troubles,
            Consumer<String> onError) {
        this.topics = topics;
        this.rules = rules;
        this.answers = answers;
        this.wall = wall;
        this.troubles = troubles;
        this.onError = onError;
    }

    void on(String topic, byte[] payload, boolean retained) {
        if (!topics.commands().contains(topic)) {
            List<String> cameras =
                    wall.snapshot().cameras().stream().map(CameraStatus::name).toList();
            rules.on(topic, payload, retained, cameras, onError)
                    .forEach(trigger -> send(Command.Raise.of(trigger), Sender.MQTT));
        } else if (!retained && payload.length > 0) {
            try {
                ObjectNode message = Verbs.parse(payload);
                // Beside 'to', 'from' is a time and not the wall that sent it.
                JsonNode sender = message.has("to") ? null : message.remove(GroupMessage.SENDER);
                if (!TextNode.valueOf(topics.wall()).equals(sender)) {
                    obey(topic, message);
                }
            } catch (Refusal refused) {
                report(refused);
            }
        }
    }

    private void obey(String topic, ObjectNode message) {
        if (!topics.ofGroups().contains(topic) || !message.has(GroupMessage.AGE)) {
            send(Verbs.read(message), topic.equals(topics.own("command")) ? Sender.MQTT : Sender.MQTT_GROUP);
        } else if (message.path("command").asText().equals(GroupMessage.RESEND)) {
            answers.resend(topic, GroupMessage.ageOf(message));
        } else {
            answers.onHeard(GroupMessage.read(message)).ifPresent(command -> send(command, Sender.MQTT_GROUP));
        }
    }

    private void send(Command command, Sender sender) {
        if (!room.tryAcquire()) {
            onError.accept("too many commands are waiting, so one was dropped");
            if (command instanceof Command.Raise raise) {
                String camera = Names.cut(Names.oneLine(raise.camera()), Names.MAX_LENGTH);
                troubles.report(
                        "MQTT alarm dropped",
                        "Alarms were lost in a flood of MQTT messages, the last for " + camera,
                        DROP_SHOWN_NANOS);
            }
            return;
        }
        var unused = wall.send(command, sender).whenComplete((outcome, failure) -> {
            room.release();
            if (failure != null) {
                Refusal refused =
                        Refusal.behind(failure).orElseGet(() -> Refusal.unavailable("the wall's log has the cause"));
                if (!EXCUSED.contains(refused.missing()) || !sender.equals(Sender.MQTT_GROUP)) {
                    report(refused);
                }
            }
        });
    }

    private void report(Throwable failure) {
        onError.accept(String.valueOf(failure.getMessage()));
    }
}
