package dev.camwall.protocol.events;

import dev.camwall.protocol.soap.Xml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The topics that a device describes in its reply to GetEventProperties. Immutable. */
final class TopicSet {
    static final TopicSet NONE = new TopicSet();

    private static final int MAX_TOPICS = 2048;

    /** @param data each item's value is its type, such as {@code xs:boolean} */
    record Description(boolean property, List<Item> data) {
        static final Description NONE = new Description(false, List.of());

        boolean isBoolean(Item item) {
            return has(item, "(?i).*bool(ean)?");
        }

        /** A number in a message that is no property, such as that of the zone in which something happened. */
        boolean isDetail(Item item) {
            return !property && has(item, "(?i).*(int|integer|long|short|token)");
        }

        private boolean has(Item item, String type) {
            return data.stream()
                    .anyMatch(each ->
                            each.words().equals(item.words()) && each.value().matches(type));
        }
    }

    private final Map<String, Description> topics = new LinkedHashMap<>();

    private TopicSet() {}

    static TopicSet read(Xml reply) {
        TopicSet set = new TopicSet();
        reply.all("TopicSet").forEach(root -> root.children().forEach(child -> set.add(child.name(), child)));
        return set;
    }

    /** Devices mark branches as topics and leave topics unmarked, so the mark is not read. */
    private void add(String path, Xml node) {
        List<Xml> branches = node.children().stream()
                .filter(child -> !child.name().matches("MessageDescription|MessageInstance|documentation"))
                .toList();
        Xml message = node.first("MessageDescription").orElse(null);
        if (topics.size() < MAX_TOPICS && (message != null || branches.isEmpty())) {
            topics.putIfAbsent(EventWords.plainTopic(path), message == null ? Description.NONE : describe(message));
        }
        branches.forEach(child -> add(EventWords.plainTopic(path + "/" + child.name()), child));
    }

    private static Description describe(Xml message) {
        return new Description(
                message.attribute("IsProperty").matches("true|1"),
                message.all("Data", "SimpleItemDescription").stream()
                        .limit(Item.MAX_ITEMS)
                        .map(item -> Item.of(item.attribute("Name"), item.attribute("Type")))
                        .toList());
    }

    Description of(String topic) {
        return topics.getOrDefault(topic, Description.NONE);
    }

    List<OfferedTopic> offered() {
        return topics.entrySet().stream()
                .map(topic -> OfferedTopic.of(topic.getKey(), topic.getValue()))
                .toList();
    }
}
