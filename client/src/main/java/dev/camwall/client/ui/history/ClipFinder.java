package dev.camwall.client.ui.history;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.ui.timeline.PastSources;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the saved clips of the alarms in sight. Wall thread. */
final class ClipFinder {
    private static final int MOST_CLIPS = 1000;
    private static final int MOST_ALARMS = 128;

    private final PastSources sources;

    /** By alarm, the one that was longest out of sight first. */
    private final Map<Long, HistorySearch> searches = new LinkedHashMap<>(16, 0.75f, true);

    ClipFinder(PastSources sources) {
        this.sources = sources;
    }

    /** In the order of their saving. None until the search has ended. */
    List<Event> of(Event row, long nowNanos) {
        if (row.kind() != Event.Kind.ALARM) {
            return List.of();
        }
        if (!searches.containsKey(row.id()) && searches.size() == MOST_ALARMS) {
            // A quick scroll must not queue searches without end.
            if (searches.values().iterator().next().isBusy()) {
                return List.of();
            }
            searches.remove(searches.keySet().iterator().next());
        }
        HistorySearch search = searches.computeIfAbsent(row.id(), id -> new HistorySearch(sources));
        search.follow(Journal.Query.clipsOf(row, MOST_CLIPS), nowNanos);
        return search.rows().stream()
                .filter(Event::isSaved)
                .sorted(Comparator.comparingLong(Event::id))
                .toList();
    }
}
