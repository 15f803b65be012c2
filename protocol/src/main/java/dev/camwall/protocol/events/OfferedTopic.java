package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent.Kind;
import java.util.List;

/**
 * A topic that a device says it has. Its texts are short lines.
 *
 * @param kinds those that its messages can be, by its description; a message may name more
 * @param states the items that tell a beginning from an end; none for a pulse
 */
public record OfferedTopic(String topic, List<Kind> kinds, List<String> states) {
    /** It reads a made-up message with everything on, so that it says what the wall would do with a real one. */
    static OfferedTopic of(String topic, TopicSet.Description description) {
        List<Item> data = description.data().stream()
                .map(item -> Item.of(item.name(), EventState.listsClasses(item) ? "Human Vehicle" : "1"))
                .toList();
        List<EventState> states = EventState.read(topic, data, description);
        return new OfferedTopic(
                topic,
                states.stream().map(EventState::kind).toList(),
                states.stream()
                        .map(EventState::item)
                        .filter(item -> !item.isEmpty())
                        .distinct()
                        .toList());
    }
}
