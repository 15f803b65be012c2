package dev.camwall.client.wall;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.replay.Evidence;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.SceneOutput;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a camera's recording into files: a copy of its stream, unless that has what a mask hides. Wall thread. */
final class ClipExport {
    private final SharedState shared;
    private @Nullable SceneOutput screen;

    ClipExport(SharedState shared) {
        this.shared = shared;
    }

    /** Call before the first clip, with a screen that outlives the wall. */
    void drawMasksOn(SceneOutput first) {
        screen = first;
    }

    /** Whether any of its pictures has a mask, so that it must be encoded anew. Borrows the recording. */
    boolean isMasked(String camera, Recording recording) {
        Treatment treatment = shared.pictures.treatment(camera);
        return IntStream.range(0, recording.size()).anyMatch(unit -> treatment.masksAny(recording.takenNanos(unit)));
    }

    /**
     * Takes ownership. The future always completes normally, on any thread.
     *
     * @param promised an alarm's clip, which waits for a busy disk and is not refused, unless it is masked and too many
     *     of those wait
     */
    CompletableFuture<Evidence.Receipt> save(String camera, Recording recording, boolean promised) {
        Path folder = shared.config.operator().evidenceFolder();
        return isMasked(camera, recording)
                ? shared.evidence.saveMasked(
                        folder,
                        camera,
                        recording,
                        promised,
                        Objects.requireNonNull(screen),
                        shared.pictures.treatment(camera))
                : shared.evidence.save(folder, camera, recording, promised);
    }
}
