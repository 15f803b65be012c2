package dev.camwall.simulator.soap;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** An element of a request. Whatever is not as the caller expects becomes a {@link SoapFault}. One thread uses it. */
public final class Tag {
    /** In a shape, any further elements of other namespaces: the schemas' {@code xs:any namespace="##other"}. */
    private static final String OTHERS = "...";

    private final Element element;

    Tag(Element element) {
        this.element = element;
    }

    public String name() {
        return element.getLocalName();
    }

    public boolean isIn(Ns namespace) {
        return namespace.uri().equals(element.getNamespaceURI());
    }

    public boolean is(Ns namespace, String name) {
        return isIn(namespace) && name().equals(name);
    }

    /**
     * Checks the children against a schema's sequence, such as {@code "ProfileToken Timeout? Type* ..."}: their
     * namespace, their order and their number.
     */
    public Tag expect(Ns namespace, String shape) {
        List<Tag> children = children();
        int at = 0;
        for (String part : shape.isEmpty() ? new String[0] : shape.split(" ")) {
            String name = part.replaceFirst("[?*]$", "");
            boolean others = part.equals(OTHERS);
            int most = others || part.endsWith("*") ? children.size() : Math.min(children.size(), at + 1);
            int first = at;
            while (at < most
                    && (others
                            ? children.get(at).isForeignTo(namespace)
                            : children.get(at).is(namespace, name))) {
                at++;
            }
            if (at == first && !others && name.equals(part)) {
                throw at < children.size()
                        ? misplaced(children.get(at), namespace, shape)
                        : SoapFault.sender("InvalidArgs", name() + " lacks " + name);
            }
        }
        if (at < children.size()) {
            throw misplaced(children.get(at), namespace, shape);
        }
        if (!ownText().isBlank()) {
            throw SoapFault.sender("InvalidArgs", name() + " holds elements, not text");
        }
        return this;
    }

    private boolean isForeignTo(Ns namespace) {
        return element.getNamespaceURI() != null && !isIn(namespace);
    }

    private SoapFault misplaced(Tag child, Ns namespace, String shape) {
        return SoapFault.sender(
                "TagMismatch", name() + " holds (" + shape + ") of " + namespace.uri() + ", and not here " + child);
    }

    public List<Tag> children() {
        List<Tag> children = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(new Tag(child));
            }
        }
        return children;
    }

    /** By local name alone, as {@link #expect} has checked the namespace. */
    public List<Tag> all(String name) {
        return children().stream().filter(child -> child.name().equals(name)).toList();
    }

    public Optional<Tag> find(String name) {
        return all(name).stream().findFirst();
    }

    public Optional<Tag> find(Ns namespace, String name) {
        return all(name).stream().filter(child -> child.isIn(namespace)).findFirst();
    }

    public Tag child(String name) {
        return find(name).orElseThrow(() -> SoapFault.sender("InvalidArgs", name() + " lacks " + name));
    }

    /** An xs:string, whose white space counts. */
    public String text() {
        if (!children().isEmpty()) {
            throw SoapFault.sender("InvalidArgs", name() + " holds text, not elements");
        }
        return ownText();
    }

    public XsdValue value() {
        return new XsdValue(name(), text().strip());
    }

    public Optional<XsdValue> attribute(String name) {
        return Optional.ofNullable(element.getAttributeNodeNS(null, name))
                .map(found -> new XsdValue(name, found.getValue().strip()));
    }

    public XsdValue requiredAttribute(String name) {
        return attribute(name).orElseThrow(() -> SoapFault.sender("MissingAttr", name() + " lacks " + name));
    }

    /** Whether an xs:boolean attribute is there, and true. */
    public boolean flag(Ns namespace, String name) {
        return element.hasAttributeNS(namespace.uri(), name)
                && new XsdValue(
                                name,
                                element.getAttributeNS(namespace.uri(), name).strip())
                        .asBoolean();
    }

    /** The rest of a name such as {@code dn:Device} in this element's text, if its prefix stands for the namespace. */
    public Optional<String> localPart(String qualified, Ns namespace) {
        int colon = qualified.indexOf(':');
        String uri = element.lookupNamespaceURI(colon < 0 ? null : qualified.substring(0, colon));
        return namespace.uri().equals(uri) ? Optional.of(qualified.substring(colon + 1)) : Optional.empty();
    }

    private String ownText() {
        StringBuilder text = new StringBuilder();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Text piece) {
                text.append(piece.getData());
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return "{" + Objects.requireNonNullElse(element.getNamespaceURI(), "") + "}" + name();
    }
}
