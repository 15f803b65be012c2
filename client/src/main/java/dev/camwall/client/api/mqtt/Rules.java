package dev.camwall.client.api.mqtt;

import com.hivemq.client.mqtt.datatypes.MqttTopic;
import com.hivemq.client.mqtt.datatypes.MqttTopicFilter;
import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.api.JsonField;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns other systems' messages into alarm triggers. One thread at a time calls. */
final class Rules {
    private final Map<MqttConfig.Rule, RuleState> states = new LinkedHashMap<>();

    /** A rule that {@code before} has too goes on from what it knew there. */
    Rules(List<MqttConfig.Rule> rules, @Nullable Rules before) {
        Map<MqttConfig.Rule, RuleState> known = before == null ? Map.of() : before.states;
        rules.forEach(rule -> states.put(rule, known.getOrDefault(rule, new RuleState(rule))));
    }

    /** Call before a connection's first message. */
    void onConnected() {
        states.values().forEach(RuleState::onConnected);
    }

    void onSubscribed(String filter) {
        states.forEach((rule, state) -> {
            if (Subscription.unshared(rule.topic()).equals(filter)) {
                state.onSubscribed();
            }
        });
    }

    /** {@code onFlaw} hears what a trigger had to go without. */
    List<AlarmTrigger> on(
            String topic, byte[] payload, boolean retained, List<String> cameras, Consumer<String> onFlaw) {
        List<Map.Entry<MqttConfig.Rule, RuleState>> concerned = states.entrySet().stream()
                .filter(each -> MqttTopicFilter.of(each.getKey().topic()).matches(MqttTopic.of(topic)))
                .toList();
        RuleMessage message = RuleMessage.of(topic, concerned.isEmpty() ? new byte[0] : payload);
        List<AlarmTrigger> triggers = new ArrayList<>();
        for (Map.Entry<MqttConfig.Rule, RuleState> each : concerned) {
            MqttConfig.Rule rule = each.getKey();
            String name = Names.cut(message.fill(rule.camera()), AlarmTrigger.MAX_CHARACTERS);
            if (hasFields(rule, message)
                    && each.getValue().fires(topic, loosely(name), payload, matches(rule, message), retained)) {
                AlarmTrigger trigger = trigger(rule, message, cameraCalled(name, cameras), onFlaw);
                if (triggers.stream().noneMatch(other -> saying(other).equals(saying(trigger)))) {
                    triggers.add(trigger);
                }
            }
        }
        return triggers;
    }

    /** A message that lacks one, such as a battery report, says nothing of the state. */
    private static boolean hasFields(MqttConfig.Rule rule, RuleMessage message) {
        return rule.when().keySet().stream()
                .noneMatch(field -> message.values(field).isEmpty());
    }

    private static boolean matches(MqttConfig.Rule rule, RuleMessage message) {
        return rule.when().entrySet().stream()
                .allMatch(wanted -> message.values(wanted.getKey()).stream()
                        .anyMatch(value -> wanted.getValue().stream().anyMatch(value::equalsIgnoreCase)));
    }

    /** Two rules that make the same of one message count it once. */
    private static AlarmTrigger saying(AlarmTrigger trigger) {
        AlarmTrigger.Origin origin = trigger.origin();
        return new AlarmTrigger(
                trigger.camera(),
                trigger.text(),
                trigger.priority(),
                trigger.id(),
                trigger.time(),
                origin == null ? null : new AlarmTrigger.Origin("", origin.armed()));
    }

    private static AlarmTrigger trigger(
            MqttConfig.Rule rule, RuleMessage message, String camera, Consumer<String> onFlaw) {
        String written = message.fill(rule.time());
        Instant time = null;
        try {
            time = written.isEmpty() ? null : JsonField.time("time", written);
        } catch (Refusal unreadable) {
            onFlaw.accept("the rule for " + rule.topic() + " fired without its time: " + unreadable.getMessage());
        }
        return new AlarmTrigger(
                camera,
                message.fill(rule.text()),
                rule.priority(),
                message.fill(rule.id()),
                time,
                new AlarmTrigger.Origin("rule " + rule.topic() + " " + new TreeMap<>(rule.when()), rule.armed()));
    }

    /** A name that no camera has is passed on, and the wall lists the trigger under it. */
    private static String cameraCalled(String name, List<String> cameras) {
        return cameras.contains(name)
                ? name
                : cameras.stream()
                        .filter(each -> loosely(each).equals(loosely(name)))
                        .findFirst()
                        .orElse(name);
    }

    /** Frigate's front_door is the wall's Front door. */
    private static String loosely(String name) {
        return Names.tidy(name).toLowerCase(Locale.ROOT).replaceAll("[ _-]+", " ");
    }
}
