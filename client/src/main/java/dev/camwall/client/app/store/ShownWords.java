package dev.camwall.client.app.store;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The SQL function that gives a row's words as the reader sees them, folded for a search. Search thread. */
final class ShownWords extends org.sqlite.Function {
    static final String NAME = "shown_words";
    /** One argument, as each costs a native call for every row. A saved file's name is not translated. */
    static final String CALL = NAME + "(kind || char(31) || outcome || char(31) || iif(file = '', text, '')"
            + " || char(31) || by_whom || char(31) || note)";

    private static final int PARTS = 5;
    private static final int MOST_REMEMBERED = 4096;

    /** Most rows read like an earlier one. */
    private final Map<String, String> known = new HashMap<>();

    private Journal.@Nullable Wording wording;

    void use(Journal.Wording next) {
        if (!next.equals(wording)) {
            wording = next;
            known.clear();
        }
    }

    @Override
    protected void xFunc() throws SQLException {
        if (known.size() >= MOST_REMEMBERED) {
            known.clear();
        }
        result(known.computeIfAbsent(value_text(0), this::wordsOf));
    }

    private String wordsOf(String joined) {
        String[] parts = joined.split("\u001f", PARTS);
        Event.Kind kind = EventTable.KINDS.get(parts[0]);
        if (kind == null || wording == null) {
            return "";
        }
        Event.Outcome outcome = EventTable.OUTCOMES.getOrDefault(parts[1], Event.Outcome.UNKNOWN);
        Instant any = Instant.EPOCH;
        return SearchText.fold(wording.of(new Event(
                0,
                kind,
                any,
                outcome == Event.Outcome.UNKNOWN ? null : any,
                "",
                parts[2],
                outcome,
                1,
                0,
                "",
                any,
                parts[3],
                parts[4],
                0,
                "")));
    }
}
