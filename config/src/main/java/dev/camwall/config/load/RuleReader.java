package dev.camwall.config.load;

import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.yaml.Known;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one of {@code mqtt.rules}, which turn other systems' messages into alarms. */
record RuleReader(Set<String> cameras) {
    private static final Pattern FILTER = Pattern.compile("((\\+|[^/+#\\p{Cc}]*)/){0,64}(\\+|#|[^/+#\\p{Cc}]*)");

    MqttConfig.Rule read(Value value) {
        Section keys = value.section("topic: TOPIC, camera: NAME");
        MqttConfig.Rule rule = new MqttConfig.Rule(
                keys.read("topic", RuleReader::readFilter).orElse(""),
                keys.read("when", RuleReader::readConditions).orElse(Map.of()),
                keys.read("on_change", Value::flag).orElse(false),
                keys.read("camera", this::readCamera).orElse(""),
                keys.read("text", Value::text).orElse(""),
                keys.read("priority", number -> Scalars.wholeNumber(number, 0, AlarmConfig.MAX_PRIORITY))
                        .orElse(0),
                keys.read("id", Value::text).orElse(""),
                keys.read("time", Value::text).orElse(""),
                keys.read("armed", AlarmReader::readHours).orElse(null));
        if (!keys.refuseOtherKeys()) {
            keys.require(value, "topic", "camera");
        }
        return rule;
    }

    private String readCamera(Value value) {
        return value.text().contains("{") ? value.text() : new Known("camera", cameras).resolve(value);
    }

    private static String readFilter(Value value) {
        if (value.text().startsWith("$share/") && !value.text().matches("\\$share/[^/+#]+/(?!\\$share/).+")) {
            throw value.mistake("expected $share/NAME/TOPIC, with no + or # in the name");
        }
        if (value.text().isEmpty() || !FILTER.matcher(value.text()).matches()) {
            throw value.mistake("expected a topic, in which + is a whole level and # the whole last level");
        }
        // EMQX's older spelling of a shared subscription. Its messages come without the prefix.
        return value.text().startsWith("$queue/") ? "$share/" + value.text() : value.text();
    }

    private static Map<String, List<String>> readConditions(Value value) {
        Map<String, List<String>> conditions = new LinkedHashMap<>();
        value.section("FIELD: VALUE")
                .all()
                .forEach((field, wanted) -> conditions.put(
                        field, wanted.oneOrMore().stream().map(Value::text).toList()));
        return conditions;
    }
}
