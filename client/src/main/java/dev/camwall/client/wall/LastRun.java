package dev.camwall.client.wall;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;

/**
 * How the wall's previous run ended.
 *
 * @param seen when it was last known to run
 * @param closed it ended in order
 */
public record LastRun(Instant seen, boolean closed) {
    /** Every text has this length, so that one overwrites another whole. */
    public static final int BYTES = 64;

    private static final String CLOSED = "closed";

    /** Empty for the text of a release that kept none, which is no text. */
    public static Optional<LastRun> parse(String text) {
        String[] words = text.strip().split(" ", 2);
        try {
            return Optional.of(new LastRun(Instant.parse(words[words.length - 1]), words[0].equals(CLOSED)));
        } catch (DateTimeParseException none) {
            return Optional.empty();
        }
    }

    public String text() {
        return String.format(Locale.ROOT, "%-" + (BYTES - 1) + "s", (closed ? CLOSED : "running") + " " + seen) + "\n";
    }
}
