package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.datatypes.MqttQos;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * One attempt to connect, in one version of the protocol. Any thread may call; results come on the client's network thread.
 * A request fails with {@link Refused} if the broker says no, and in any other way if the connection is lost.
 */
interface Link {
    int KEEP_ALIVE_SECONDS = 10;

    /** Larger messages are left out, such as the pictures that a wide filter would bring. */
    int MAX_PACKET_BYTES = 64 << 10;

    @SuppressWarnings("ArrayRecordComponent") // Messages are never compared.
    record Message(String topic, byte[] payload, boolean retained) {}

    /** How messages are published. */
    record Delivery(boolean retain, MqttQos qos) {}

    /** What the broker can do. With {@code tellsRefusals}, it says so when it refuses a message of QoS 1. */
    record Limits(Delivery delivery, boolean wildcards, boolean sharing, boolean tellsRefusals) {}

    /** The message is the reason, for the user. */
    final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        final boolean tooLarge;

        Refused(String why) {
            this(why, false);
        }

        Refused(String why, boolean tooLarge) {
            super(why, null, false, false);
            this.tooLarge = tooLarge;
        }
    }

    /** The session is clean, so that nothing which was sent during an outage comes late. */
    CompletableFuture<Limits> connect(Message will, MqttQos willQos);

    /** Call once connected, before the first subscription. */
    void receive(Consumer<Message> receiver);

    CompletableFuture<?> subscribe(String filter, MqttQos qos);

    CompletableFuture<?> unsubscribe(String filter);

    CompletableFuture<?> publish(Message message, MqttQos qos);

    /** Has the will published, and disconnects. */
    CompletableFuture<Void> leave(Message will, MqttQos willQos);
}
