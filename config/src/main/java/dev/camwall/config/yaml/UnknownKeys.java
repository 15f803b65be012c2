package dev.camwall.config.yaml;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Words the refusal of a key. A key may be a mistyped secret, so only one that looks like a key is repeated. */
final class UnknownKeys {

    private static final Pattern KEY_LIKE = Pattern.compile("[A-Za-z_-]{1,24}");

    private UnknownKeys() {}

    static String describe(String key, boolean mayBeSecret, List<String> validKeys) {
        String typed = Spelling.comparable(key);
        for (String valid : validKeys) {
            if (typed.matches(valid + "[:= ].*")) {
                return "unknown key; did you mean '" + valid + ": ', with a colon and a blank before the value?";
            }
        }
        Optional<String> nearest = Spelling.nearest(key, validKeys);
        String refusal = "unknown key" + (mayBeSecret ? "" : quoted(key));
        if (nearest.isPresent()) {
            return refusal + "; did you mean '" + nearest.get() + "'?";
        }
        return refusal + "; the keys here are " + String.join(", ", validKeys)
                + (mayBeSecret ? "; if this is the rest of a value with a comma, " + SyntaxErrors.QUOTE_IT : "");
    }

    /** The key in quotes after a blank, or nothing when it does not look like a key. */
    static String quoted(String key) {
        return KEY_LIKE.matcher(key).matches() ? " '" + key + "'" : "";
    }
}
