package dev.camwall.client.station;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.evidence.Evidence;
import dev.camwall.client.ring.Recording;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves the operator's snapshots, clips and YAML, and says what became of them. Wall thread. */
record EvidenceCommands(Screen screen, Photographer photographer, WallServices services, Notices notices) {
    private static final Logger LOG = LoggerFactory.getLogger(EvidenceCommands.class);

    /** The moment is saved from the picture at hand. If that is a sub stream's, one from the main stream follows. */
    void snapshot(Camera camera, Projection projection, Path folder) {
        if (camera.hasBetterStream() && !camera.status().state().isDown()) {
            save(
                    photographer.order(camera, projection, Photographer.Wish.MAIN, services.nanos()),
                    camera,
                    folder,
                    "the full-size picture; the main stream of " + camera.name() + " did not come");
        }
        save(
                photographer.order(camera, projection, Photographer.Wish.AT_HAND, services.nanos()),
                camera,
                folder,
                "no picture of " + camera.name() + " could be taken");
    }

    void snapshot(Replay replay, Projection projection, Path folder) {
        save(
                replay.photograph(
                                screen,
                                projection,
                                services.treatments().treatment(replay.camera.name()),
                                services.wallThread())
                        .orTimeout(Photographer.PICTURE_SECONDS, TimeUnit.SECONDS),
                replay.camera,
                folder,
                "the replay has no picture");
    }

    /** Takes ownership. */
    void clip(Camera camera, Recording recording, Path folder) {
        notices.confirm("Saving a clip of " + camera.name() + "…");
        var unused = services.saveClip(folder, camera.name(), recording)
                .thenAcceptAsync(this::report, services.wallThread());
    }

    /** The log has it too, for an installer whose editor is on another computer. */
    void copy(String yaml) {
        if (yaml.isEmpty()) {
            notices.confirm("There is no camera on this floor");
            return;
        }
        screen.copy(yaml);
        yaml.lines().forEach(line -> LOG.info("Copied: {}", line));
        notices.confirm("Copied. Paste it into wall.yaml to keep it.");
    }

    private void save(CompletableFuture<Photo> photo, Camera camera, Path folder, String ifNone) {
        var unused = photo.thenCompose(taken -> services.evidence().save(folder, camera.name(), taken))
                .exceptionally(none -> new Evidence.Receipt(List.of(), ifNone))
                .thenAcceptAsync(this::report, services.wallThread());
    }

    private void report(Evidence.Receipt receipt) {
        List<Path> files = receipt.files();
        if (receipt.problem() != null) {
            notices.warn((files.isEmpty() ? "Not saved: " : "Only partly saved: ") + receipt.problem());
        } else {
            notices.confirm("Saved " + files.get(0).getFileName()
                    + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : ""));
        }
    }
}
