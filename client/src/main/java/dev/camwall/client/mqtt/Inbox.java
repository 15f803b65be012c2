package dev.camwall.client.mqtt;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.remote.Fields;
import dev.camwall.client.remote.Order;
import dev.camwall.client.remote.Orders;
import dev.camwall.client.remote.Refusal;
import dev.camwall.client.remote.Remote;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** Makes orders of the messages that come. One thread at a time calls. */
final class Inbox {
    /** The field by which a wall knows its own word when the broker brings it back. */
    static final String SENDER = "from";

    private static final int MAX_WAITING = 8192;

    private final Topics topics;
    private final Rules rules;
    private final Remote wall;
    private final Consumer<String> onError;
    private final Semaphore room = new Semaphore(MAX_WAITING);

    /** {@code onError} may be called on any thread. */
    Inbox(Topics topics, Rules rules, Remote wall, Consumer<String> onError) {
        this.topics = topics;
        this.rules = rules;
        this.wall = wall;
        this.onError = onError;
    }

    void on(String topic, byte[] payload, boolean retained) {
        if (!topics.commands().contains(topic)) {
            List<String> cameras =
                    wall.situation().cameras().stream().map(CameraStatus::name).toList();
            rules.on(topic, payload, retained, cameras, this::report).forEach(call -> perform(new Order.Raise(call)));
        } else if (!retained && payload.length > 0) {
            try {
                command(new Fields(payload), topic.equals(topics.own("command")));
            } catch (Refusal refused) {
                // The walls of a group need not all have the same cameras and layouts.
                if (refused.kind() != Refusal.Kind.UNKNOWN || topic.equals(topics.own("command"))) {
                    report(refused);
                }
            }
        }
    }

    private void command(Fields fields, boolean onlyHere) {
        if (!fields.text(SENDER).equals(Optional.of(topics.wall()))) {
            Order order = Orders.read(fields.text("command").orElse(""), fields, wall.situation());
            perform(
                    order instanceof Order.Acknowledge end
                            ? new Order.Acknowledge(end.camera(), end.snooze(), end.length(), onlyHere)
                            : order);
        }
    }

    private void perform(Order order) {
        if (!room.tryAcquire()) {
            onError.accept("too many commands are waiting, so one was dropped");
            return;
        }
        var unused = wall.perform(order).whenComplete((done, failure) -> {
            room.release();
            if (failure != null) {
                report(Refusal.behind(failure).map(Throwable.class::cast).orElse(failure));
            }
        });
    }

    private void report(Throwable failure) {
        onError.accept(String.valueOf(failure.getMessage()));
    }
}
