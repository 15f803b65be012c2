package dev.camwall.config.picture;

import dev.camwall.config.model.ActivityConfig;
import dev.camwall.config.model.TamperConfig;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.presentation.Point;
import java.util.List;
import java.util.Optional;

/** The keys {@code activity} and {@code tamper}, of a camera or of {@code defaults}. Each key inside them is inherited by itself. */
public record DetectionSettings(
        Optional<Boolean> activity,
        Optional<Double> sensitivity,
        Optional<List<List<Point>>> ignore,
        Optional<Boolean> activityAlarm,
        Optional<Boolean> tamper,
        Optional<Boolean> tamperAlarm) {
    public static final DetectionSettings NONE = new DetectionSettings(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** A key that holds true, false or keys of its own. */
    private record Switch(boolean on, Section keys) {
        static Switch read(Value value, String example) {
            if (value.isSection()) {
                return new Switch(true, value.section(example));
            }
            try {
                return new Switch(value.flag(), value.noSection());
            } catch (Mistake neither) {
                throw value.mistake("expected true, false or keys such as {" + example + "}");
            }
        }
    }

    public static DetectionSettings read(Section section) {
        Optional<Switch> activity = section.read("activity", value -> Switch.read(value, "sensitivity: 0.5"));
        Optional<Switch> tamper = section.read("tamper", value -> Switch.read(value, "alarm: true"));
        DetectionSettings settings = new DetectionSettings(
                activity.map(Switch::on),
                activity.flatMap(own -> own.keys.read("sensitivity", value -> Scalars.number(value, 0, 1))),
                activity.flatMap(own -> own.keys.read("ignore", MaskReader::readPolygons)),
                activity.flatMap(own -> own.keys.read("alarm", Value::flag)),
                tamper.map(Switch::on),
                tamper.flatMap(own -> own.keys.read("alarm", Value::flag)));
        activity.ifPresent(own -> own.keys.refuseOtherKeys());
        tamper.ifPresent(own -> own.keys.refuseOtherKeys());
        return settings;
    }

    public ActivityConfig activityOver(DetectionSettings defaults) {
        ActivityConfig usual = ActivityConfig.DEFAULT;
        return activity.or(defaults::activity).orElse(usual.enabled())
                ? new ActivityConfig(
                        true,
                        sensitivity.or(defaults::sensitivity).orElse(usual.sensitivity()),
                        ignore.or(defaults::ignore).orElse(usual.ignore()),
                        activityAlarm.or(defaults::activityAlarm).orElse(usual.alarm()))
                : ActivityConfig.OFF;
    }

    public TamperConfig tamperOver(DetectionSettings defaults) {
        TamperConfig usual = TamperConfig.DEFAULT;
        return tamper.or(defaults::tamper).orElse(usual.enabled())
                ? new TamperConfig(true, tamperAlarm.or(defaults::tamperAlarm).orElse(usual.alarm()))
                : TamperConfig.OFF;
    }
}
