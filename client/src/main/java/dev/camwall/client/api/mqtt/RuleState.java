package dev.camwall.client.api.mqtt;

import dev.camwall.config.model.MqttConfig;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** What one rule has seen, which tells a change from a repeat. It outlasts connections, so any thread may call. */
final class RuleState {
    private record Subject(String topic, String camera) {}

    /** The last message, and the checksum of the last that came as retained. */
    private record Seen(
            boolean matched, long checksum, @Nullable Long retainedChecksum) {}

    private static final int MAX_SUBJECTS = 4096;

    private final MqttConfig.Rule rule;
    /** The one that has been silent longest is first. */
    private final Map<Subject, Seen> seen = new LinkedHashMap<>();

    private boolean subscribed;
    private boolean subscribedBefore;
    private boolean forgotSome;

    RuleState(MqttConfig.Rule rule) {
        this.rule = rule;
    }

    synchronized void onConnected() {
        subscribedBefore = subscribed;
    }

    synchronized void onSubscribed() {
        subscribed = true;
    }

    /** Notes a message that has all the fields which the rule asks about. The camera is empty if it names none. */
    synchronized boolean fires(String topic, String camera, byte[] payload, boolean matches, boolean retained) {
        if (camera.isEmpty() && !matches) {
            // An all-clear for no camera in particular is one for all of its topic.
            seen.replaceAll((subject, old) ->
                    subject.topic.equals(topic) ? new Seen(false, old.checksum, old.retainedChecksum) : old);
        }
        CRC32 sum = new CRC32();
        sum.update(payload);
        Long checksum = sum.getValue();
        Subject subject = new Subject(topic, camera);
        Seen last = seen.remove(subject);
        Long lastRetained = last == null ? null : last.retainedChecksum;
        seen.put(subject, new Seen(matches, checksum, retained ? checksum : lastRetained));
        if (seen.size() > MAX_SUBJECTS) {
            seen.remove(seen.keySet().iterator().next());
            forgotSome = true;
        }
        return matches && (retained ? wasMissed(last, checksum) : !rule.onChange() || last == null || !last.matched);
    }

    /** Whether a retained message that matches was sent while the wall was away. At first, it only tells how things stand. */
    private boolean wasMissed(@Nullable Seen last, Long checksum) {
        if (!subscribedBefore) {
            return false;
        }
        if (last == null) {
            return !forgotSome;
        }
        return !last.matched
                || (!rule.onChange() && checksum != last.checksum && !checksum.equals(last.retainedChecksum));
    }
}
