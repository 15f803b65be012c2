package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.datatypes.MqttTopicFilter;
import dev.camwall.client.api.mqtt.HangUps.Request;
import dev.camwall.client.api.mqtt.Link.Delivery;
import dev.camwall.client.api.mqtt.Link.Message;
import dev.camwall.client.api.mqtt.Link.Refused;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One connection's requests, held to what the broker can do. They fail as a {@link Link}'s do. The connection's thread
 * makes them, and gets their results; the other methods are for any thread.
 */
final class BrokerSession {
    private static final Logger LOG = LoggerFactory.getLogger(BrokerSession.class);
    private static final int ANSWER_SECONDS = 10;
    /** Of {@link #checkIgnored}'s calls. They are counted and not the time, so that a pause of the process is no silence. */
    private static final int PATIENT_CHECKS = 15;

    private final Broker.Connected connected;
    private final Link link;
    private final Link.Limits limits;
    private final HangUps hangUps;
    private final Executor thread;
    private final boolean oneAtATime;
    private final Map<String, CompletableFuture<Void>> awaitedEchoes = new ConcurrentHashMap<>();
    private final AtomicInteger unanswered = new AtomicInteger();
    private final AtomicBoolean answeredOne = new AtomicBoolean();
    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
    private int silentChecks;
    private CompletableFuture<?> probe = last;
    private volatile @Nullable Request underWay;
    private volatile Delivery ofStatus;
    private volatile boolean left;

    /** The receiver runs on the client's network thread. */
    BrokerSession(Broker.Connected connected, HangUps hangUps, Executor thread, Consumer<Message> receiver) {
        this.connected = connected;
        this.hangUps = hangUps;
        this.thread = thread;
        link = connected.link();
        limits = connected.limits();
        oneAtATime = hangUps.isWary();
        ofStatus = delivery(connected.will().topic());
        if (isOpen()) {
            link.receive(message -> {
                if (!awaitedEchoes.isEmpty()) {
                    CompletableFuture<Void> echo = awaitedEchoes.get(
                            echoKey(message.topic(), new String(message.payload(), StandardCharsets.UTF_8)));
                    if (echo != null) {
                        echo.complete(null);
                    }
                }
                receiver.accept(message);
            });
        }
    }

    boolean isOpen() {
        return !left && !connected.lost().isDone();
    }

    boolean isIdle() {
        return unanswered.get() == 0;
    }

    /** Whether the broker has answered since the last call, or owes nothing. */
    boolean keepsUp() {
        return answeredOne.getAndSet(false) || isIdle();
    }

    /**
     * Call at each step. A broker may refuse a message by never acknowledging it. That shows when it answers a later request,
     * and the connection is then given up, as the message holds one of its few places for those in flight.
     */
    void checkIgnored() {
        if (isIdle() || !probe.isDone()) {
            return;
        }
        silentChecks++;
        if (silentChecks == PATIENT_CHECKS) {
            probe = ping();
        } else if (silentChecks == 2 * PATIENT_CHECKS && isOpen()) {
            LOG.warn("The MQTT broker leaves a message unacknowledged, so the wall connects again");
            Optional.ofNullable(underWay).ifPresent(request -> hangUps.avoid(request, "it does not acknowledge them"));
            var unused = leave();
        }
    }

    boolean retains() {
        return ofStatus.retain();
    }

    private Delivery delivery(String topic) {
        return hangUps.deliveryFor(new Request(Refusals.Kind.PUBLISH, topic, false), limits.delivery());
    }

    /** Notes the end of the connection. Returns whether it points at a request. */
    boolean onLost() {
        Request suspect = left ? null : underWay;
        hangUps.onLost(suspect);
        return suspect != null;
    }

    CompletableFuture<?> subscribe(String filter) {
        MqttTopicFilter parsed = MqttTopicFilter.of(filter);
        if (parsed.isShared() && !limits.sharing()) {
            return CompletableFuture.failedFuture(new Refused("it has no shared subscriptions"));
        } else if (parsed.containsWildcards() && !limits.wildcards()) {
            return CompletableFuture.failedFuture(new Refused("it takes no wildcards"));
        }
        return ask(
                new Request(Refusals.Kind.SUBSCRIBE, filter, false),
                () -> inTime(link.subscribe(filter, limits.delivery().qos()), "it does not answer"));
    }

