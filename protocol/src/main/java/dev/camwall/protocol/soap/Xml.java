package dev.camwall.protocol.soap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An element of a device's reply. Names are matched without their prefixes, which cheap devices mix up or never declare.
 * The JDK's DOM is not safe even to read from two threads.
 */
public final class Xml {
    /** The profiles of a recorder with 256 channels take about half of this. */
    public static final int MAX_BYTES = 4 << 20;

    private static final int MAX_DEPTH = 64;

    /** It also matches CDATA sections, so as to pass over them. */
    private static final Pattern BARE_AMPERSAND = Pattern.compile(
            "(?s)<!\\[CDATA\\[.*?(?:]]>|\\z)|&(?!(?:amp|lt|gt|quot|apos|#\\d{1,7}|#x\\p{XDigit}{1,6});)");

    private final Element element;

    private Xml(Element element) {
        this.element = element;
    }

    /** Empty for what is not XML, or has a DTD. */
    public static Optional<Xml> parse(ByteBuffer bytes) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", MAX_DEPTH);
            DocumentBuilder builder = factory.newDocumentBuilder();
            // The default handler prints to standard error.
            builder.setErrorHandler(new DefaultHandler());
            InputSource in = new InputSource(new StringReader(mended(bytes)));
            return Optional.of(new Xml(builder.parse(in).getDocumentElement()));
        } catch (SAXException | IOException malformed) {
            return Optional.empty();
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Cameras write names in other encodings than ONVIF's UTF-8, and stream addresses with a bare ampersand. */
    private static String mended(ByteBuffer bytes) {
        String text = UTF_8.decode(bytes.duplicate())
                .toString()
                .replaceAll("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{FEFF}]", "");
        return BARE_AMPERSAND
                .matcher(text.strip())
                .replaceAll(found -> found.group().equals("&") ? "&amp;" : "$0");
    }

    public String name() {
        return withoutPrefix(element.getTagName());
    }

    static String withoutPrefix(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    public List<Xml> children() {
        List<Xml> children = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(new Xml(child));
            }
        }
        return children;
    }

    /** Every element at the end of these names, in document order. */
    public List<Xml> all(String... path) {
        List<Xml> found = List.of(this);
        for (String name : path) {
            found = found.stream()
                    .flatMap(parent -> parent.children().stream())
                    .filter(child -> child.name().equals(name))
                    .toList();
        }
        return found;
    }

    public Optional<Xml> first(String... path) {
        return all(path).stream().findFirst();
    }

    /** Without blanks around it, and empty where there is no such element. */
    public String text(String... path) {
        return first(path).map(found -> found.element.getTextContent().strip()).orElse("");
    }

    /** Empty where there is none, or it is not a finite number. */
    public Optional<Double> number(String... path) {
        return Optional.of(text(path))
                .filter(text -> text.matches("[-+]?\\d{0,12}\\.?\\d{1,20}([eE][-+]?\\d{1,2})?"))
                .map(Double::valueOf);
    }

    /** Empty where there is none. */
    public String attribute(String name) {
        return element.getAttribute(name);
    }

    /** A copy to send back, which declares every prefix that was in scope here. */
    public Tag copy() {
        Tag tag = copyAlone();
        for (Node above = element.getParentNode(); above instanceof Element outer; above = above.getParentNode()) {
            for (Map.Entry<String, String> each : attributesOf(outer).entrySet()) {
                if (each.getKey().matches("xmlns(:.*)?") && !tag.attributes().containsKey(each.getKey())) {
                    tag = tag.with(each.getKey(), each.getValue());
                }
            }
        }
        return tag;
    }

    private Tag copyAlone() {
        List<Tag> children = children().stream().map(Xml::copyAlone).toList();
        return new Tag(
                element.getTagName(),
                attributesOf(element),
                children.isEmpty() ? element.getTextContent() : "",
                children);
    }

    private static Map<String, String> attributesOf(Element element) {
        Map<String, String> attributes = new LinkedHashMap<>();
        NamedNodeMap nodes = element.getAttributes();
        for (int i = 0; i < nodes.getLength(); i++) {
            attributes.put(nodes.item(i).getNodeName(), nodes.item(i).getNodeValue());
        }
        return attributes;
    }
}
