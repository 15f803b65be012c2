package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.protocol.soap.Xml;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one message says of one kind of event.
 *
 * @param origin tells it from other rules and inputs that report the same kind
 * @param items all that may name its channel, those of its source first
 */
record Notification(CameraEvent event, String topic, String origin, List<Item> items, boolean active, Form form) {
    private static final Pattern INPUT_NAME = EventWords.anyOf("input|alarm in|port|index");

    private static final Pattern CLASS_RULE = Pattern.compile("(?i)human|person|people|vehicle|car");

    enum Form {
        /** A property has changed. */
        CHANGE,
        /** It claims to tell how a property stood when we subscribed. */
        INITIAL,
        /** It has a state but no PropertyOperation, so an end may never be reported. */
        STATE,
        /** It has no state. */
        PULSE,
        /** It has no state, and claims to tell how things stood. */
        INITIAL_PULSE
    }

    static String topicOf(Xml notification) {
        return EventWords.plainTopic(notification.text("Topic"));
    }

    /**
     * Takes a NotificationMessage, and is empty for one that is not understood. Its time is not read: a wall tells of
     * what is happening now, by its own clock.
     */
    static List<Notification> read(Xml notification, TopicSet topics) {
        String topic = topicOf(notification);
        Xml message = notification
                .first("Message", "Message")
                .or(() -> notification.first("Message"))
                .orElse(notification);
        List<Item> source = Item.in(message, "Source").stream()
                .filter(item -> !item.value().isEmpty())
                .toList();
        List<Item> data = Item.in(message, "Data");
        List<Item> items = Stream.of(source, Item.in(message, "Key"), data)
                .flatMap(List::stream)
                .toList();
        String origin = topic + source.stream().map(Item::value).toList();
        String operation = message.attribute("PropertyOperation").strip();
        // Some devices have a rule for each class, named after it.
        Stream<Item> classes = source.stream()
                .filter(item -> item.words().equals("rule")
                        && CLASS_RULE.matcher(item.value()).matches())
                .map(item -> Item.of("Class", item.value()));
        return EventState.read(topic, Stream.concat(data.stream(), classes).toList(), topics.of(topic)).stream()
                .map(state -> new Notification(
                        new CameraEvent(state.kind(), state.kind() == Kind.INPUT ? inputIn(source, items, state) : ""),
                        topic,
                        origin,
                        items,
                        state.on() && !operation.equalsIgnoreCase("Deleted"),
                        formOf(state, operation)))
                .toList();
    }

    private static Form formOf(EventState state, String operation) {
        boolean initial = operation.equalsIgnoreCase("Initialized");
        if (state.item().isEmpty()) {
            return initial ? Form.INITIAL_PULSE : Form.PULSE;
        }
        return initial ? Form.INITIAL : operation.isEmpty() ? Form.STATE : Form.CHANGE;
    }

    private static String inputIn(List<Item> source, List<Item> items, EventState state) {
        Stream<Item> named = items.stream()
                .filter(item ->
                        INPUT_NAME.matcher(item.words()).find() && !item.name().equals(state.item()));
        return Stream.concat(named, source.stream())
                .map(Item::value)
                .findFirst()
                .orElse("");
    }
}
