package dev.camwall.client.mqtt;

import com.hivemq.client.mqtt.MqttClientSslConfig;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt5.Mqtt5AsyncClient;
import com.hivemq.client.mqtt.mqtt5.Mqtt5Client;
import com.hivemq.client.mqtt.mqtt5.Mqtt5ClientBuilder;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5ConnAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5DisconnectException;
import com.hivemq.client.mqtt.mqtt5.message.connect.connack.Mqtt5ConnAck;
import dev.camwall.client.history.Event;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.MqttConfig;
import io.reactivex.schedulers.Schedulers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** Opens connections. Each has a clean session, so that nothing which was sent during an outage comes late. */
record Broker(MqttConfig config, Topics topics) {
    private static final int KEEP_ALIVE_SECONDS = 10;
    private static final int CONNECT_SECONDS = 5;
    /** The broker leaves out larger messages, such as the pictures that a wide filter would bring. */
    private static final int MAX_PACKET_BYTES = 64 << 10;

    /** The client drops what is past this. One read of the socket can hold thousands. */
    private static final int MAX_UNHANDLED = 16_384;

    /** A client that has yet to connect. It handles messages on its network thread, so a flood waits in the broker. {@code onLost} runs there too. */
    Mqtt5AsyncClient client(Consumer<Throwable> onLost) throws IOException, GeneralSecurityException {
        Mqtt5ClientBuilder builder = Mqtt5Client.builder()
                .identifier(topics.prefix() + "-" + topics.wall())
                .transportConfig()
                .serverHost(config.host())
                .serverPort(config.port())
                .sslConfig(
                        config.tls()
                                ? MqttClientSslConfig.builder()
                                        .trustManagerFactory(authorities())
                                        .build()
                                : null)
                .socketConnectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .mqttConnectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .applyTransportConfig()
                .executorConfig()
                .nettyThreads(1)
                .applicationScheduler(Schedulers.from(Runnable::run))
                .applyExecutorConfig()
                .addDisconnectedListener(context -> onLost.accept(context.getCause()));
        Login login = config.login();
        return (login == null
                        ? builder
                        : builder.simpleAuth()
                                .username(login.username())
                                .password(login.password().reveal().getBytes(StandardCharsets.UTF_8))
                                .applySimpleAuth())
                .buildAsync();
    }

    CompletableFuture<Mqtt5ConnAck> connect(Mqtt5AsyncClient client) {
        return client.connectWith()
                .cleanStart(true)
                .keepAlive(KEEP_ALIVE_SECONDS)
                .restrictions()
                .maximumPacketSize(MAX_PACKET_BYTES)
                .receiveMaximum(MAX_UNHANDLED)
                .applyRestrictions()
                .willPublish()
                .topic(topics.status())
                .payload("offline".getBytes(StandardCharsets.UTF_8))
                .qos(MqttQos.AT_LEAST_ONCE)
                .retain(true)
                .applyWillPublish()
                .send();
    }

    /** Null for the system's. */
    private @Nullable TrustManagerFactory authorities() throws IOException, GeneralSecurityException {
        Path file = config.authorities();
        if (file == null) {
            return null;
        }
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream pem = Files.newInputStream(file)) {
            for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                store.setCertificateEntry("ca" + store.size(), each);
            }
        }
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return factory;
    }

    static String explain(Throwable failure) {
        if (failure instanceof Mqtt5ConnAckException refused) {
            return "the broker says " + words(refused.getMqttMessage().getReasonCode());
        }
        if (failure instanceof Mqtt5DisconnectException ended) {
            return "the connection ended with " + words(ended.getMqttMessage().getReasonCode());
        }
        return Event.oneLine(String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage()));
    }

    private static String words(Enum<?> code) {
        return Event.idOf(code).replace('_', ' ');
    }
}
