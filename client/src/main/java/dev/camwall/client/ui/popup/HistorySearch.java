package dev.camwall.client.ui.popup;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Searches the whole history for a list on the wall, one query at a time. Wall thread. */
public final class HistorySearch {
    private static final int MOST_ROWS = 1000;

    private final Journal journal;
    private final Executor wallThread;
    private boolean busy;
    private @Nullable Runnable next;

    public HistorySearch(Journal journal, Executor wallThread) {
        this.journal = journal;
        this.wallThread = wallThread;
    }

    /** The newest first, or null if the history cannot be read. No kinds are all. A search that still waits is dropped for this one. */
    void find(Set<Event.Kind> kinds, String words, Consumer<@Nullable List<Event>> onFound) {
        if (busy) {
            next = () -> find(kinds, words, onFound);
            return;
        }
        busy = true;
        var unused = journal.find(new Journal.Query(null, kinds, Set.of(), null, null, words, 0, MOST_ROWS))
                .whenCompleteAsync(
                        (rows, failure) -> {
                            busy = false;
                            Runnable later = next;
                            next = null;
                            if (later == null) {
                                onFound.accept(rows);
                            } else {
                                later.run();
                            }
                        },
                        wallThread);
    }
}
