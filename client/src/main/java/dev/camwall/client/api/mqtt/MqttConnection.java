package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.datatypes.MqttTopic;
import com.hivemq.client.mqtt.datatypes.MqttTopicFilter;
import dev.camwall.client.api.CpuThrottle;
import dev.camwall.client.api.Json;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.base.Progress;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one wall connected to its broker, until it is closed. All but the inbox runs on a thread of its own. */
public final class MqttConnection implements Progress, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MqttConnection.class);
    private static final long PERIOD_MILLIS = 200;
    private static final long RETRY_MILLIS = 2000;
    /** How often what was refused is tried again, and states are repeated for a broker that does not retain them. */
    private static final long REPEAT_MILLIS = 10_000;
    /** An error is told at most this often, as a sender may repeat it without end. */
    private static final long QUIET_NANOS = 1_000_000_000;

    private static final long GAP_SHOWN_NANOS = 10_000_000_000L;
    private static final long LOSS_SHOWN_NANOS = 3_600_000_000_000L;
    /** A connection may have been dead for this long before the client notices. */
    private static final Duration UNNOTICED = Duration.ofSeconds(3L * Link.KEEP_ALIVE_SECONDS);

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
    private final GroupAnswers answers;
    private final Inbox inbox;
    private final RetainedState retainedState;
    private final Refusals refusals;
    private final HangUps hangUps;
    private final List<String> ownFilters;
    private final Set<String> ownTopics;
    private final CpuThrottle inboxThrift = new CpuThrottle(0.1);
    private final CpuThrottle mirrorThrift = new CpuThrottle(0.03);
    private final ScheduledExecutorService thread = new ScheduledThreadPoolExecutor(
            1, new DefaultThreadFactory("camwall-mqtt", true), new ThreadPoolExecutor.DiscardPolicy());

    private final AtomicReference<String> error = new AtomicReference<>();
    private volatile @Nullable BrokerSession session;
    private volatile boolean ready;
    private volatile boolean wasReady;
    /** When it last had a connection that worked, or else when the wall started. */
    private volatile long lastReadyNanos;

    private final AtomicInteger checksSinceStep = new AtomicInteger();
    private final Set<String> refusedStates = new HashSet<>();
    private boolean sendingAnswers;
    private String trouble = "";
    private long nextErrorNanos;

    /**
     * It goes on with the answers of a closed {@code predecessor}, and from what the rules that both have knew there.
     *
     * @param onRefusal counts, on this connection's thread
     */
    public MqttConnection(
            MqttConfig config,
            @Nullable MqttConnection predecessor,
            WallControl wall,
            Troubles troubles,
            Consumer<Refusals.Kind> onRefusal,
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
        answers = predecessor == null ? new GroupAnswers(clock) : predecessor.answers;
        wasReady = predecessor != null && predecessor.wasReady;
        lastReadyNanos = predecessor == null ? clock.nanos() : predecessor.lastReadyNanos;
        inbox = new Inbox(topics, rules, answers, wall, troubles, error::set);
        refusals = new Refusals(troubles, clock, onRefusal);
        hangUps = new HangUps(clock);
        HomeAssistant discovery = new HomeAssistant(topics, version);
        retainedState = new RetainedState(topics, config.homeAssistant() ? discovery : null);
        ownFilters = List.of(topics.own("screens/+/view"), topics.own("cameras/+/state"), discovery.filter());
        ownTopics = Set.of(topics.status(), topics.own("alarms"), topics.own("error"));
        nextErrorNanos = clock.nanos();

        // Not on this thread, as loading the client's classes would delay the start of the wall.
        thread.execute(this::connect);
        var unusedSteps = thread.scheduleWithFixedDelay(this::step, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
        var unusedRepeats =
                thread.scheduleWithFixedDelay(this::repeat, REPEAT_MILLIS, REPEAT_MILLIS, TimeUnit.MILLISECONDS);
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
        BrokerSession open = session;
        return ready && checks == 1 && open != null && open.keepsUp();
    }

    private void connect() {
        var unused = CompletableFuture.completedFuture(broker)
                .thenCompose(Broker::connect)
                .thenAccept(this::onConnected)
                .whenCompleteAsync(
                        (connected, failure) -> {
                            if (failure != null) {
                                hangUps.forget();
                                retry(broker.explain(failure), RETRY_MILLIS);
                            }
                        },
                        thread);
    }

    /** Only this connection's own thread connects, so the client stays away while that is halted. */
    private void retry(String why, long afterMillis) {
        ready = false;
        if (!why.equals(trouble)) {
            LOG.warn("MQTT is not connected to {}, and keeps trying: {}", config.address(), why);
        }
        trouble = why;
        var unused = thread.schedule(this::connect, afterMillis, TimeUnit.MILLISECONDS);
    }

    /** The client's network thread. */
    private void onConnected(Broker.Connected connected) {
        BrokerSession open = new BrokerSession(connected, hangUps, thread, this::receive);
        session = open;
        if (thread.isShutdown()) {
            var unused = leave();
            return;
        }
        rules.onConnected();
        thread.execute(() -> subscribe(open, connected));
        var unused = connected.lost().thenAccept(cause -> {
            ready = false;
            long pauseMillis = open.onLost() ? PERIOD_MILLIS : RETRY_MILLIS;
            thread.execute(() -> retry(Failures.explain(cause), pauseMillis));
        });
    }

    private void subscribe(BrokerSession open, Broker.Connected connected) {
        retainedState.forget();
        refusals.onConnected();
        List<String> filters = Stream.of(
                        topics.commands().stream(),
                        config.rules().stream().map(MqttConfig.Rule::topic),
                        ownFilters.stream())
                .flatMap(each -> each)
                .toList();
        var unused = new Subscriber(open, rules::onSubscribed, this::onRefused)
                .subscribe(Subscription.covering(filters))
                .thenRun(() -> {
                    ready = open.isOpen();
                    if (ready) {
                        onReady(open, connected);
                    }
                });
    }

    private void onRefused(String filter, String why) {
        if (ownFilters.contains(filter)) {
            LOG.info("The wall cannot read {} ({}), so it does not clear what earlier runs left there", filter, why);
        } else {
            refusals.onFilterRefused(filter, why);
        }
    }

    private void onReady(BrokerSession open, Broker.Connected connected) {
        // The session is clean, so the broker has kept nothing.
        if (wasReady) {
            troubles.report(
                    "MQTT gap",
                    "MQTT is connected again. Whatever was sent to the wall meanwhile is lost.",
                    GAP_SHOWN_NANOS);
        }
        if (wasReady || !trouble.isEmpty()) {
            String request = GroupMessage.resend(topics.wall(), UNNOTICED.plusNanos(clock.nanos() - lastReadyNanos));
            // A wall that may only read a group's topic has lost nothing of its own by a refusal.
            topics.ofGroups().forEach(topic -> {
                var unused = open.publish(topic, request, false);
            });
        }
        wasReady = true;
        trouble = "";
        Link.Delivery delivery = connected.limits().delivery();
        LOG.info(
                "MQTT is connected to {} as wall {}: version {}, QoS {}{}",
                config.address(),
                topics.wall(),
                connected.version(),
                delivery.qos().getCode(),
                delivery.retain() ? "" : ", no retained messages");
    }

    private void step() {
        checksSinceStep.set(0);
        BrokerSession open = session;
        if (!ready || open == null) {
            return;
        }
        open.checkIgnored();
        // A broker that is behind gets only the latest states, once it has caught up.
        if (!open.isIdle()) {
            return;
        }
        lastReadyNanos = clock.nanos();
        try {
            sendAnswers();
            retainedState
                    .changes(wall.snapshot(), clock.nanos())
                    .forEach((topic, message) -> publishState(open, topic, message));
            tellError(open);
            mirrorThrift.rest();
        } catch (RuntimeException bug) {
            troubles.onBug("MQTT", bug);
            var unused = leave();
        }
    }

    private void publishState(BrokerSession open, String topic, String message) {
        var unused = refusals.watch(topic, open.publish(topic, message, true)).whenComplete((result, failure) -> {
            if (failure != null) {
                refusedStates.add(topic);
            }
        });
    }

    private void repeat() {
        BrokerSession open = session;
        if (open != null && !open.retains()) {
            retainedState.forget();
        }
        refusedStates.forEach(retainedState::retry);
        refusedStates.clear();
        answers.retryRefused();
        refusals.expire();
    }

    /** The client's network thread. What the wall has published itself comes back too, and is for no rule. */
    private void receive(Link.Message message) {
        try {
            MqttTopic topic = MqttTopic.of(message.topic());
            if (ownFilters.stream()
                    .anyMatch(filter -> MqttTopicFilter.of(filter).matches(topic))) {
                if (message.retained() && message.payload().length > 0) {
                    thread.execute(() -> retainedState.found(message.topic()));
                }
            } else if (!ownTopics.contains(message.topic())) {
                inbox.on(message.topic(), message.payload(), message.retained());
            }
        } catch (RuntimeException bug) {
            LOG.error("An MQTT message could not be handled", bug);
        }
        inboxThrift.rest();
    }

    private void tellError(BrokerSession open) {
        String words = clock.nanos() - nextErrorNanos >= 0 ? error.getAndSet(null) : null;
        if (words != null) {
            nextErrorNanos = clock.nanos() + QUIET_NANOS;
            LOG.warn("An MQTT message was refused: {}", words);
            String topic = topics.own("error");
            var unused = refusals.watch(
                    topic, open.publish(topic, Json.object().put("error", words).toString(), false));
        }
    }

    /** Has the other walls of its groups give the same answer, now or when the broker is back. Any thread. */
    public void tellGroups(GroupAnswer answer) {
        if (!config.groups().isEmpty()) {
            answers.add(answer, topics.ofGroups());
            thread.execute(this::sendAnswers);
        }
    }

    /** Ages are taken once the broker has shown that it reads. In a stalled one, an answer would wait and seem younger than it is. */
    private void sendAnswers() {
        if (!answers.collect()) {
            troubles.report(
                    "MQTT answer dropped",
                    "More than " + GroupAnswers.MAX_OWN
                            + " answers waited for the MQTT broker, so other walls miss the oldest",
                    LOSS_SHOWN_NANOS);
        }
        BrokerSession open = session;
        if (!ready || open == null || sendingAnswers || !answers.anyDue(topics.ofGroups())) {
            return;
        }
        sendingAnswers = true;
        var unused = open.roundTrip().whenComplete((result, failure) -> {
            sendingAnswers = false;
            if (open.isOpen()) {
                answers.takeDue(topics.ofGroups()).forEach(due -> send(open, due));
            }
        });
    }

    private void send(BrokerSession open, GroupAnswers.Due due) {
        var unused = refusals.watch(
                        due.topic(),
                        open.publishConfirmed(due.topic(), due.message().write(topics.wall())))
                .whenComplete((result, failure) -> {
                    if (failure != null) {
                        answers.onFailed(
                                due, Failures.find(failure, Link.Refused.class).isPresent());
                    }
                });
    }

    /** Any thread. It fails at once if the connection has ended. */
    private CompletableFuture<Void> leave() {
        ready = false;
        BrokerSession open = session;
        return open == null ? CompletableFuture.completedFuture(null) : open.leave();
    }

    /** Any thread. */
    @Override
    public void close() {
        thread.shutdownNow();
        refusals.close();
        leave().exceptionally(unconnected -> null)
                .completeOnTimeout(null, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }
}
