package dev.camwall.client.replay.evidence;

import dev.camwall.media.archive.Span;
import dev.camwall.media.base.Named;
import java.util.List;

/**
 * An export at one instant.
 *
 * @param done the share of its work, from 0 to 1
 * @param files once it has ended, by their paths within the evidence folder
 * @param problem why something was not saved, or empty
 */
public record ExportProgress(
        long id,
        List<String> cameras,
        Span span,
        String note,
        State state,
        double done,
        List<String> files,
        String problem) {
    public enum State implements Named {
        /** For its turn, or for a session of the recorder. */
        WAITING,
        RUNNING,
        SAVED,
        /** Some files were saved, and there is a problem. */
        PARTIAL,
        FAILED,
        CANCELLED;

        public boolean isOver() {
            return this != WAITING && this != RUNNING;
        }
    }
}
