package dev.camwall.config.yaml;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
    private static final int MAX_COMPARED_LENGTH = 32;

    private Spelling() {}

    /** Empty when none is close. */
    public static Optional<String> nearest(String word, Collection<String> choices) {
        String typed = comparable(word);
        return choices.stream()
                .min(Comparator.comparingInt(
                        choice -> comparable(choice).startsWith(typed) ? 0 : distance(typed, comparable(choice))))
                .filter(best -> distance(typed, comparable(best)) <= Math.max(2, best.length() / 3)
                        || (typed.length() > 2 && comparable(best).startsWith(typed)));
    }

    static String comparable(String word) {
        return word.substring(0, Math.min(word.length(), MAX_COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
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
