package dev.camwall.config.yaml;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Words the refusal of a key. A key may be a mistyped secret, so only one that looks like a key is repeated. */
final class UnknownKeys {
    private static final int MAX_COMPARED_LENGTH = 32;
    private static final Pattern KEY_LIKE = Pattern.compile("[A-Za-z_-]{1,24}");

    private UnknownKeys() {}

    static String describe(String key, boolean mayBeSecret, List<String> validKeys) {
        String typed =
                key.substring(0, Math.min(key.length(), MAX_COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
        for (String valid : validKeys) {
            if (typed.matches(valid + "[:= ].*")) {
                return "unknown key; did you mean '" + valid + ": ', with a colon and a blank before the value?";
            }
        }
        String nearest = validKeys.stream()
                .min(Comparator.comparingInt(valid -> valid.startsWith(typed) ? 0 : distance(typed, valid)))
                .orElseThrow();
        String refusal = "unknown key" + (mayBeSecret ? "" : quoted(key));
        if (distance(typed, nearest) <= Math.max(2, nearest.length() / 3)
                || (typed.length() > 2 && nearest.startsWith(typed))) {
            return refusal + "; did you mean '" + nearest + "'?";
        }
        return refusal + "; the keys here are " + String.join(", ", validKeys)
                + (mayBeSecret ? "; if this is the rest of a value with a comma, " + SyntaxErrors.QUOTE_IT : "");
    }

    /** The key in quotes after a blank, or nothing when it does not look like a key. */
    static String quoted(String key) {
        return KEY_LIKE.matcher(key).matches() ? " '" + key + "'" : "";
    }

    /** Levenshtein's edit distance. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                } else {
                    int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
