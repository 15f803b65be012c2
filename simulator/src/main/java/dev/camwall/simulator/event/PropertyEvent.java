package dev.camwall.simulator.event;

import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.soap.Xml;
import java.util.List;

/**
 * One message about a property (ONVIF Core 9.4).
 *
 * @param initial whether it only repeats the state, and tells of no change
 * @param time as the device writes it
 */
record PropertyEvent(Topic topic, VideoInput input, boolean on, boolean initial, String time) {
    Xml toXml() {
        List<Xml> source = topic.source(input).stream()
                .map(item -> simpleItem(item.name(), item.value()))
                .toList();
        return Xml.of(
                """
                <wsnt:NotificationMessage>
                  <wsnt:Topic Dialect="{}">tns1:{}</wsnt:Topic>
                  <wsnt:Message>
                    <tt:Message UtcTime="{}" PropertyOperation="{}">
                      <tt:Source>{}</tt:Source><tt:Data>{}</tt:Data>
                    </tt:Message>
                  </wsnt:Message>
                </wsnt:NotificationMessage>
                """,
                TopicFilter.CONCRETE_SET,
                topic.path,
                time,
                initial ? "Initialized" : "Changed",
                source,
                simpleItem(topic.dataName, String.valueOf(on)));
    }

    private static Xml simpleItem(String name, String value) {
        return Xml.of("<tt:SimpleItem Name=\"{}\" Value=\"{}\"/>", name, value);
    }
}
