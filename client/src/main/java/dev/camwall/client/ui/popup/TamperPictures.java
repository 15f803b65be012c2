package dev.camwall.client.ui.popup;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.renderer.scene.Bitmap;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Reads the two pictures of a row of tampering. They are decoded on the history's thread, and given on the wall's. */
public record TamperPictures(Journal journal, Executor wallThread) {
    /** A picture is null if none could be taken, or if it cannot be read. */
    record Pair(
            Event row, @Nullable Bitmap before, @Nullable Bitmap after) {}

    /** The camera's latest row, or empty if it has none. */
    CompletableFuture<Optional<Pair>> latestOf(String camera) {
        return journal.find(new Journal.Query(camera, Set.of(Event.Kind.TAMPER), Set.of(), null, null, "", 0, 1))
                .thenCompose(
                        rows -> rows.isEmpty() ? CompletableFuture.completedFuture(Optional.empty()) : of(rows.get(0)));
    }

    CompletableFuture<Optional<Pair>> of(Event row) {
        return read(row, Journal.Moment.BEFORE)
                .thenCombine(
                        read(row, Journal.Moment.AFTER),
                        (before, after) -> Optional.of(new Pair(row, before.orElse(null), after.orElse(null))));
    }

    private CompletableFuture<Optional<Bitmap>> read(Event row, Journal.Moment moment) {
        return journal.picture(row.id(), moment).thenApply(jpeg -> jpeg.flatMap(Bitmap::decode));
    }
}
