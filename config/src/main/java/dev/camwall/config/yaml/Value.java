package dev.camwall.config.yaml;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** What stands after a key or a dash. Each reader throws a {@link Mistake} that names the key, never the value. */
public final class Value {
    private static final String COMMENT_ADVICE = "YAML reads ' #' as the start of a comment; " + SyntaxErrors.QUOTE_IT
            + ", and leave a real comment outside them";

    private final Document document;
    private final String key;
    private final Node node;
    private final int line;

    Value(Document document, String key, Node node, int line) {
        this.document = document;
        this.key = key;
        this.node = node;
        this.line = line;
    }

    public int line() {
        return line;
    }

    public Mistake mistake(String cause) {
        return new Mistake(line, key + ": " + cause);
    }

    /** Runs a step whose IllegalArgumentException is a message for the user about this value. */
    public <T> T blame(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException refused) {
            throw mistake(String.valueOf(refused.getMessage()));
        }
    }

    public <T> T parse(Function<String, T> parser) {
        return blame(() -> parser.apply(text()));
    }

    public String text() {
        return expanded().text();
    }

    /** For a keyword or a number: without blanks around it, in lower case. */
    public String word() {
        return text().strip().toLowerCase(Locale.ROOT);
    }

    /** With no variable filled in, for another product's file. */
    public String written() {
        if (!(node instanceof ScalarNode scalar)) {
            throw mistake(
                    "expected one value, not a list or keys; if it starts with [ { or -, " + SyntaxErrors.QUOTE_IT);
        }
        return scalar.getValue();
    }

    /** Whether another product reads it as null. In wall.yaml, those words are text. */
    public boolean isNull() {
        return isAbsent() || (isPlain() && written().matches("~|null|Null|NULL"));
    }

    public Expanded expanded() {
        String written = written();
        if (isAbsent()) {
            throw mistake(
                    "has no value; if it starts with # & | or >, " + SyntaxErrors.QUOTE_IT + " ('' is an empty one)");
        }
        return blame(() -> document.variables().expand(written));
    }

    /** Text in which every character counts, such as a password: refused where YAML may have dropped a part. */
    public String exactText() {
        String text = text();
        if (document.hasUnusedAnchor(node) && isPlain()) {
            throw mistake("YAML reads a leading & as an anchor, and no alias uses this one; " + SyntaxErrors.QUOTE_IT);
        }
        if (isPlain() && Document.lineOf(node.getStartMark()) != Document.lineOf(node.getEndMark())) {
            throw mistake("runs on into the next line; check the indentation, or " + SyntaxErrors.QUOTE_IT);
        }
        if (isPlain() && text.matches("[‘’“”„].*[‘’“”]")) {
            throw mistake("YAML does not read curly quotes as quotes; " + SyntaxErrors.QUOTE_IT);
        }
        if (node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().matches("\\p{Zs}.*|.*\\p{Zs}")) {
            throw mistake("starts or ends with a no-break or wide space; remove it, or " + SyntaxErrors.QUOTE_IT);
        }
        refuseComment("#\\S.*");
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw mistake(
                    "holds a line break or another control character; if it has a backslash, " + SyntaxErrors.QUOTE_IT);
        }
        return text;
    }

    /** Refuses an unquoted value whose comment, from its # on, matches: it looks like the rest of the value. */
    public void refuseComment(String regex) {
        if (isPlain() && document.textAfter(node).strip().matches(regex)) {
            throw mistake(COMMENT_ADVICE);
        }
    }

    public boolean flag() {
        return switch (word()) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw mistake("expected true or false");
        };
    }

    /** A relative path starts at the document's folder. */
    public Path path() {
        return pathOf(text());
    }

    /** For a path that is only part of the value. */
    public Path pathOf(String part) {
        try {
            return document.resolve(part);
        } catch (InvalidPathException invalid) {
            throw mistake("not a valid path on this system");
        }
    }

    /** As the 5 does in {@code [12,5]}. */
    public boolean touchesCommaBefore() {
        return document.touchesCommaBefore(node);
    }

    public boolean isSection() {
        return node instanceof MappingNode;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    /** A key with nothing after it is an empty list. */
    public List<Value> items() {
        if (isAbsent()) {
            return List.of();
        }
        if (!(node instanceof SequenceNode list)) {
            throw mistake("expected a list, with '- ' before each entry");
        }
        return list.getValue().stream()
                .map(item -> new Value(document, key, item, Document.lineOf(item.getStartMark())))
                .toList();
    }

    /** A list's entries, or else this value alone. */
    public List<Value> oneOrMore() {
        return isList() ? items() : List.of(this);
    }

    /** A key with nothing after it is an empty section. {@code example} shows the user what belongs here. */
    public Section section(String example) {
        if (isAbsent()) {
            return noSection();
        }
        if (!(node instanceof MappingNode mapping)) {
            throw mistake("expected keys such as '" + example + "', with a blank after the colon");
        }
        return new Section(document, mapping.getValue());
    }

    /** For a word, such as {@code false}, that stands where keys may. */
    public Section noSection() {
        return new Section(document, List.of());
    }

    /** Whether nothing stands there. */
    public boolean isAbsent() {
        return node instanceof ScalarNode scalar
                && scalar.getValue().isEmpty()
                && scalar.getScalarStyle() != ScalarStyle.SINGLE_QUOTED
                && scalar.getScalarStyle() != ScalarStyle.DOUBLE_QUOTED;
    }

    private boolean isPlain() {
        return node instanceof ScalarNode scalar && scalar.isPlain();
    }
}
