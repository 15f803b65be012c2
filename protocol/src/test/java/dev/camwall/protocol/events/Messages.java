package dev.camwall.protocol.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.protocol.soap.Xml;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Writes messages and topic sets. Items are given as {@code Name=value;Other=value}. */
final class Messages {
    private Messages() {}

    static String of(String topic, String operation, String source, String data) {
        return """
                <n:NotificationMessage><n:Topic>%s</n:Topic><n:Message>
                  <tt:Message UtcTime="2024-03-01T00:61:16Z" %s><tt:Source>%s</tt:Source><tt:Data>%s</tt:Data></tt:Message>
                </n:Message></n:NotificationMessage>""".formatted(
                        topic,
                        operation.isEmpty() ? "" : "PropertyOperation='" + operation + "'",
                        items(source, "SimpleItem", "Value"),
                        items(data, "SimpleItem", "Value"));
    }

    /** One branch of a topic set. */
    static String described(String topic, boolean property, String types) {
        String branch = "<tt:MessageDescription IsProperty='%s'><tt:Data>%s</tt:Data></tt:MessageDescription>"
                .formatted(property, items(types, "SimpleItemDescription", "Type"));
        String[] steps = topic.split("/", -1);
        for (int i = steps.length - 1; i >= 0; i--) {
            branch = "<" + steps[i] + ">" + branch + "</" + steps[i] + ">";
        }
        return branch;
    }

    static TopicSet topicSet(String... branches) {
        return TopicSet.read(parse("<r><w:TopicSet>" + String.join("", branches) + "</w:TopicSet></r>"));
    }

    static List<Notification> read(String message, TopicSet topics) {
        return Notification.read(parse(message), topics);
    }

    private static Xml parse(String xml) {
        return Xml.parse(ByteBuffer.wrap(xml.getBytes(UTF_8))).orElseThrow();
    }

    private static String items(String pairs, String element, String attribute) {
        return Arrays.stream(pairs.split(";", -1))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("=", 2))
                .map(pair -> "<tt:%s Name='%s' %s='%s'/>".formatted(element, pair[0], attribute, pair[1]))
                .collect(Collectors.joining());
    }
}
