package dev.camwall.client.api.mqtt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.client.journal.Troubles;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.media.base.NanoClock;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.Test;

class MqttConnectionTest {
    /** A reload and an embedding program both close a bridge and go on. */
    @Test
    void close_whileTheBrokerIsAway_endsTheClientsThread() throws Exception {
        try (ServerSocket broker = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            broker.setSoTimeout(30_000);
            MqttConfig config = new MqttConfig(
                    "127.0.0.1",
                    broker.getLocalPort(),
                    false,
                    null,
                    null,
                    null,
                    "a",
                    List.of(),
                    "camwall",
                    false,
                    List.of());
            // A bridge that never connects asks its wall nothing.
            try (MqttConnection connection = new MqttConnection(
                    config, null, null, new Troubles(NanoClock.SYSTEM), kind -> {}, "1", NanoClock.SYSTEM)) {
                broker.accept().close();
                try (Socket unanswered = broker.accept()) {
                    assertThat(unanswered.getInputStream().readNBytes(9))
                            .as("CONNECT of 3.1.1")
                            .endsWith(4);
                    assertThat(clientHasAThread()).isTrue();
                    assertThat(connection.isConnected()).isFalse();
                }
                for (int lesserWill = 1; lesserWill < Broker.DELIVERIES.size(); lesserWill++) {
                    broker.accept().close();
                }
            }

            await().until(() -> !clientHasAThread());
        }
    }

    private static boolean clientHasAThread() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().startsWith("com.hivemq"));
    }
}
