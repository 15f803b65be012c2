package dev.camwall.simulator.soap;

import java.util.Collection;
import java.util.regex.Pattern;

/** A piece of a reply. Only templates are markup: every value that is put into one is escaped. */
public final class Xml {
    public static final Xml NONE = new Xml("");

    private static final Pattern BETWEEN_TAGS = Pattern.compile("\n *(?=[<{]|\\z)");
    private static final Pattern WITHIN_A_TAG = Pattern.compile("\n *");

    private final String text;

    private Xml(String text) {
        this.text = text;
    }

    /** Fills each pair of braces with the next value: a piece, a collection of pieces, or anything else as text. */
    public static Xml of(String template, Object... values) {
        String flat = BETWEEN_TAGS.matcher(template).replaceAll("");
        String[] parts = WITHIN_A_TAG.matcher(flat).replaceAll(" ").split("\\{}", -1);
        if (parts.length != values.length + 1) {
            throw new IllegalArgumentException(values.length + " values do not fit " + template);
        }
        StringBuilder out = new StringBuilder(parts[0]);
        for (int index = 0; index < values.length; index++) {
            append(out, values[index]);
            out.append(parts[index + 1]);
        }
        return new Xml(out.toString());
    }

    public static Xml all(Collection<Xml> pieces) {
        return of("{}", pieces);
    }

    /** This piece, or none. */
    public Xml onlyIf(boolean wanted) {
        return wanted ? this : NONE;
    }

    private static void append(StringBuilder out, Object value) {
        if (value instanceof Xml piece) {
            out.append(piece.text);
        } else if (value instanceof Collection<?> pieces) {
            pieces.forEach(piece -> append(out, piece));
        } else {
            value.toString().chars().forEach(unit -> appendEscaped(out, (char) unit));
        }
    }

    private static void appendEscaped(StringBuilder out, char unit) {
        switch (unit) {
            case '&' -> out.append("&amp;");
            case '<' -> out.append("&lt;");
            case '>' -> out.append("&gt;");
            case '"' -> out.append("&quot;");
            // XML 1.0 has no way to write most control characters.
            default -> out.append(unit < ' ' ? ' ' : unit);
        }
    }

    @Override
    public String toString() {
        return text;
    }
}
