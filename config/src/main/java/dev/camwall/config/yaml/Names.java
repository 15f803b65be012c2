package dev.camwall.config.yaml;

import java.text.Normalizer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Names that people give, each at most once. */
public final class Names {
    public static final int MAX_LENGTH = 128;

    /** Controls, line separators, halves of surrogate pairs, and the overrides that reverse the text after them. */
    public static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{202A}-\\x{202E}]");

    private static final Pattern NOT_IN_A_LINE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]+");

    private final Map<String, Integer> lines = new LinkedHashMap<>();

    /**
     * A no-break space from a web page would give a name that nobody can type. An accent may be saved as a character of
     * its own, and the name must still match in a query or a route.
     */
    public static String tidy(String text) {
        return Normalizer.normalize(text.replaceAll("\\p{Zs}", " ").strip(), Normalizer.Form.NFC);
    }

    /** Other people's text, fit for a log or a label. */
    public static String oneLine(String text) {
        return NOT_IN_A_LINE.matcher(text).replaceAll(" ");
    }

    /** At most this many characters of the text. It splits no surrogate pair. */
    public static String cut(String text, int most) {
        return text.substring(0, text.offsetByCodePoints(0, Math.min(most, text.codePointCount(0, text.length()))));
    }

    /** The name in quotes after a blank, or nothing where it may be a secret or a pasted URL, or cannot be printed. */
    public static String quoted(String name, Value source) {
        return mayBeRepeated(name) && source.expanded().secretChars().isEmpty() ? " '" + name + "'" : "";
    }

    /** False for what is no name, such as a pasted URL with its login. */
    public static boolean mayBeRepeated(String name) {
        return !name.contains("://")
                && name.length() <= 2 * MAX_LENGTH
                && !UNPRINTABLE.matcher(name).find();
    }

    /** Passes on a name that can be shown. Throws IllegalArgumentException with a message for the user. */
    public static String checked(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("is empty");
        }
        if (name.codePointCount(0, name.length()) > MAX_LENGTH) {
            throw new IllegalArgumentException("longer than the limit of " + MAX_LENGTH + " characters");
        }
        if (UNPRINTABLE.matcher(name).find()) {
            throw new IllegalArgumentException("holds a line break or another control character");
        }
        return name;
    }

    /** Returns the name, now taken, or throws a mistake at {@code source}. */
    public String claim(String name, Value source) {
        if (name.isEmpty()) {
            throw source.mistake("is empty; give a name or remove the key");
        }
        source.blame(() -> checked(name));
        Integer firstLine = lines.putIfAbsent(name, source.line());
        if (firstLine != null) {
            throw source.mistake("duplicate name" + quoted(name, source) + "; it is also on line " + firstLine);
        }
        return name;
    }

    /** In the order of their claims. */
    public Set<String> all() {
        return Collections.unmodifiableSet(lines.keySet());
    }
}
