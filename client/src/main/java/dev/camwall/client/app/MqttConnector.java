package dev.camwall.client.app;

import dev.camwall.client.api.mqtt.MqttConnection;
import dev.camwall.client.api.mqtt.Refusals;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.base.Progress;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the MQTT connection to what the file says. Any thread. */
final class MqttConnector implements Progress, AutoCloseable {

    private final NanoClock clock;
    private final Consumer<Refusals.Kind> onRefusal;
    private @Nullable MqttConfig config;
    private volatile @Nullable MqttConnection connection;

    MqttConnector(NanoClock clock, Consumer<Refusals.Kind> onRefusal) {
        this.onRefusal = onRefusal;
        this.clock = clock;
    }

    synchronized void configure(@Nullable MqttConfig next, WallControl wall, Troubles troubles) {
        if (!Objects.equals(next, config)) {
            Optional.ofNullable(connection).ifPresent(MqttConnection::close);
            config = next;
            connection = next == null
                    ? null
                    : new MqttConnection(next, connection, wall, troubles, onRefusal, Version.NUMBER, clock);
        }
    }

    void tellGroups(GroupAnswer answer) {
        Optional.ofNullable(connection).ifPresent(open -> open.tellGroups(answer));
    }

    @Override
    public boolean hasMoved() {
        return Optional.ofNullable(connection).map(MqttConnection::hasMoved).orElse(true);
    }

    /** Not a number for a wall with no broker. */
    double connected() {
        return Optional.ofNullable(connection)
                .map(open -> open.isConnected() ? 1.0 : 0.0)
                .orElse(Double.NaN);
    }

    @Override
    public synchronized void close() {
        Optional.ofNullable(connection).ifPresent(MqttConnection::close);
        connection = null;
    }
}
