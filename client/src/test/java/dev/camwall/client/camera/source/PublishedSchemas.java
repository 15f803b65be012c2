package dev.camwall.client.camera.source;

import static javax.xml.XMLConstants.W3C_XML_SCHEMA_NS_URI;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.Source;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** The schemas in a folder's .xsd and .wsdl files. Imports are found by namespace, and nothing is downloaded. */
final class PublishedSchemas {
    private final DocumentBuilder parser;
    private final Schema schema;

    PublishedSchemas(Path folder) throws Exception {
        parser = newParser();
        Map<String, String> byFile = new HashMap<>();
        Map<String, String> byNamespace = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(each -> each.toString().matches(".*\\.(xsd|wsdl)"))
                    .toList()) {
                Element root = (Element) parser.parse(file.toFile())
                        .getElementsByTagNameNS(W3C_XML_SCHEMA_NS_URI, "schema")
                        .item(0);
                String text = standalone(root);
                byFile.put(file.getFileName().toString(), text);
                // onvif.xsd includes common.xsd, which has the same namespace.
                if (!file.endsWith("common.xsd")) {
                    byNamespace.put(root.getAttribute("targetNamespace"), text);
                }
            }
        }
        SchemaFactory factory = SchemaFactory.newDefaultInstance();
        factory.setResourceResolver((type, namespace, publicId, location, base) -> {
            LSInput input = ((DOMImplementationLS) parser.getDOMImplementation()).createLSInput();
            boolean included = "common.xsd".equals(location);
            input.setSystemId(included ? location : namespace);
            input.setStringData(Objects.requireNonNull(
                    included ? byFile.get(location) : byNamespace.get(namespace), "no schema for " + namespace));
            return input;
        });
        // ONVIF's types put wildcards after optional elements, which only a check of the schemas themselves objects to.
        factory.setFeature("http://apache.org/xml/features/validation/schema-full-checking", false);
        schema = factory.newSchema(byNamespace.entrySet().stream()
                .map(each -> new StreamSource(new StringReader(each.getValue()), each.getKey()))
                .toArray(Source[]::new));
    }

    private static DocumentBuilder newParser() throws ParserConfigurationException {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
        factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        return factory.newDocumentBuilder();
    }

    /** A schema inside a WSDL uses the prefixes that are declared around it. */
    private static String standalone(Element root) throws Exception {
        var outer = root.getOwnerDocument().getDocumentElement().getAttributes();
        for (int i = 0; i < outer.getLength(); i++) {
            Node each = outer.item(i);
            if (each.getNodeName().startsWith("xmlns:") && !root.hasAttribute(each.getNodeName())) {
                root.setAttributeNS(each.getNamespaceURI(), each.getNodeName(), each.getNodeValue());
            }
        }
        StringWriter text = new StringWriter();
        TransformerFactory.newDefaultInstance().newTransformer().transform(new DOMSource(root), new StreamResult(text));
        return text.toString();
    }

    /**
     * Returns the names of the headers and the body. SOAP's schema passes over any that no schema declares, so each is
     * validated alone too, but for those that only repeat what the device gave.
     */
    List<String> validate(String message) throws SAXException, IOException {
        Element envelope =
                parser.parse(new InputSource(new StringReader(message))).getDocumentElement();
        schema.newValidator().validate(new DOMSource(envelope));
        List<String> names = new ArrayList<>();
        NodeList all = envelope.getElementsByTagName("*");
        for (int i = 0; i < all.getLength(); i++) {
            Element part = (Element) all.item(i);
            boolean echoed = part.hasAttributeNS("http://www.w3.org/2005/08/addressing", "IsReferenceParameter");
            if (!echoed
                    && (envelope.isSameNode(part.getParentNode().getParentNode())
                            || part.getLocalName().equals("UsernameToken"))) {
                schema.newValidator().validate(new DOMSource(part));
                names.add(part.getTagName());
            }
        }
        return names;
    }
}
