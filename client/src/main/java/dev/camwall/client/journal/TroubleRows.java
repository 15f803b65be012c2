package dev.camwall.client.journal;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** Gives each of the wall's troubles a row for as long as it is shown. Wall thread. */
public final class TroubleRows {
    private final Troubles troubles;
    private final History history;
    private final Map<String, Long> rowOfSubject = new HashMap<>();

    public TroubleRows(Troubles troubles, History history) {
        this.troubles = troubles;
        this.history = history;
    }

    public void update(Instant now) {
        Map<String, String> shown = troubles.shown();
        rowOfSubject.forEach((subject, id) -> {
            if (!shown.containsKey(subject)) {
                history.end(id, now, Event.Outcome.RECOVERED);
            }
        });
        rowOfSubject.keySet().retainAll(shown.keySet());
        shown.forEach((subject, words) -> {
            long id = rowOfSubject.computeIfAbsent(subject, any -> history.begin(Event.Kind.TROUBLE, now, "", words));
            if (!history.openRow(id).text().equals(words)) {
                history.put(history.openRow(id).with(row -> row.text = words));
            }
        });
    }
}
