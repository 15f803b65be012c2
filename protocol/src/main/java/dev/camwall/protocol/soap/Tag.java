package dev.camwall.protocol.soap;

import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An element to send. Names carry their prefixes, and a namespace is declared as an attribute. */
public record Tag(String name, Map<String, String> attributes, String text, List<Tag> children) {
    public static Tag of(String name, Tag... children) {
        return of(name, List.of(children));
    }

    public static Tag of(String name, List<Tag> children) {
        return new Tag(name, Map.of(), "", children);
    }

    public static Tag of(String name, String text) {
        return new Tag(name, Map.of(), text, List.of());
    }

    public Tag with(String attribute, String value) {
        Map<String, String> more = new LinkedHashMap<>(attributes);
        more.put(attribute, value);
        return new Tag(name, more, text, children);
    }

    /** A whole document in UTF-8. */
    public byte[] toDocument() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            XMLStreamWriter writer = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
            writer.writeStartDocument("UTF-8", "1.0");
            writeTo(writer);
            writer.close();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return bytes.toByteArray();
    }

    private void writeTo(XMLStreamWriter writer) throws XMLStreamException {
        writer.writeStartElement(name);
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            writer.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        writer.writeCharacters(text);
        for (Tag child : children) {
            child.writeTo(writer);
        }
        writer.writeEndElement();
    }
}
