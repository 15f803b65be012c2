package dev.camwall.client.journal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Who did something, as a row's {@code by} keeps it: "Anna (screen 1)", or only "screen 1".
 *
 * @param user empty if nobody had signed in
 * @param way by which the command came. It has no brackets, so any name can be read back.
 */
public record Actor(String user, String way) {
    private static final Pattern NAMED = Pattern.compile("(?s)(.+) \\(([^()]+)\\)");

    /** The reverse of {@link #words}. */
    public static Actor of(String words) {
        Matcher named = NAMED.matcher(words);
        return named.matches() ? new Actor(named.group(1), named.group(2)) : new Actor("", words);
    }

    public String words() {
        return user.isEmpty() ? way : user + " (" + way + ")";
    }

    /** The name, or for lack of one the way. */
    public String who() {
        return user.isEmpty() ? way : user;
    }
}
