package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.exceptions.MqttEncodeException;
import com.hivemq.client.mqtt.mqtt3.exceptions.Mqtt3ConnAckException;
import com.hivemq.client.mqtt.mqtt3.exceptions.Mqtt3SubAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5ConnAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5DisconnectException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5PubAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5SubAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5UnsubAckException;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.base.Named;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Reads the MQTT client's exceptions, of either version. */
final class Failures {
    private Failures() {}

    /** The failure itself, or the first of its causes that has the type. */
    static <T extends Throwable> Optional<T> find(Throwable failure, Class<T> type) {
        return causes(failure).filter(type::isInstance).map(type::cast).findFirst();
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }

    /** Fails with {@link Link.Refused} if the failure is the broker's no, and otherwise with the failure. */
    static <T> CompletableFuture<T> asRefusal(Throwable failure) {
        return CompletableFuture.failedFuture(causes(failure)
                .<Throwable>flatMap(cause -> refusal(cause).stream())
                .findFirst()
                .orElse(failure));
    }

    private static Optional<Link.Refused> refusal(Throwable cause) {
        if (cause instanceof Mqtt5PubAckException no) {
            return Optional.of(new Link.Refused(words(no.getMqttMessage().getReasonCode())));
        } else if (cause instanceof Mqtt5SubAckException no) {
            return no.getMqttMessage().getReasonCodes().stream().findFirst().map(code -> new Link.Refused(words(code)));
        } else if (cause instanceof Mqtt3SubAckException || cause instanceof Mqtt5UnsubAckException) {
            return Optional.of(new Link.Refused("no reason given"));
        } else if (cause instanceof MqttEncodeException) {
            return Optional.of(new Link.Refused("larger than its maximum packet size", true));
        }
        return Optional.empty();
    }

    /** The code with which the broker refused a connection. */
    static Optional<Enum<?>> connAck(Throwable failure) {
        return find(failure, Mqtt5ConnAckException.class)
                .<Enum<?>>map(no -> no.getMqttMessage().getReasonCode())
                .or(() -> find(failure, Mqtt3ConnAckException.class)
                        .map(no -> no.getMqttMessage().getReturnCode()));
    }

    /** Why there is no connection. */
    static String explain(Throwable failure) {
        return connAck(failure)
                .map(code -> "the broker says " + words(code))
                .or(() -> find(failure, Mqtt5DisconnectException.class)
                        .map(end -> isUnanswered(end)
                                ? "the broker does not answer"
                                : "the connection ended with "
                                        + words(end.getMqttMessage().getReasonCode())))
                .orElseGet(() -> Names.oneLine(String.valueOf(
                        causes(failure).reduce(failure, (outer, inner) -> inner).getMessage())));
    }

    /** The client tells of this time-out as a protocol error, which only its message sets apart. */
    static boolean isUnanswered(Throwable failure) {
        return causes(failure).anyMatch(cause -> "Timeout while waiting for CONNACK".equals(cause.getMessage()));
    }

    private static String words(Enum<?> code) {
        return Named.idOf(code).replace('_', ' ');
    }
}
