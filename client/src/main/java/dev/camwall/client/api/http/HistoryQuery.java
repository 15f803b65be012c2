package dev.camwall.client.api.http;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.config.yaml.Names;
import java.util.List;

/** Reads the query string of the history's and the evidence's routes. It throws a {@link Refusal} for a mistake. */
final class HistoryQuery {
    static final List<String> NAMES = List.of("camera", "kind", "outcome", "from", "to", "q", "limit", "before");

    private static final int MOST_CHARACTERS = 200;

    private HistoryQuery() {}

    /** The route has only rows of these kinds and outcomes. */
    static Journal.Query read(String raw, List<Event.Kind> kinds, List<Event.Outcome> outcomes) {
        QueryString query = new QueryString(raw, NAMES);
        String words = query.one("q").orElse("");
        if (words.length() > MOST_CHARACTERS) {
            throw Refusal.malformed("'q' may have " + MOST_CHARACTERS + " characters");
        }
        return new Journal.Query(
                query.one("camera").map(Names::tidy).orElse(null),
                query.anyOf("kind", kinds, Event.Kind.values().length),
                query.anyOf("outcome", outcomes, Event.Outcome.values().length),
                query.time("from"),
                query.time("to"),
                words,
                query.number("before", Long.MAX_VALUE).orElse(0L),
                query.limit());
    }
}
