package dev.camwall.client.wall;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.replay.Evidence;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Turns a camera's recording into files. Wall thread. */
final class ClipExport {
    /** A clip is the camera's own stream, with all that its masks hide. */
    static final String NO_CLIPS = "a camera with a privacy mask has no clips";

    private final SharedState shared;

    ClipExport(SharedState shared) {
        this.shared = shared;
    }

    /**
     * Takes ownership. The future always completes normally, on any thread.
     *
     * @param promised an alarm's clip, which waits for a busy disk and is not refused
     */
    CompletableFuture<Evidence.Receipt> save(String camera, Recording recording, boolean promised) {
        if (shared.pictures.isMasked(camera)) {
            recording.close();
            return CompletableFuture.completedFuture(new Evidence.Receipt(List.of(), NO_CLIPS));
        }
        return shared.evidence.save(shared.config.operator().evidenceFolder(), camera, recording, promised);
    }
}