    /** A state is retained if the broker can do that. */
    CompletableFuture<?> publish(String topic, String text, boolean state) {
        return ask(new Request(Refusals.Kind.PUBLISH, topic, state && !hangUps.knowsDelivery()), () -> {
            Delivery delivery = delivery(topic);
            Message message = new Message(topic, text.getBytes(StandardCharsets.UTF_8), state && delivery.retain());
            CompletableFuture<?> sent = link.publish(message, delivery.qos()).exceptionallyCompose(failure -> {
                if (message.retained()
                        && Failures.find(failure, Refused.class)
                                .filter(no -> no.tooLarge)
                                .isPresent()) {
                    // The broker would go on giving out the last state that fitted.
                    var unused = link.publish(new Message(topic, new byte[0], true), delivery.qos());
                }
                return CompletableFuture.failedFuture(failure);
            });
            boolean acknowledged = delivery.qos() != MqttQos.AT_MOST_ONCE;
            if (!acknowledged && !oneAtATime) {
                return sent;
            }
            return (acknowledged ? sent : sent.thenCompose(written -> ping())).thenRun(() -> {
                if (state) {
                    hangUps.onTaken(delivery);
                    ofStatus = delivery;
                }
            });
        });
    }

    /** For a topic that the wall subscribes to. Where a broker may drop it in silence, it counts only once it comes back. */
    CompletableFuture<?> publishConfirmed(String topic, String text) {
        if (limits.tellsRefusals() && delivery(topic).qos() != MqttQos.AT_MOST_ONCE) {
            return publish(topic, text, false);
        }
        String key = echoKey(topic, text);
        CompletableFuture<Void> echo = awaitedEchoes.computeIfAbsent(key, any -> new CompletableFuture<>());
        return publish(topic, text, false)
                .thenCompose(sent -> inTime(echo, "it does not send them back"))
                .whenCompleteAsync((heard, failure) -> awaitedEchoes.remove(key), thread);
    }

    private static String echoKey(String topic, String text) {
        return topic + "\n" + text;
    }

    /** It completes once the broker has read all that was sent before. */
    CompletableFuture<?> roundTrip() {
        return ask(new Request(Refusals.Kind.SUBSCRIBE, "", false), this::ping);
    }

    /** The client offers no PINGREQ. UNSUBSCRIBE is answered even for a filter that was never subscribed to (3.10.4). */
    private CompletableFuture<?> ping() {
        return isOpen() ? link.unsubscribe(connected.will().topic() + "/none") : closed();
    }

    private CompletableFuture<?> inTime(CompletableFuture<?> answer, String otherwise) {
        return answer.copy()
                .orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS)
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(
                        failure instanceof TimeoutException && isOpen() ? new Refused(otherwise) : failure));
    }

    private CompletableFuture<?> ask(Request request, Supplier<CompletableFuture<?>> send) {
        String avoided = hangUps.whyAvoided(request);
        if (avoided != null) {
            return CompletableFuture.failedFuture(new Refused(avoided));
        }
        unanswered.incrementAndGet();
        CompletableFuture<?> answer = oneAtATime
                ? last.handle((result, failure) -> request).thenComposeAsync(next -> begin(next, send), thread)
                : begin(request, send);
        last = answer.whenCompleteAsync(
                (result, failure) -> {
                    answeredOne.set(true);
                    silentChecks = 0;
                    unanswered.decrementAndGet();
                },
                thread);
        return last;
    }

    private CompletableFuture<?> begin(Request request, Supplier<CompletableFuture<?>> send) {
        if (!isOpen()) {
            return closed();
        }
        underWay = oneAtATime ? request : null;
        return send.get().whenComplete((result, failure) -> {
            if (failure == null || Failures.find(failure, Refused.class).isPresent()) {
                underWay = null;
                hangUps.onAnswered(request);
            }
        });
    }

    private static CompletableFuture<?> closed() {
        return CompletableFuture.failedFuture(new IllegalStateException("the connection has ended"));
    }

    /** It takes no lock, which a halted thread could hold. It fails at once if the connection has ended. */
    CompletableFuture<Void> leave() {
        left = true;
        Message will = connected.will();
        return link.leave(new Message(will.topic(), will.payload(), retains()), ofStatus.qos());
    }
}
