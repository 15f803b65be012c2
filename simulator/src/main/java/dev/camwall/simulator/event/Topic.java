package dev.camwall.simulator.event;

import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.soap.Xml;
import java.util.List;

/** The properties that each channel has, all false at first. Their sources and data are named as cameras name them. */
public enum Topic {
    /** Its source is the token of the channel's video source configuration. */
    CELL_MOTION("RuleEngine/CellMotionDetector/Motion", "IsMotion"),
    /** Its source is the token of the channel's video source. */
    MOTION_ALARM("VideoSource/MotionAlarm", "State"),
    /** Its source is the token of the channel's video source configuration. */
    TAMPER("RuleEngine/TamperDetector/Tamper", "IsTamper"),
    /** Its source is the token of the channel's video source. */
    SCENE_CHANGE("VideoSource/GlobalSceneChange/ImagingService", "State"),
    /** Its source is {@code input_N}. A device has as many inputs as channels, and nothing else ties the two. */
    DIGITAL_INPUT("Device/Trigger/DigitalInput", "LogicalState");

    record Item(String name, String type, String value) {}

    private static final String TOKEN = "tt:ReferenceToken";

    /** Without its prefix. */
    final String path;

    final String dataName;

    Topic(String path, String dataName) {
        this.path = path;
        this.dataName = dataName;
    }

    List<Item> source(VideoInput input) {
        return switch (this) {
            case CELL_MOTION -> rule(input, "MyMotionDetectorRule");
            case TAMPER -> rule(input, "MyTamperDetectorRule");
            case MOTION_ALARM, SCENE_CHANGE -> List.of(new Item("Source", TOKEN, input.sourceToken()));
            case DIGITAL_INPUT -> List.of(new Item("InputToken", TOKEN, "input_" + input.number()));
        };
    }

    private static List<Item> rule(VideoInput input, String name) {
        return List.of(
                new Item("VideoSourceConfigurationToken", TOKEN, input.sourceConfigurationToken()),
                new Item("VideoAnalyticsConfigurationToken", TOKEN, "analytics_" + input.number()),
                new Item("Rule", "xs:string", name));
    }

    /** The first step of its path. */
    String root() {
        return path.split("/")[0];
    }

    /** Its part of a topic set, below the root. */
    Xml description(VideoInput example) {
        List<Xml> sources = source(example).stream()
                .map(item -> Xml.of("<tt:SimpleItemDescription Name=\"{}\" Type=\"{}\"/>", item.name(), item.type()))
                .toList();
        Xml branch = Xml.of("""
                <tt:MessageDescription IsProperty="true">
                  <tt:Source>{}</tt:Source>
                  <tt:Data><tt:SimpleItemDescription Name="{}" Type="xs:boolean"/></tt:Data>
                </tt:MessageDescription>
                """, sources, dataName);
        String[] steps = path.split("/");
        for (int step = steps.length - 1; step > 0; step--) {
            branch = Xml.of(
                    "<{} wstop:topic=\"{}\">{}</{}>", steps[step], step == steps.length - 1, branch, steps[step]);
        }
        return branch;
    }
}
