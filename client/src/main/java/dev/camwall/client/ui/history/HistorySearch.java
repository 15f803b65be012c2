package dev.camwall.client.ui.history;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.ui.timeline.PastSources;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the rows that a query finds up to date, with one search out at most. Wall thread. */
final class HistorySearch {
    private static final long REFRESH_NANOS = 1_000_000_000L;

    private final PastSources sources;
    private List<Event> rows = List.of();
    private Journal.@Nullable Query asked;
    private Journal.@Nullable Query answered;
    private long askedRevision;
    private long askedNanos;
    private boolean busy;
    private boolean failed;

    HistorySearch(PastSources sources) {
        this.sources = sources;
    }

    /** Call in each round. It searches again once the query or the history has changed, and says whether it has begun to. */
    boolean follow(Journal.Query query, long nowNanos) {
        long revision = sources.revision().getAsLong();
        boolean outdated = (failed || revision != askedRevision) && nowNanos - askedNanos >= REFRESH_NANOS;
        if (busy || (query.equals(asked) && !outdated)) {
            return false;
        }
        busy = true;
        asked = query;
        askedRevision = revision;
        askedNanos = nowNanos;
        var unused = sources.journal()
                .find(query)
                .whenCompleteAsync(
                        (found, failure) -> {
                            busy = false;
                            failed = failure != null;
                            answered = query;
                            rows = failed ? List.of() : found;
                        },
                        sources.wallThread());
        return true;
    }

    /** The newest first. They may be those of an earlier query, and are the same object until a search ends. */
    List<Event> rows() {
        return rows;
    }

    boolean hasAnswered(Journal.Query query) {
        return query.equals(answered);
    }

    boolean isBusy() {
        return busy;
    }

    boolean hasFailed() {
        return failed;
    }
}
