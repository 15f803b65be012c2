package dev.camwall.simulator.soap;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A SOAP 1.2 message.
 *
 * @param content the one element in its body
 */
public record Envelope(List<Tag> headers, Tag content) {
    public static final int MAX_BYTES = 64 << 10;
    private static final int MAX_DEPTH = 32;

    /** The caller's transport holds the bytes to {@link #MAX_BYTES}. */
    public static Envelope parse(byte[] bytes) {
        Tag root = root(bytes);
        if (!root.is(Ns.ENVELOPE, "Envelope")) {
            throw SoapFault.ofEnvelope("VersionMismatch", "Expected a SOAP 1.2 envelope, not " + root);
        }
        List<Tag> body = root.expect(Ns.ENVELOPE, "Header? Body").child("Body").children();
        if (body.size() != 1) {
            throw SoapFault.sender("Tag", "The body must hold one element");
        }
        return new Envelope(root.find("Header").map(Tag::children).orElse(List.of()), body.get(0));
    }

    /** Declares the namespaces that the message uses, in names or in text. */
    public static String write(Xml headers, Xml content) {
        String inside = Xml.of(
                        "{}<env:Body>{}</env:Body>",
                        Xml.of("<env:Header>{}</env:Header>", headers).onlyIf(!headers.equals(Xml.NONE)),
                        content)
                .toString();
        String declarations = Arrays.stream(Ns.values())
                .filter(namespace -> inside.contains(namespace.prefix() + ":"))
                .map(namespace -> " xmlns:" + namespace.prefix() + "=\"" + namespace.uri() + "\"")
                .collect(Collectors.joining());
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<env:Envelope" + declarations + ">" + inside
                + "</env:Envelope>";
    }

    public Optional<Tag> header(Ns namespace, String name) {
        List<Tag> found =
                headers.stream().filter(header -> header.is(namespace, name)).toList();
        if (found.size() > 1) {
            throw SoapFault.sender("InvalidArgs", "The header " + name + " is there more than once");
        }
        return found.stream().findFirst();
    }

    /** SOAP 1.2 part 1, 2.6: a mandatory header of any other namespace is a fault. */
    public void understandOnly(Ns... known) {
        for (Tag header : headers) {
            if (header.flag(Ns.ENVELOPE, "mustUnderstand")
                    && Arrays.stream(known).noneMatch(header::isIn)) {
                throw SoapFault.ofEnvelope("MustUnderstand", "The header " + header + " is not understood");
            }
        }
    }

    private static Tag root(byte[] bytes) {
        try {
            return new Tag(parser().parse(new ByteArrayInputStream(bytes)).getDocumentElement());
        } catch (SAXException | IOException malformed) {
            // The parser's own message may quote the request.
            throw SoapFault.sender("WellFormed", "The request is not well-formed XML, is too deep, or has a DTD");
        }
    }

    private static DocumentBuilder parser() {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
        try {
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", String.valueOf(MAX_DEPTH));
            DocumentBuilder parser = factory.newDocumentBuilder();
            // Without one, the parser prints its errors.
            parser.setErrorHandler(new DefaultHandler());
            return parser;
        } catch (ParserConfigurationException missing) {
            throw new IllegalStateException("This Java runtime's XML parser cannot refuse a DTD", missing);
        }
    }
}
