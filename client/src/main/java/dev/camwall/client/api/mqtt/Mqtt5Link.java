package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.MqttGlobalPublishFilter;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt5.Mqtt5AsyncClient;
import com.hivemq.client.mqtt.mqtt5.message.auth.Mqtt5SimpleAuth;
import com.hivemq.client.mqtt.mqtt5.message.connect.connack.Mqtt5ConnAckRestrictions;
import com.hivemq.client.mqtt.mqtt5.message.disconnect.Mqtt5DisconnectReasonCode;
import com.hivemq.client.mqtt.mqtt5.message.publish.Mqtt5Publish;
import dev.camwall.config.model.Login;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** MQTT 5, in which a broker announces its limits and gives reasons. */
record Mqtt5Link(Mqtt5AsyncClient client, @Nullable Login login) implements Link {
    /** The client drops what is past this. One read of the socket can hold thousands. */
    private static final int MAX_UNHANDLED = 16_384;

    @Override
    public CompletableFuture<Limits> connect(Message will, MqttQos willQos) {
        return client.connectWith()
                .cleanStart(true)
                .keepAlive(KEEP_ALIVE_SECONDS)
                .simpleAuth(
                        login == null
                                ? null
                                : Mqtt5SimpleAuth.builder()
                                        .username(login.username())
                                        .password(login.password().reveal().getBytes(StandardCharsets.UTF_8))
                                        .build())
                .restrictions()
                .maximumPacketSize(MAX_PACKET_BYTES)
                .receiveMaximum(MAX_UNHANDLED)
                .applyRestrictions()
                .willPublish(packet(will, willQos))
                .send()
                .thenApply(accepted -> limits(accepted.getRestrictions()));
    }

    private static Limits limits(Mqtt5ConnAckRestrictions announced) {
        boolean acknowledges = announced.getMaximumQos() != MqttQos.AT_MOST_ONCE;
        return new Limits(
                new Delivery(
                        announced.isRetainAvailable(), acknowledges ? MqttQos.AT_LEAST_ONCE : MqttQos.AT_MOST_ONCE),
                announced.isWildcardSubscriptionAvailable(),
                announced.isSharedSubscriptionAvailable(),
                true);
    }

    @Override
    public void receive(Consumer<Message> receiver) {
        client.publishes(
                MqttGlobalPublishFilter.ALL,
                in -> receiver.accept(new Message(in.getTopic().toString(), in.getPayloadAsBytes(), in.isRetain())));
    }

    @Override
    public CompletableFuture<?> subscribe(String filter, MqttQos qos) {
        return client.subscribeWith().topicFilter(filter).qos(qos).send().exceptionallyCompose(Failures::asRefusal);
    }

    @Override
    public CompletableFuture<?> unsubscribe(String filter) {
        return client.unsubscribeWith().topicFilter(filter).send().exceptionallyCompose(Failures::asRefusal);
    }

    @Override
    public CompletableFuture<?> publish(Message message, MqttQos qos) {
        return client.publish(packet(message, qos)).exceptionallyCompose(Failures::asRefusal);
    }

    private static Mqtt5Publish packet(Message message, MqttQos qos) {
        return Mqtt5Publish.builder()
                .topic(message.topic())
                .payload(message.payload())
                .qos(qos)
                .retain(message.retained())
                .build();
    }

    @Override
    public CompletableFuture<Void> leave(Message will, MqttQos willQos) {
        return client.disconnectWith()
                .reasonCode(Mqtt5DisconnectReasonCode.DISCONNECT_WITH_WILL_MESSAGE)
                .send();
    }
}
