package dev.camwall.config.yaml;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.Node;

/** One parsed file, and what its values need in order to be read: the source, the variables and the folder. */
public final class Document {
    public static final int MAX_KIBIBYTES = 1024;

    private final Path file;
    private final Variables variables;
    private final Mistakes mistakes;
    private final int[] codePoints;
    private final GuardedParser parser;
    private final Node root;

    /** Throws {@link Mistake} when the file is unreadable. Faults that allow reading on go to {@code mistakes}. */
    public Document(Path file, Map<String, String> environment, Mistakes mistakes) {
        this(file, TextFile.read(file, MAX_KIBIBYTES), environment, mistakes);
    }

    /** For a file that {@link TextFile} has read already. */
    public Document(Path file, String source, Map<String, String> environment, Mistakes mistakes) {
        this.file = file;
        this.variables = new Variables(environment);
        this.mistakes = mistakes;
        codePoints = source.codePoints().toArray();
        Parsing parsing = new Parsing(source);
        parser = parsing.parser();
        root = parsing.root();
    }

    /** Of text that is in no file. Blank text has no keys, and relative paths start at the working folder. */
    public static Document ofText(String text, Map<String, String> environment, Mistakes mistakes) {
        String source = TextFile.tidy(text.getBytes(StandardCharsets.UTF_8), MAX_KIBIBYTES);
        return new Document(Path.of("text"), source.isBlank() ? "{}" : source, environment, mistakes);
    }

    public Value root() {
        return new Value(this, "the file", root, lineOf(root.getStartMark()));
    }

    Variables variables() {
        return variables;
    }

    Mistakes mistakes() {
        return mistakes;
    }

    Path resolve(String path) {
        return file.resolveSibling(path);
    }

    boolean hasUnusedAnchor(Node node) {
        return node.getAnchor().filter(anchor -> !parser.isAliased(anchor)).isPresent();
    }

    /** What follows the node on its last line, cut short past the longest value. */
    String textAfter(Node node) {
        int start = node.getEndMark().orElseThrow().getIndex();
        int end = start;
        while (end < codePoints.length && codePoints[end] != '\n' && end - start < Variables.MAX_LENGTH) {
            end++;
        }
        return new String(codePoints, start, end - start);
    }

    boolean touchesCommaBefore(Node node) {
        int start = node.getStartMark().orElseThrow().getIndex();
        return start > 0 && codePoints[start - 1] == ',';
    }

    static int lineOf(Optional<Mark> mark) {
        return mark.map(at -> at.getLine() + 1).orElse(Mistake.NO_LINE);
    }
}
