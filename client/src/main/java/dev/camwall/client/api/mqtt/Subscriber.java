package dev.camwall.client.api.mqtt;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Subscribes for one connection, on its thread. The listeners hear of each wanted filter, and of the reason for a refusal. */
record Subscriber(BrokerSession session, Consumer<String> onGranted, BiConsumer<String, String> onRefused) {
    private static final Logger LOG = LoggerFactory.getLogger(Subscriber.class);

    /** It completes once the broker has answered all, or is gone. */
    CompletableFuture<Void> subscribe(List<Subscription> subscriptions) {
        return CompletableFuture.allOf(subscriptions.stream().map(this::ask).toArray(CompletableFuture[]::new));
    }

    /** A broker's access list may forbid one filter, which is no reason to give up the others. */
    private CompletableFuture<Void> ask(Subscription subscription) {
        return session.subscribe(subscription.filter())
                .handle((granted, failure) -> afterAnswer(subscription, failure))
                .thenCompose(this::subscribe);
    }

    /** Returns what is left to ask for. */
    private List<Subscription> afterAnswer(Subscription asked, @Nullable Throwable failure) {
        if (failure == null) {
            asked.wanted().forEach(onGranted);
            return List.of();
        }
        String why = Failures.find(failure, Link.Refused.class)
                .map(Throwable::getMessage)
                .orElse(null);
        if (why == null) {
            return List.of();
        }
        if (asked.wanted().contains(asked.filter())) {
            onRefused.accept(asked.filter(), why);
        } else {
            LOG.info("The MQTT broker refuses {} ({}), so the wall asks for {}", asked.filter(), why, asked.wanted());
        }
        return asked.narrower();
    }
}
