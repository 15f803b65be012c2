package dev.camwall.config.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The broker, and this wall's place on it.
 *
 * @param authorities a PEM file; null for the system's
 * @param identity null for no client certificate
 * @param wall null for the computer's name
 */
public record MqttConfig(
        String host,
        int port,
        boolean tls,
        @Nullable Login login,
        @Nullable Path authorities,
        @Nullable Identity identity,
        @Nullable String wall,
        List<String> groups,
        String prefix,
        boolean homeAssistant,
        List<Rule> rules) {
    /** PEM files, which may be the same: a certificate with its chain, and its key. */
    public record Identity(Path certificate, Path key) {}

    /**
     * Turns another system's message into an alarm. Its texts may hold fields of the message in braces.
     *
     * @param when each field must have one of its values
     * @param onChange it fires only if the last message for its topic and camera did not match
     * @param armed null for the hours of all alarms
     */
    public record Rule(
            String topic,
            Map<String, List<String>> when,
            boolean onChange,
            String camera,
            String text,
            int priority,
            String id,
            String time,
            @Nullable Hours armed) {}

    public String address() {
        return new HostPort(host, OptionalInt.of(port)).toString();
    }
}
