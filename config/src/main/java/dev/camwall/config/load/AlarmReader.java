package dev.camwall.config.load;

import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.Hours;
import dev.camwall.config.model.OperatorConfig;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.time.Duration;

/** Reads {@code alarms}. */
final class AlarmReader {
    private AlarmReader() {}

    static AlarmConfig read(Value value, OperatorConfig operator) {
        Section keys = value.section("timeout: 5m");
        AlarmConfig usual = AlarmConfig.DEFAULT;
        AlarmConfig config = new AlarmConfig(
                keys.read("enlarge", Value::flag).orElse(usual.enlarge()),
                keys.read("chime", Value::flag).orElse(usual.chime()),
                keys.read("timeout", Scalars::duration).orElse(usual.timeout()),
                keys.read("snooze", Scalars::duration).orElse(usual.snooze()),
                keys.read("armed", AlarmReader::readHours).orElse(usual.armed()),
                keys.read("offline_after", Scalars::duration).orElse(null),
                keys.read("clip", clip -> readClip(clip, operator)).orElse(null));
        keys.refuseOtherKeys();
        return config;
    }

    static Hours readHours(Value value) {
        return new Hours(value.oneOrMore().stream()
                .map(span -> span.parse(Hours.Span::parse))
                .toList());
    }

    private static AlarmConfig.Clip readClip(Value value, OperatorConfig operator) {
        Section keys = value.section("before: 10s, after: 20s");
        AlarmConfig.Clip clip = new AlarmConfig.Clip(
                keys.read("before", Scalars::duration).orElse(Duration.ofSeconds(10)),
                keys.read("after", Scalars::duration).orElse(Duration.ofSeconds(20)));
        keys.refuseOtherKeys();
        if (operator.replayLength().isZero()
                || clip.before().plus(clip.after()).compareTo(operator.replayLength()) > 0) {
            throw value.mistake("is cut from the replay, so before and after together must fit in replay.length");
        }
        return clip;
    }
}
