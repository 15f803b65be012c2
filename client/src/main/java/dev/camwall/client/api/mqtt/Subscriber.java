package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt5.Mqtt5AsyncClient;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Subscribes for one connection. The listeners hear of each wanted filter, on the client's network thread. */
record Subscriber(Mqtt5AsyncClient client, Consumer<String> onGranted, Consumer<String> onRefused) {
    /** It completes once the broker has answered all, or is gone. */
    CompletableFuture<Void> subscribe(List<Subscription> subscriptions) {
        return CompletableFuture.allOf(subscriptions.stream().map(this::ask).toArray(CompletableFuture[]::new));
    }

    /** A broker's access list may forbid one filter, which is no reason to give up the others. */
    private CompletableFuture<Void> ask(Subscription subscription) {
        return client.subscribeWith()
                .topicFilter(subscription.filter())
                .qos(MqttQos.AT_LEAST_ONCE)
                .noLocal(true)
                .send()
                .handle((granted, failure) -> afterAnswer(subscription, failure == null))
                .thenCompose(this::subscribe);
    }

    /** Returns what is left to ask for. */
    private List<Subscription> afterAnswer(Subscription asked, boolean granted) {
        if (granted) {
            asked.wanted().forEach(onGranted);
        }
        if (granted || !client.getState().isConnected()) {
            return List.of();
        }
        if (asked.wanted().contains(asked.filter())) {
            onRefused.accept(asked.filter());
        }
        return asked.narrower();
    }
}
