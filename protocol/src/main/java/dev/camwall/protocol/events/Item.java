package dev.camwall.protocol.events;

import dev.camwall.protocol.soap.Xml;
import java.util.List;
import java.util.stream.Stream;

/**
 * One name and value of a message, each a short line.
 *
 * @param words those of its name, by {@link EventWords#of}
 */
record Item(String name, String words, String value) {
    static final int MAX_ITEMS = 32;
    static final int MAX_CHARS = 64;

    static Item of(String name, String value) {
        String plain = EventWords.printable(name, MAX_CHARS);
        return new Item(
                plain, EventWords.of(plain.substring(plain.indexOf(':') + 1)), EventWords.printable(value, MAX_CHARS));
    }

    /** The part is {@code Source}, {@code Key} or {@code Data}. */
    static List<Item> in(Xml message, String part) {
        return Stream.concat(
                        message.all(part, "SimpleItem").stream()
                                .map(item -> of(item.attribute("Name"), item.attribute("Value"))),
                        message.all(part, "ElementItem").stream().map(item -> of(item.attribute("Name"), item.text())))
                .limit(MAX_ITEMS)
                .toList();
    }
}
