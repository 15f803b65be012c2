package dev.camwall.client.wall;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.replay.evidence.Evidence;
import dev.camwall.config.model.CameraConfig;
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
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a camera's recording into files: a copy of its stream, unless that has what a mask hides. Wall thread. */
final class ClipExport {
    /** The masks of a clip that waits or is being saved, which its thread reads for each frame. None is ever taken away. */
    record Masks(Set<PictureSource> sources, AtomicReference<Treatment> treatment) implements Supplier<Treatment> {
        @Override
        public Treatment get() {
            return Objects.requireNonNull(treatment.get());
        }
    }

    private final SharedState shared;
    private final List<Masks> followed = new CopyOnWriteArrayList<>();
    private @Nullable SceneOutput screen;

    ClipExport(SharedState shared) {
        this.shared = shared;
    }

    /** Call before the first clip, with a screen that outlives the wall. */
    void drawMasksOn(SceneOutput first) {
        screen = first;
    }

    SceneOutput screen() {
        return Objects.requireNonNull(screen);
    }

    /** They follow reloads until they are forgotten. */
    Masks follow(String camera) {
        Masks masks = new Masks(
                PictureSource.allOf(shared.roster.config(camera)),
                new AtomicReference<>(shared.pictures.treatment(camera)));
        followed.add(masks);
        return masks;
    }

    /** Any thread. */
    void forget(Masks masks) {
        followed.remove(masks);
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
    CompletableFuture<Evidence.Receipt> save(String camera, Recording recording, String note, boolean promised) {
        Path folder = shared.config.operator().evidenceFolder();
        if (!isMasked(camera, recording)) {
            return shared.evidence.save(folder, camera, recording, note, promised);
        }
        Masks masks = follow(camera);
        return shared.evidence
                .saveMasked(folder, camera, recording, note, promised, screen(), masks)
                .whenComplete((receipt, failure) -> forget(masks));
    }

    /** Call after a reload, so that a new mask also reaches the clips and exports that have yet to be saved. */
    void configure() {
        if (followed.isEmpty()) {
            return;
        }
        for (CameraConfig camera : shared.config.cameras()) {
            Treatment now = shared.pictures.treatment(camera.name());
            Set<PictureSource> sources = PictureSource.allOf(camera);
            followed.stream()
                    .filter(masks -> !Collections.disjoint(sources, masks.sources))
                    .forEach(masks -> masks.treatment.updateAndGet(old -> new Treatment(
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
