package dev.camwall.client.wall;

import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.TileId;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.Evidence;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.screen.Photo;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One snapshot or clip of a camera, from its command to its files. Wall thread. */
final class EvidenceRequest {
    private final SharedState shared;
    private final RunningCamera camera;
    private final ScreenController screen;
    private final @Nullable ShownTile tile;

    /** With a tile, it is of what that shows. Throws a {@link Refusal}, like the others here. */
    EvidenceRequest(SharedState shared, ScreenControllers screens, String name, @Nullable TileId from) {
        this.shared = shared;
        camera = shared.camera(name);
        screen = screens.numbered(from == null ? 1 : from.screen());
        tile = from == null ? null : screen.cameraTile(from.slot());
        if (tile != null && !camera.name().equals(tile.camera())) {
            throw Refusal.impossible("that tile has another camera now");
        }
    }

    /** The caller closes it. */
    static Recording holdRing(RunningCamera camera, SharedState shared) {
        return camera.ring()
                .hold()
                .orElseThrow(() -> Refusal.impossible(
                        shared.config.operator().replayLength().isZero()
                                ? "replay is switched off"
                                : "there is no video of this camera in memory"));
    }

    private Optional<ScreenReplay> replayInTile() {
        return screen.replay().filter(any -> tile != null && tile.is(Pane.Trait.REPLAYING));
    }

    CompletableFuture<Outcome> clip() {
        if (shared.pictures.isMasked(camera.name())) {
            shared.noteClip(camera.name(), SharedState.NO_CLIPS, Event.Outcome.FAILED);
            throw Refusal.impossible("not saved: " + SharedState.NO_CLIPS);
        }
        Optional<Recording> played = replayInTile().map(replay -> replay.player.recording());
        played.ifPresent(Recording::retain);
        return shared.saveClip(camera.name(), played.orElseGet(() -> holdRing(camera, shared)))
                .thenApply(EvidenceRequest::outcomeOf);
    }

    /**
     * A tile's moment is saved from the picture at hand. If that is a sub stream's, one from the main stream follows, and
     * {@code onSecond} is given its outcome.
     */
    CompletableFuture<Outcome> snapshot(Consumer<CompletableFuture<Outcome>> onSecond) {
        if (tile == null) {
            return save(screen.snapshots().request(camera), "");
        }
        Optional<ScreenReplay> replay = replayInTile();
        if (replay.isPresent()) {
            return save(replay.get().photograph(screen.screen(), tile.projection(), shared), "");
        }
        if (camera.hasBetterStream() && !camera.status().state().isDown()) {
            onSecond.accept(save(
                    screen.snapshots().request(camera, tile.projection(), SnapshotTaker.Wish.MAIN), " at full size"));
        }
        return save(screen.snapshots().request(camera, tile.projection(), SnapshotTaker.Wish.AT_HAND), "");
    }

    private CompletableFuture<Outcome> save(CompletableFuture<Photo> photo, String how) {
        Path folder = shared.config.operator().evidenceFolder();
        return photo.exceptionally(none -> {
                    Refusal why = Refusal.behind(none)
                            .filter(any -> !(none instanceof TimeoutException))
                            .orElseGet(() -> Refusal.unavailable("no picture could be taken"));
                    throw new Refusal(why.kind(), "not saved" + how + ": " + why.getMessage());
                })
                .thenCompose(taken -> shared.evidence.save(folder, camera.name(), taken))
                .thenApply(EvidenceRequest::outcomeOf);
    }

    private static Outcome outcomeOf(Evidence.Receipt receipt) {
        if (receipt.problem() != null) {
            throw Refusal.unavailable(
                    (receipt.files().isEmpty() ? "not saved: " : "only partly saved: ") + receipt.problem());
        }
        return new Outcome(
                "saved",
                receipt.files().stream()
                        .map(file -> file.getFileName().toString())
                        .toList());
    }
}
