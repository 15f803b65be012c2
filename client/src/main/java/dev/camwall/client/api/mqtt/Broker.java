package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.MqttClient;
import com.hivemq.client.mqtt.MqttClientBuilder;
import com.hivemq.client.mqtt.MqttClientSslConfig;
import com.hivemq.client.mqtt.MqttClientTransportConfig;
import com.hivemq.client.mqtt.MqttVersion;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.exceptions.ConnectionFailedException;
import com.hivemq.client.mqtt.mqtt5.message.connect.connack.Mqtt5ConnAckReasonCode;
import dev.camwall.client.api.TlsFiles;
import dev.camwall.client.api.mqtt.Link.Delivery;
import dev.camwall.config.model.MqttConfig;
import io.reactivex.schedulers.Schedulers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;

/** Opens connections, in the newest version and with the best will that the broker takes. One attempt at a time. */
final class Broker {
    /** A connection. {@code lost} completes with the cause of its end, on the client's network thread. */
    record Connected(
            Link link, String version, Link.Limits limits, Link.Message will, CompletableFuture<Throwable> lost) {}

    /** The best first. */
    static final List<Delivery> DELIVERIES = List.of(
            new Delivery(true, MqttQos.AT_LEAST_ONCE),
            new Delivery(false, MqttQos.AT_LEAST_ONCE),
            new Delivery(true, MqttQos.AT_MOST_ONCE),
            new Delivery(false, MqttQos.AT_MOST_ONCE));

    private static final int CONNECT_SECONDS = 5;
    private static final Set<Enum<?>> WRONG_WILL =
            Set.of(Mqtt5ConnAckReasonCode.RETAIN_NOT_SUPPORTED, Mqtt5ConnAckReasonCode.QOS_NOT_SUPPORTED);
    private static final Set<Enum<?>> WRONG_VERSION = Set.of(
            Mqtt5ConnAckReasonCode.UNSUPPORTED_PROTOCOL_VERSION,
            Mqtt5ConnAckReasonCode.PROTOCOL_ERROR,
            Mqtt5ConnAckReasonCode.MALFORMED_PACKET);

    private final MqttConfig config;
    private final Topics topics;
    private volatile boolean spoke5;

    Broker(MqttConfig config, Topics topics) {
        this.config = config;
        this.topics = topics;
    }

    /** It starts from the best each time, as the broker may have been replaced, and reads the certificates again. */
    CompletableFuture<Connected> connect() {
        try {
            return offer(transport(), MqttVersion.MQTT_5_0, 0);
        } catch (IOException unusable) {
            return CompletableFuture.failedFuture(unusable);
        }
    }

    private CompletableFuture<Connected> offer(MqttClientTransportConfig transport, MqttVersion version, int rank) {
        boolean five = version == MqttVersion.MQTT_5_0;
        Delivery delivery = DELIVERIES.get(rank);
        Link.Message will =
                new Link.Message(topics.status(), "offline".getBytes(StandardCharsets.UTF_8), delivery.retain());
        CompletableFuture<Throwable> lost = new CompletableFuture<>();
        // Messages are handled on the network thread, so a flood waits in the broker.
        MqttClientBuilder builder = MqttClient.builder()
                .identifier(topics.prefix() + "-" + topics.wall())
                .transportConfig(transport)
                .executorConfig()
                .nettyThreads(1)
                .applicationScheduler(Schedulers.from(Runnable::run))
                .applyExecutorConfig()
                .addDisconnectedListener(context -> lost.complete(context.getCause()));
        Link link = five
                ? new Mqtt5Link(builder.useMqttVersion5().buildAsync(), config.login())
                : new Mqtt3Link(builder.useMqttVersion3().buildAsync(), config.login());
        return link.connect(will, delivery.qos())
                .thenApply(limits -> {
                    spoke5 = five;
                    return new Connected(link, five ? "5" : "3.1.1", limits, will, lost);
                })
                .exceptionallyCompose(failure -> {
                    if (five && mayBeTheVersion(failure)) {
                        return offer(transport, MqttVersion.MQTT_3_1_1, 0);
                    } else if (rank + 1 < DELIVERIES.size() && mayBeTheWill(failure)) {
                        return offer(transport, version, rank + 1);
                    }
                    return CompletableFuture.failedFuture(failure);
                });
    }

    /** Brokers of 3.1.1 say so, hang up or stay silent. Silence from one that has spoken 5 is only a stall. */
    private boolean mayBeTheVersion(Throwable failure) {
        return Failures.connAck(failure)
                .map(WRONG_VERSION::contains)
                .orElseGet(() -> Failures.isUnanswered(failure) ? !spoke5 : isHangUp(failure));
    }

    /** 3.1.1 has no code for it. */
    private static boolean mayBeTheWill(Throwable failure) {
        return Failures.connAck(failure).map(WRONG_WILL::contains).orElseGet(() -> isHangUp(failure));
    }

    /** The broker was reached, and gave no reply that could be read. */
    private static boolean isHangUp(Throwable failure) {
        return Failures.connAck(failure).isEmpty()
                && !Failures.isUnanswered(failure)
                && Failures.find(failure, ConnectionFailedException.class).isEmpty()
                && Failures.find(failure, SSLException.class).isEmpty();
    }

    /** Why {@link #connect} failed. Under TLS 1.3, a broker judges the client's certificate after the handshake. */
    String explain(Throwable failure) {
        String why = Failures.explain(failure);
        if (!config.tls() || !(isHangUp(failure) || why.startsWith("Received fatal alert"))) {
            return why;
        }
        return why
                + Optional.ofNullable(config.identity())
                        .map(identity -> "; the broker may not trust " + identity.certificate())
                        .orElse("; if the broker wants a client certificate, give certificate_file and key_file");
    }

    private MqttClientTransportConfig transport() throws IOException {
        return MqttClientTransportConfig.builder()
                .serverHost(config.host())
                .serverPort(config.port())
                .sslConfig(config.tls() ? tls() : null)
                .socketConnectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .mqttConnectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .build();
    }

    private MqttClientSslConfig tls() throws IOException {
        Path authorities = config.authorities();
        MqttConfig.Identity identity = config.identity();
        if (identity != null) {
            TlsFiles.requireCurrent(identity.certificate());
        }
        try {
            return MqttClientSslConfig.builder()
                    .trustManagerFactory(authorities == null ? null : TlsFiles.trust(authorities))
                    .keyManagerFactory(identity == null ? null : TlsFiles.keys(identity.certificate(), identity.key()))
                    .build();
        } catch (GeneralSecurityException unavailable) {
            throw new IOException("this Java runtime cannot set up TLS", unavailable);
        }
    }
}
