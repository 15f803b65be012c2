package dev.camwall.client.wall;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.replay.evidence.Evidence;
import dev.camwall.config.model.PictureSource;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.SceneOutput;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a camera's recording into files: a copy of its stream, unless that has what a mask hides. Wall thread. */
final class ClipExport {
    /** A masked clip that waits or is being encoded, whose masks the encoding thread reads for each frame. */
    private record Encoding(Set<PictureSource> sources, AtomicReference<Treatment> treatment) {}

    private final SharedState shared;
    private final List<Encoding> encodings = new CopyOnWriteArrayList<>();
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
        if (!isMasked(camera, recording)) {
            return shared.evidence.save(folder, camera, recording, promised);
        }
        Encoding encoding = new Encoding(
                PictureSource.allOf(shared.roster.config(camera)),
                new AtomicReference<>(shared.pictures.treatment(camera)));
        encodings.add(encoding);
        return shared.evidence
                .saveMasked(
                        folder,
                        camera,
                        recording,
                        promised,
                        Objects.requireNonNull(screen),
                        () -> Objects.requireNonNull(encoding.treatment.get()))
                .whenComplete((receipt, failure) -> encodings.remove(encoding));
    }

    /** Call after a reload, so that a new mask also reaches the clips that have yet to be encoded. */
    void configure() {
        for (Encoding encoding : encodings) {
            shared.config.cameras().stream()
                    .filter(camera -> !Collections.disjoint(PictureSource.allOf(camera), encoding.sources))
                    .map(camera -> shared.pictures.treatment(camera.name()))
                    .forEach(now -> encoding.treatment.updateAndGet(old -> new Treatment(
                            old.color(),
                            Stream.concat(old.masks().stream(), now.masks().stream())
                                    .distinct()
                                    .toList(),
                            old.lifted(),
                            old.effects(),
                            old.inspection())));
        }
    }
}
