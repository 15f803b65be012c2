package dev.camwall.client.api.mqtt;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.wall.WallControl;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** Makes commands of the messages that come. One thread at a time calls. */
final class Inbox {
    /** The field by which a wall knows its own word when the broker brings it back. */
    static final String SENDER = "from";

    private static final int MAX_WAITING = 8192;

    private final Topics topics;
    private final Rules rules;
    private final WallControl wall;
    private final Consumer<String> onError;
    private final Semaphore room = new Semaphore(MAX_WAITING);

    /** {@code onError} may be called on any thread. */
    Inbox(Topics topics, Rules rules, WallControl wall, Consumer<String> onError) {
        this.topics = topics;
        this.rules = rules;
        this.wall = wall;
        this.onError = onError;
    }

    void on(String topic, byte[] payload, boolean retained) {
        if (!topics.commands().contains(topic)) {
            List<String> cameras =
                    wall.snapshot().cameras().stream().map(CameraStatus::name).toList();
            rules.on(topic, payload, retained, cameras, this::report)
                    .forEach(trigger -> send(Command.Raise.of(trigger), Sender.MQTT));
        } else if (!retained && payload.length > 0) {
            try {
                ObjectNode message = Verbs.parse(payload);
                if (!TextNode.valueOf(topics.wall()).equals(message.remove(SENDER))) {
                    send(Verbs.read(message), topic.equals(topics.own("command")) ? Sender.MQTT : Sender.MQTT_GROUP);
                }
            } catch (Refusal refused) {
                report(refused);
            }
        }
    }

    private void send(Command command, Sender sender) {
        if (!room.tryAcquire()) {
            onError.accept("too many commands are waiting, so one was dropped");
            return;
        }
        var unused = wall.send(command, sender).whenComplete((outcome, failure) -> {
            room.release();
            if (failure != null) {
                Refusal refused =
                        Refusal.behind(failure).orElseGet(() -> Refusal.unavailable("the wall's log has the cause"));
                // The walls of a group need not all have the same cameras and layouts.
                if (refused.kind() != Refusal.Kind.UNKNOWN || !sender.equals(Sender.MQTT_GROUP)) {
                    report(refused);
                }
            }
        });
    }

    private void report(Throwable failure) {
        onError.accept(String.valueOf(failure.getMessage()));
    }
}
