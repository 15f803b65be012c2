package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.MqttClientSslConfig;
import com.hivemq.client.mqtt.MqttClientTransportConfig;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt5.Mqtt5AsyncClient;
import com.hivemq.client.mqtt.mqtt5.Mqtt5Client;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5ConnAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5DisconnectException;
import com.hivemq.client.mqtt.mqtt5.lifecycle.Mqtt5ClientDisconnectedContext;
import com.hivemq.client.mqtt.mqtt5.message.auth.Mqtt5SimpleAuth;
import com.hivemq.client.mqtt.mqtt5.message.connect.Mqtt5Connect;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.base.Named;
import io.netty.handler.ssl.util.SimpleTrustManagerFactory;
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
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.ManagerFactoryParameters;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;

/** Opens connections. Each has a clean session, so that nothing which was sent during an outage comes late. */
record Broker(MqttConfig config, Topics topics) {
    private static final int KEEP_ALIVE_SECONDS = 10;
    private static final int CONNECT_SECONDS = 5;
    /** The broker leaves out larger messages, such as the pictures that a wide filter would bring. */
    private static final int MAX_PACKET_BYTES = 64 << 10;

    /** The client drops what is past this. One read of the socket can hold thousands. */
    private static final int MAX_UNHANDLED = 16_384;

    /** A client that has yet to connect. It handles messages on its network thread, so a flood waits in the broker. The listeners run there too. */
    Mqtt5AsyncClient client(Runnable onConnected, Consumer<Mqtt5ClientDisconnectedContext> onLost) {
        return Mqtt5Client.builder()
                .identifier(topics.prefix() + "-" + topics.wall())
                .transportConfig(transport())
                .executorConfig()
                .nettyThreads(1)
                .applicationScheduler(Schedulers.from(Runnable::run))
                .applyExecutorConfig()
                .addConnectedListener(context -> onConnected.run())
                .addDisconnectedListener(context -> {
                    Mqtt5ClientDisconnectedContext lost = (Mqtt5ClientDisconnectedContext) context;
                    // Left to itself, the client would connect without the will and the login, keep the old
                    // certificates, and subscribe again without telling of a refusal.
                    lost.getReconnector()
                            .connect(connectMessage())
                            .transportConfig(transport())
                            .resubscribeIfSessionExpired(false)
                            .republishIfSessionExpired(false);
                    onLost.accept(lost);
                })
                .buildAsync();
    }

    Mqtt5Connect connectMessage() {
        Login login = config.login();
        return Mqtt5Connect.builder()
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
                .willPublish()
                .topic(topics.status())
                .payload("offline".getBytes(StandardCharsets.UTF_8))
                .qos(MqttQos.AT_LEAST_ONCE)
                .retain(true)
                .applyWillPublish()
                .build();
    }

    private MqttClientTransportConfig transport() {
        Path authorities = config.authorities();
        return MqttClientTransportConfig.builder()
                .serverHost(config.host())
                .serverPort(config.port())
                .sslConfig(
                        config.tls()
                                ? MqttClientSslConfig.builder()
                                        .trustManagerFactory(authorities == null ? null : new Authorities(authorities))
                                        .build()
                                : null)
                .socketConnectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .mqttConnectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .build();
    }

    /** Reads the file as the client connects, so that an unreadable one fails that attempt like any other cause. */
    private static final class Authorities extends SimpleTrustManagerFactory {
        private final Path file;

        Authorities(Path file) {
            this.file = file;
        }

        @Override
        protected void engineInit(KeyStore unused) {}

        @Override
        protected void engineInit(ManagerFactoryParameters unused) {}

        @Override
        protected TrustManager[] engineGetTrustManagers() {
            try (InputStream pem = Files.newInputStream(file)) {
                KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
                store.load(null, null);
                for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                    store.setCertificateEntry("ca" + store.size(), each);
                }
                TrustManagerFactory factory = TrustManagerFactory.getInstance(getDefaultAlgorithm());
                factory.init(store);
                return factory.getTrustManagers();
            } catch (IOException | GeneralSecurityException unreadable) {
                throw new IllegalStateException(unreadable);
            }
        }
    }

    static String explain(Throwable failure) {
        if (failure instanceof Mqtt5ConnAckException refused) {
            return "the broker says " + words(refused.getMqttMessage().getReasonCode());
        }
        if (failure instanceof Mqtt5DisconnectException ended) {
            return "the connection ended with " + words(ended.getMqttMessage().getReasonCode());
        }
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return Names.oneLine(String.valueOf(root.getMessage()));
    }

    private static String words(Enum<?> code) {
        return Named.idOf(code).replace('_', ' ');
    }
}
