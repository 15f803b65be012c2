package dev.camwall.client.api.mqtt;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.hivemq.client.mqtt.MqttGlobalPublishFilter;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.datatypes.MqttTopicFilter;
import com.hivemq.client.mqtt.mqtt5.Mqtt5AsyncClient;
import com.hivemq.client.mqtt.mqtt5.lifecycle.Mqtt5ClientDisconnectedContext;
import com.hivemq.client.mqtt.mqtt5.lifecycle.Mqtt5ClientReconnector;
import com.hivemq.client.mqtt.mqtt5.message.disconnect.Mqtt5DisconnectReasonCode;
import com.hivemq.client.mqtt.mqtt5.message.publish.Mqtt5Publish;
import dev.camwall.client.api.CpuThrottle;
import dev.camwall.client.api.Json;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.wall.GroupAnswer;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.base.Progress;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one wall connected to its broker, until it is closed. All but the inbox runs on a thread of its own. */
public final class MqttConnection implements Progress, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MqttConnection.class);
    private static final String REFUSED = "MQTT subscription";
    private static final long PERIOD_MILLIS = 200;
    private static final long RETRY_NANOS = 2_000_000_000L;
    /** An error is told at most this often, as a sender may repeat it without end. */
    private static final long QUIET_NANOS = 1_000_000_000;

    private static final long GAP_SHOWN_NANOS = 10_000_000_000L;
    private static final long CLOSE_MILLIS = 300;
    /** Checks are counted and not the time, so that a pause of the whole process is no halt. */
    private static final int HALTED_CHECKS = 10;

    private final MqttConfig config;
    private final WallControl wall;
    private final NanoClock clock;
    private final Topics topics;
    private final Broker broker;
    private final Troubles troubles;
    private final Rules rules;
    private final Inbox inbox;
    private final RetainedState retainedState;
    private final List<String> ownFilters;
    private final CpuThrottle inboxThrift = new CpuThrottle(0.1);
    private final CpuThrottle mirrorThrift = new CpuThrottle(0.03);
    private final ScheduledExecutorService thread = new ScheduledThreadPoolExecutor(
            1, new DefaultThreadFactory("camwall-mqtt", true), new ThreadPoolExecutor.DiscardPolicy());

    private final AtomicReference<String> error = new AtomicReference<>();
    private volatile @Nullable Mqtt5AsyncClient client;
    private volatile CompletableFuture<Void> pause = new CompletableFuture<>();
    private volatile boolean ready;
    private volatile boolean wasReady;
    private final AtomicInteger checksSinceStep = new AtomicInteger();
    private final AtomicInteger unacknowledged = new AtomicInteger();
    private final AtomicBoolean acknowledgedOne = new AtomicBoolean();
    private String trouble = "";
    private long nextErrorNanos;

    /** The rules that a closed {@code predecessor} had too go on from what they knew. */
    public MqttConnection(
            MqttConfig config,
            @Nullable MqttConnection predecessor,
            WallControl wall,
            Troubles troubles,
            String version,
            NanoClock clock) {
        this.config = config;
        this.wall = wall;
        this.troubles = troubles;
        this.clock = clock;
        topics = new Topics(
                config.prefix(),
                Objects.requireNonNullElseGet(config.wall(), MqttConnection::computerName),
                config.groups());
        broker = new Broker(config, topics);
        rules = new Rules(config.rules(), predecessor == null ? null : predecessor.rules);
        wasReady = predecessor != null && predecessor.wasReady;
        inbox = new Inbox(topics, rules, wall, troubles, error::set);
        HomeAssistant discovery = new HomeAssistant(topics, version);
        retainedState = new RetainedState(topics, config.homeAssistant() ? discovery : null);
        ownFilters = List.of(topics.own("screens/+/view"), topics.own("cameras/+/state"), discovery.filter());
        nextErrorNanos = clock.nanos();

        var unused = thread.scheduleWithFixedDelay(this::step, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    private static String computerName() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException unlisted) {
            // The message starts with the name that could not be looked up.
            return String.valueOf(unlisted.getMessage()).split(":", -1)[0];
        }
    }

    public boolean isConnected() {
        return ready;
    }

    /** With its own thread halted, the retained states would go on saying "live". The broker then gets the will. */
    @Override
    public boolean hasMoved() {
        int checks = checksSinceStep.incrementAndGet();
        if (checks > HALTED_CHECKS && ready) {
            var unused = leave();
        }
        return ready && checks == 1 && (acknowledgedOne.getAndSet(false) || unacknowledged.get() == 0);
    }

    private void step() {
        checksSinceStep.set(0);
        try {
            Mqtt5AsyncClient open = client;
            if (open == null) {
                // Here, as loading the client's classes would delay the start of the wall.
                Mqtt5AsyncClient fresh = broker.client(this::onConnected, this::onLost);
                client = fresh;
                var unused = fresh.connect(broker.connectMessage());
            } else if (ready) {
                retainedState.changes(wall.snapshot()).forEach((topic, message) -> publish(open, topic, message, true));
                tellError(open);
                mirrorThrift.rest();
            }
        } catch (RuntimeException failed) {
            tell(failed);
            var unused = leave();
        }
    }

    /** The client's network thread. The last session took the subscriptions and the receiver with it. */
    private void onConnected() {
        if (thread.isShutdown()) {
            var unused = leave();
            return;
        }
        Mqtt5AsyncClient open = Objects.requireNonNull(client);
        thread.execute(retainedState::forget);
        rules.onConnected();
        troubles.clear(REFUSED);
        open.publishes(MqttGlobalPublishFilter.ALL, this::receive);
        List<String> filters = Stream.of(
                        topics.commands().stream(),
                        config.rules().stream().map(MqttConfig.Rule::topic),
                        ownFilters.stream())
                .flatMap(each -> each)
                .toList();
        var unused = new Subscriber(open, rules::onSubscribed, this::onRefused)
                .subscribe(Subscription.covering(filters))
                .thenRunAsync(
                        () -> {
                            ready = open.getState().isConnected();
                            if (ready) {
                                trouble = "";
                                // The session is clean, so the broker has kept nothing.
                                if (wasReady) {
                                    troubles.report(
                                            "MQTT gap",
                                            "MQTT is connected again. Whatever was sent to the wall meanwhile is lost.",
                                            GAP_SHOWN_NANOS);
                                }
                                wasReady = true;
                                LOG.info("MQTT is connected to {} as wall {}", config.address(), topics.wall());
                            }
                        },
                        thread);
    }

    /** The client's network thread. */
    private void onRefused(String filter) {
        LOG.warn("The MQTT broker refuses to send {}", filter);
        // The wall's own topics are read only to tidy them.
        if (!ownFilters.contains(filter) && !thread.isShutdown()) {
            troubles.report(REFUSED, "The MQTT broker refuses to send " + filter + ", so no alarm comes from there");
        }
    }

    /**
     * The client's network thread. This connection's own thread ends the pause, so that the client stays away while that is
     * halted. Closing ends it too, and the client then gives up its network thread.
     */
    private void onLost(Mqtt5ClientDisconnectedContext lost) {
        ready = false;
        CompletableFuture<Void> next = new CompletableFuture<>();
        pause = next;
        if (!thread.isShutdown()) {
            Mqtt5ClientReconnector reconnector = lost.getReconnector();
            reconnector.reconnectWhen(next, (over, never) -> reconnector.reconnect(!thread.isShutdown()));
            thread.execute(() -> tell(lost.getCause()));
            var unused = thread.schedule(() -> next.complete(null), RETRY_NANOS, TimeUnit.NANOSECONDS);
        }
    }

    private void tell(Throwable cause) {
        ready = false;
        String why = Broker.explain(cause);
        if (!why.equals(trouble)) {
            LOG.warn("MQTT is not connected to {}, and keeps trying: {}", config.address(), why);
        }
        trouble = why;
    }

    /** The client's network thread. */
    private void receive(Mqtt5Publish message) {
        String topic = message.getTopic().toString();
        if (message.isRetain()
                && ownFilters.stream()
                        .anyMatch(filter -> MqttTopicFilter.of(filter).matches(message.getTopic()))) {
            thread.execute(() -> retainedState.found(topic));
        }
        try {
            inbox.on(topic, message.getPayloadAsBytes(), message.isRetain());
        } catch (RuntimeException bug) {
            LOG.error("An MQTT message could not be handled", bug);
        }
        inboxThrift.rest();
    }

    private void tellError(Mqtt5AsyncClient open) {
        String words = clock.nanos() - nextErrorNanos >= 0 ? error.getAndSet(null) : null;
        if (words != null) {
            nextErrorNanos = clock.nanos() + QUIET_NANOS;
            LOG.warn("An MQTT message was refused: {}", words);
            publish(open, topics.own("error"), Json.object().put("error", words).toString(), false);
        }
    }

    /** Has the other walls of its groups give the same answer. Any thread. */
    public void tellGroups(GroupAnswer answer) {
        Duration snooze = answer.snooze();
        thread.execute(() -> {
            Mqtt5AsyncClient open = client;
            ObjectNode command = Json.object()
                    .put("command", snooze == null ? "acknowledge" : "snooze")
                    .put("camera", answer.camera())
                    .put(Inbox.SENDER, topics.wall());
            if (answer.text() != null) {
                command.put("text", answer.text()).put("priority", answer.priority());
            }
            if (snooze != null) {
                command.put("duration", snooze.toMillis() + "ms");
            }
            if (open != null && ready) {
                topics.ofGroups().forEach(topic -> publish(open, topic, command.toString(), false));
            }
        });
    }

    private void publish(Mqtt5AsyncClient open, String topic, String message, boolean retain) {
        CompletableFuture<?> sent = open.publishWith()
                .topic(topic)
                .payload(message.getBytes(StandardCharsets.UTF_8))
                .qos(MqttQos.AT_LEAST_ONCE)
                .retain(retain)
                .send();
        unacknowledged.incrementAndGet();
        var unused = sent.whenComplete((result, failure) -> {
            acknowledgedOne.set(true);
            unacknowledged.decrementAndGet();
        });
    }

    /** Any thread. It fails at once if there is no connection. */
    private CompletableFuture<Void> leave() {
        ready = false;
        Mqtt5AsyncClient open = client;
        return open == null
                ? CompletableFuture.completedFuture(null)
                : open.disconnectWith()
                        .reasonCode(Mqtt5DisconnectReasonCode.DISCONNECT_WITH_WILL_MESSAGE)
                        .send();
    }

    /** Any thread. */
    @Override
    public void close() {
        thread.shutdownNow();
        troubles.clear(REFUSED);
        pause.complete(null);
        leave().exceptionally(unconnected -> null)
                .completeOnTimeout(null, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }
}
