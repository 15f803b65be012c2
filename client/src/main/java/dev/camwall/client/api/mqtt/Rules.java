package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.datatypes.MqttTopic;
import com.hivemq.client.mqtt.datatypes.MqttTopicFilter;
import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.api.JsonField;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Turns other systems' messages into alarm triggers. One thread at a time calls. */
final class Rules {
    private record Watched(MqttConfig.Rule rule, String topic) {}

    private static final int MAX_WATCHED = 4096;

    private final List<MqttConfig.Rule> rules;
    /** The topics whose last message matched a rule that fires on a change. */
    private final Set<Watched> matching = new LinkedHashSet<>();

    Rules(List<MqttConfig.Rule> rules) {
        this.rules = rules;
    }

    /** A retained message is from the past, and only tells how things stand. {@code onRefused} hears of triggers that cannot be made. */
    List<AlarmTrigger> on(
            String topic, byte[] payload, boolean retained, List<String> cameras, Consumer<Refusal> onRefused) {
        List<MqttConfig.Rule> concerned = rules.stream()
                .filter(rule -> MqttTopicFilter.of(rule.topic()).matches(MqttTopic.of(topic)))
                .toList();
        RuleMessage message = RuleMessage.of(topic, concerned.isEmpty() ? new byte[0] : payload);
        List<AlarmTrigger> triggers = new ArrayList<>();
        for (MqttConfig.Rule rule : concerned) {
            try {
                if (fires(rule, message) && !retained) {
                    triggers.add(trigger(rule, message, cameras));
                }
            } catch (Refusal refused) {
                onRefused.accept(refused);
            }
        }
        return triggers;
    }

    private boolean fires(MqttConfig.Rule rule, RuleMessage message) {
        if (!rule.when().keySet().stream()
                .allMatch(field -> !message.values(field).isEmpty())) {
            return false;
        }
        boolean matches = rule.when().entrySet().stream()
                .allMatch(wanted -> message.values(wanted.getKey()).stream()
                        .anyMatch(value -> wanted.getValue().stream().anyMatch(value::equalsIgnoreCase)));
        if (!rule.onChange()) {
            return matches;
        }
        Watched watched = new Watched(rule, message.topic());
        if (!matches) {
            matching.remove(watched);
            return false;
        }
        if (matching.size() >= MAX_WATCHED) {
            matching.remove(matching.iterator().next());
        }
        return matching.add(watched);
    }

    private static AlarmTrigger trigger(MqttConfig.Rule rule, RuleMessage message, List<String> cameras) {
        String name = message.fill(rule.camera());
        String camera = cameras.contains(name)
                ? name
                : cameras.stream()
                        .filter(each -> loosely(each).equals(loosely(name)))
                        .findFirst()
                        .orElseThrow(() -> new Refusal(
                                Refusal.Kind.UNKNOWN,
                                "the rule for " + rule.topic() + " matched, and no camera has the name that it gave"));
        String time = message.fill(rule.time());
        return new AlarmTrigger(
                camera,
                message.fill(rule.text()),
                rule.priority(),
                message.fill(rule.id()),
                time.isEmpty() ? null : JsonField.time(time),
                new AlarmTrigger.Origin("rule " + rule.topic() + " " + new TreeMap<>(rule.when()), rule.armed()));
    }

    /** Frigate's front_door is the wall's Front door. */
    private static String loosely(String name) {
        return Names.tidy(name).toLowerCase(Locale.ROOT).replaceAll("[ _-]+", " ");
    }
}
