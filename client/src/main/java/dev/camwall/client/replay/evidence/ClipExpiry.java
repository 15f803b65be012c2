package dev.camwall.client.replay.evidence;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.client.journal.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Deletes the clips that alarms have saved, once they are old. It goes by the history and not by the folder, which also
 * holds what people and other walls have saved. It blocks, and one thread at a time calls.
 */
final class ClipExpiry {
    private static final Logger LOG = LoggerFactory.getLogger(ClipExpiry.class);
    private static final Set<Event.Kind> CLIPS = Set.of(Event.Kind.CLIP);
    private static final Set<Event.Outcome> ON_DISK = Set.of(Event.Outcome.SAVED, Event.Outcome.PARTIAL);
    private static final int PAGE_ROWS = 200;

    private final Journal journal;
    private final History history;
    /** Rows whose file has been found to be another, so that it is not read again at every sweep. */
    private final Set<Long> spared = new HashSet<>();

    ClipExpiry(Journal journal, History history) {
        this.journal = journal;
        this.history = history;
    }

    /**
     * Returns why a clip could not be deleted, or nothing.
     *
     * @param cutoff older clips go. It is asked before each one, so that a reload can stop a sweep.
     */
    String sweep(Supplier<Instant> cutoff) {
        String problem = "";
        Instant to = cutoff.get();
        List<Event> page = List.of();
        do {
            long before = page.isEmpty() ? 0 : page.get(page.size() - 1).id();
            page = journal.find(new Journal.Query(null, CLIPS, ON_DISK, null, to, "", before, PAGE_ROWS))
                    .join();
            for (Event row : page) {
                try {
                    if (row.alarm() != 0 && row.start().isBefore(cutoff.get()) && !spared.contains(row.id())) {
                        delete(row);
                    }
                } catch (IOException | InvalidPathException failed) {
                    problem =
                            "Old alarm clips cannot be deleted: " + FileErrors.reason(failed) + " (" + row.file() + ")";
                }
            }
        } while (page.size() == PAGE_ROWS);
        return problem;
    }

    private void delete(Event row) throws IOException {
        Path file = Path.of(row.file());
        Path sidecar = Sidecar.beside(file);
        // A missing file has been moved, or its disk is away and may come back.
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                || !Files.isRegularFile(sidecar, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        if (hasLaterRow(row, file) || !isAsDescribed(file)) {
            LOG.info("{} is kept, as it is no longer the clip that its alarm saved", file);
            spared.add(row.id());
            return;
        }
        Files.delete(file);
        history.put(row.with(gone -> gone.outcome = Event.Outcome.DELETED));
        Files.delete(sidecar);
        LOG.info("Deleted {}, which was older than evidence.keep", file);
    }

    /** Once a clip has been moved away, a manual one of the same second gets its name, and has a true sidecar too. */
    private boolean hasLaterRow(Event row, Path file) {
        String name = String.valueOf(file.getFileName());
        return journal
                .find(new Journal.Query(row.camera(), CLIPS, ON_DISK, row.start(), null, name, 0, PAGE_ROWS))
                .join()
                .stream()
                .anyMatch(other -> other.id() > row.id() && other.file().equals(row.file()));
    }

    private static boolean isAsDescribed(Path file) throws IOException {
        try {
            JsonNode notes = Sidecar.jsonBeside(file);
            return notes.path("file").asText().equals(String.valueOf(file.getFileName()))
                    && notes.path("sha256").asText().equals(Sidecar.sha256(file));
        } catch (JsonProcessingException edited) {
            return false;
        }
    }
}
