package dev.camwall.client.api.mqtt;

import dev.camwall.client.journal.Troubles;
import dev.camwall.media.base.NanoClock;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Shows what the broker refuses: in the log, in a count and on the wall. The connection's thread calls, or any to close. */
public final class Refusals {
    /** What was asked of the broker. */
    public enum Kind {
        PUBLISH,
        SUBSCRIBE
    }

    private record Refusal(String why, long nanos) {}

    private static final Logger LOG = LoggerFactory.getLogger(Refusals.class);
    private static final String PUBLISHING = "MQTT publishing";
    private static final String SUBSCRIBING = "MQTT subscription";
    /** A state that is refused is tried again well within this. */
    private static final long SHOWN_NANOS = 60_000_000_000L;

    private final Troubles troubles;
    private final NanoClock clock;
    private final Consumer<Kind> counter;
    private final Map<String, Refusal> byTopic = new LinkedHashMap<>();
    private int filters;
    private boolean closed;

    Refusals(Troubles troubles, NanoClock clock, Consumer<Kind> counter) {
        this.troubles = troubles;
        this.clock = clock;
        this.counter = counter;
    }

    /** Every subscription is about to be asked for again. */
    synchronized void onConnected() {
        filters = 0;
        troubles.clear(SUBSCRIBING);
    }

    synchronized void onFilterRefused(String filter, String why) {
        counter.accept(Kind.SUBSCRIBE);
        LOG.warn("The MQTT broker refuses to send {}: {}", filter, why);
        if (!closed) {
            troubles.report(
                    SUBSCRIBING,
                    "The MQTT broker refuses to send " + andMore(filter, filters++) + " (" + why
                            + "), so no alarm comes from there");
        }
    }

    /** Follows a message to its end, and returns that. */
    CompletableFuture<?> watch(String topic, CompletableFuture<?> published) {
        return published.whenComplete((result, failure) -> {
            if (failure == null) {
                onTaken(topic);
            } else {
                Failures.find(failure, Link.Refused.class)
                        .ifPresent(no -> onRefused(topic, String.valueOf(no.getMessage())));
            }
        });
    }

    private synchronized void onTaken(String topic) {
        if (byTopic.remove(topic) != null) {
            show();
        }
    }

    private synchronized void onRefused(String topic, String why) {
        counter.accept(Kind.PUBLISH);
        if (byTopic.put(topic, new Refusal(why, clock.nanos())) == null) {
            LOG.warn("The MQTT broker refuses messages to {}: {}", topic, why);
            show();
        }
    }

    /** Forgets the topics that are no longer tried. */
    synchronized void expire() {
        if (byTopic.values().removeIf(refusal -> clock.nanos() - refusal.nanos > SHOWN_NANOS)) {
            show();
        }
    }

    private void show() {
        if (!closed) {
            troubles.set(
                    PUBLISHING,
                    byTopic.entrySet().stream()
                            .findFirst()
                            .map(first -> "The MQTT broker refuses messages to "
                                    + andMore(first.getKey(), byTopic.size() - 1) + " (" + first.getValue().why + ")")
                            .orElse(""));
        }
    }

    private static String andMore(String name, int more) {
        return more == 0 ? name : name + " and " + more + " more";
    }

    synchronized void close() {
        closed = true;
        troubles.clear(PUBLISHING);
        troubles.clear(SUBSCRIBING);
    }
}
