package dev.camwall.config.draft;

import dev.camwall.config.yaml.Names;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells text so that YAML reads it as that text, with quotes only where they help. */
public final class Quoting {
    /** Safe in a list or in braces too. */
    private static final Pattern WORDS = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_./() -]*(?<! )");

    private static final Pattern AMOUNT = Pattern.compile("[1-9]\\d{0,5}(m?s|[mhd]|[x+-]\\d+)?");
    private static final Pattern URL_OR_VARIABLE = Pattern.compile("([a-z]+:|\\$\\{)[!-~&&[^#'\"]]*(?<!:)");
    /** Our loader would take these as text, but an editor or a deployment script would not. */
    private static final Pattern KEYWORD = Pattern.compile("(?i)y|n|yes|no|on|off|true|false|null");

    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile(Names.UNPRINTABLE.pattern() + "|[\\x{FEFF}\\x{FFFE}\\x{FFFF}]");

    private Quoting() {}

    /** For a value that has the rest of its line. */
    public static String onLine(String text) {
        return URL_OR_VARIABLE.matcher(text).matches() ? text : inFlow(text);
    }

    /** For a value between brackets or braces. */
    public static String inFlow(String text) {
        if (AMOUNT.matcher(text).matches()
                || (WORDS.matcher(text).matches() && !KEYWORD.matcher(text).matches())) {
            return text;
        }
        if (!NEEDS_ESCAPE.matcher(text).find()) {
            return "'" + text.replace("'", "''") + "'";
        }
        return '"'
                + NEEDS_ESCAPE
                        .matcher(text.replace("\\", "\\\\").replace("\"", "\\\""))
                        .replaceAll(
                                odd -> "\\\\u%04x".formatted((int) odd.group().charAt(0)))
                + '"';
    }

    /** Each line ends in a line feed, and nothing in the text can end the comment. */
    static String comment(String indent, String text) {
        return text.lines()
                .map(line -> (indent + "# " + NEEDS_ESCAPE.matcher(line).replaceAll(" ")).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
