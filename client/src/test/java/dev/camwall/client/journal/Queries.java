package dev.camwall.client.journal;

import java.util.Set;

public final class Queries {
    private Queries() {}

    /** All rows that have the words. */
    public static Journal.Query withWords(String words) {
        return new Journal.Query(null, Set.of(), Set.of(), null, null, words, 0, 0);
    }
}
