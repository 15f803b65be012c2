package dev.camwall.config.yaml;

import java.util.List;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;

/** Says in our own words what the YAML library refused. Its messages quote the source, so none is passed on. */
final class SyntaxErrors {
    static final String QUOTE_IT = "put the value in single quotes";

    private static final Pattern STARTS_WITH_INDICATOR = Pattern.compile(": +([@%`!&*|>,\\]}]|[-?:]( |$))");
    private static final Pattern ODD_SPACE = Pattern.compile("^[ -]*+(?:[^:#]++:)?[\\p{Zs}&&[^ ]]");

    private SyntaxErrors() {}

    static Mistake explain(ReaderException error, String source) {
        int at = Math.max(0, source.indexOf(error.getCodePoint()));
        int line = 1 + (int) source.chars().limit(at).filter(c -> c == '\n').count();
        return new Mistake(line, "this line holds a control character, which YAML does not allow");
    }

    static Mistake explain(MarkedYamlEngineException error, String source) {
        String context = String.valueOf(error.getContext());
        String problem = String.valueOf(error.getProblem());
        int start = Document.lineOf(error.getContextMark().or(error::getProblemMark));
        int line = Document.lineOf(error.getProblemMark().or(error::getContextMark));
        if (context.contains("quoted scalar")) {
            return new Mistake(
                    start,
                    problem.contains("escape")
                            ? "a backslash starts an escape inside double quotes; " + QUOTE_IT
                            : "a quote opens here and is never closed; if it is part of the value, " + QUOTE_IT
                                    + ", and double each ' inside");
        }
        // The library notices these two only on a later line.
        List<String> lines = source.lines().limit(line).toList();
        for (int i = 0; i < lines.size(); i++) {
            if (ODD_SPACE.matcher(lines.get(i)).find()) {
                return new Mistake(i + 1, "this line holds a no-break or wide space; use plain spaces");
            }
            if (lines.get(i).startsWith("```")) {
                return new Mistake(i + 1, "this line is a Markdown code fence; remove it");
            }
        }
        if (context.contains("simple key")) {
            return new Mistake(start, "expected 'key: value', with a blank after the colon");
        }
        String text = line > 0 && lines.size() == line ? lines.get(line - 1) : "";
        if (text.contains("\t")) {
            return new Mistake(line, "this line holds a tab; YAML needs spaces to indent and separate");
        }
        if (context.contains("flow")) {
            return new Mistake(
                    start,
                    "a { or [ here is not closed, or lacks a comma; if a value holds any of { } [ ] , # : " + QUOTE_IT);
        }
        if (STARTS_WITH_INDICATOR.matcher(text).find()) {
            return new Mistake(line, "a value starts with a character that has a meaning in YAML; " + QUOTE_IT);
        }
        return new Mistake(
                line,
                "not valid YAML: check the indentation, and that each key up to here has ': ' after it;"
                        + " if a value holds ': ' or starts with punctuation, " + QUOTE_IT);
    }
}
