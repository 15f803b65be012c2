package dev.camwall.config.draft;

import dev.camwall.config.yaml.Names;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives out names that the loader takes as they are. Cameras need one of these, and layouts another. */
public final class UniqueNames {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;:]*+[mK]");

    private final Set<String> taken = new HashSet<>();

    /** The wanted name if it is valid and free, or else the nearest that is. A blank one becomes {@code fallback}. */
    public String claim(String wanted, String fallback) {
        String base = valid(wanted).isEmpty() ? valid(fallback) : valid(wanted);
        String name = base;
        for (int counter = 2; !taken.add(name); counter++) {
            String suffix = " (" + counter + ")";
            name = cut(base, Names.MAX_LENGTH - suffix.length()) + suffix;
        }
        return name;
    }

    /** The name as {@link #claim} would give it if it were free, which may be empty. */
    public static String valid(String name) {
        // The loader reads {n} as a channel's number, and has no escape for it.
        String printable =
                Names.UNPRINTABLE.matcher(withoutColours(name)).replaceAll(" ").replace("{n}", "(n)");
        return cut(Names.tidy(printable), Names.MAX_LENGTH);
    }

    /** Without the codes that come along when a terminal's output is saved or pasted. */
    public static String withoutColours(String text) {
        return COLOUR.matcher(text).replaceAll("");
    }

    private static String cut(String name, int codePoints) {
        return Names.cut(name, codePoints).strip();
    }
}
