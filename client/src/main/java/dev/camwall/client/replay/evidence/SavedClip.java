package dev.camwall.client.replay.evidence;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Span;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A clip in the evidence folder, to be played like any other archive. It holds nothing open.
 *
 * @param camera its present name. The file may be older than that camera's masks, so they must be drawn on it.
 * @param span from its first picture to the end of its last
 */
public record SavedClip(String camera, Span span, Archive archive) {
    /** By the ID of its row. Empty if that is no saved clip, or its file or its sidecar has gone. It completes on any thread. */
    public static CompletableFuture<Optional<SavedClip>> find(Journal journal, long id) {
        return journal.row(id).thenApplyAsync(row -> row.flatMap(SavedClip::of), ClipArchive.READERS);
    }

    /** Only its sidecar tells when its pictures were taken. */
    private static Optional<SavedClip> of(Event row) {
        if (row.kind() != Event.Kind.CLIP || !row.isSaved()) {
            return Optional.empty();
        }
        try {
            Path file = Path.of(row.file());
            return Optional.of(file)
                    .filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                    .flatMap(Sidecar::readBeside)
                    .map(sidecar -> new SavedClip(row.camera(), sidecar.taken(), new ClipArchive(file, sidecar)));
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }

    /** For a row's {@code source}, as an ISO 8601 interval. */
    public static String sourceOf(Span taken) {
        return taken.start() + "/" + taken.end();
    }

    /** When the video of a clip's row was taken. The row's own times say when it was saved, and stand in for an old row. */
    public static Span spanOf(Event row) {
        String[] ends = row.source().split("/", -1);
        return ends.length == 2
                ? new Span(Instant.parse(ends[0]), Instant.parse(ends[1]))
                : new Span(row.start(), row.start());
    }
}
