package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.MqttGlobalPublishFilter;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt3.Mqtt3AsyncClient;
import com.hivemq.client.mqtt.mqtt3.message.auth.Mqtt3SimpleAuth;
import com.hivemq.client.mqtt.mqtt3.message.publish.Mqtt3Publish;
import dev.camwall.config.model.Login;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** MQTT 3.1.1, in which a broker announces nothing. */
record Mqtt3Link(Mqtt3AsyncClient client, @Nullable Login login) implements Link {
    private static final long LEAVE_MILLIS = 200;

    /**
     * The will that it takes shows what it can do. This version has no shared subscriptions, and a broker may grant
     * {@code $share/...} as a topic like any other, on which nothing ever comes.
     */
    @Override
    public CompletableFuture<Limits> connect(Message will, MqttQos willQos) {
        return client.connectWith()
                .cleanSession(true)
                .keepAlive(KEEP_ALIVE_SECONDS)
                .simpleAuth(
                        login == null
                                ? null
                                : Mqtt3SimpleAuth.builder()
                                        .username(login.username())
                                        .password(login.password().reveal().getBytes(StandardCharsets.UTF_8))
                                        .build())
                .willPublish(packet(will, willQos))
                .send()
                .thenApply(accepted -> new Limits(new Delivery(will.retained(), willQos), true, false, false));
    }

    @Override
    public void receive(Consumer<Message> receiver) {
        client.publishes(MqttGlobalPublishFilter.ALL, in -> {
            if (in.getPayload()
                    .filter(payload -> payload.remaining() > MAX_PACKET_BYTES)
                    .isEmpty()) {
                receiver.accept(new Message(in.getTopic().toString(), in.getPayloadAsBytes(), in.isRetain()));
            }
        });
    }

    @Override
    public CompletableFuture<?> subscribe(String filter, MqttQos qos) {
        return client.subscribeWith().topicFilter(filter).qos(qos).send().exceptionallyCompose(Failures::asRefusal);
    }

    @Override
    public CompletableFuture<?> unsubscribe(String filter) {
        return client.unsubscribeWith().topicFilter(filter).send();
    }

    @Override
    public CompletableFuture<?> publish(Message message, MqttQos qos) {
        return client.publish(packet(message, qos));
    }

    private static Mqtt3Publish packet(Message message, MqttQos qos) {
        return Mqtt3Publish.builder()
                .topic(message.topic())
                .payload(message.payload())
                .qos(qos)
                .retain(message.retained())
                .build();
    }

    /** DISCONNECT always discards the will (3.14.4). It is sent with its own QoS, as a broker need not retain QoS 0 (3.3.1.3). */
    @Override
    public CompletableFuture<Void> leave(Message will, MqttQos willQos) {
        return publish(will, willQos)
                .handle((sent, failure) -> client)
                .completeOnTimeout(client, LEAVE_MILLIS, TimeUnit.MILLISECONDS)
                .thenCompose(Mqtt3AsyncClient::disconnect);
    }
}
