package dev.camwall.client.wall;

import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.command.TileId;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.evidence.Evidence;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Past;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One snapshot or clip of a camera, from its command to its files and their rows. Wall thread. */
final class EvidenceRequest {
    /** A program stops waiting long before a masked minute is encoded. */
    private static final long PROGRAM_SECONDS = 5;

    /** A clip of a tile in the past has this much on either side of its instant. */
    private static final Duration AROUND = Duration.ofSeconds(30);

    private final SharedState shared;
    private final RunningCamera camera;
    private final ScreenController screen;
    private final @Nullable ShownTile tile;
    private final Sender sender;

    /** With a tile, it is of what that shows. Throws a {@link Refusal}, like the others here. */
    EvidenceRequest(SharedState shared, ScreenControllers screens, String name, @Nullable TileId from, Sender sender) {
        this.shared = shared;
        this.sender = sender;
        camera = shared.camera(name);
        screen = screens.numbered(from == null ? 1 : from.screen());
        tile = from == null ? null : screen.cameraTile(from.slot());
        if (tile != null && !camera.name().equals(tile.camera())) {
            throw Refusal.impossible("that tile has another camera now");
        }
    }

    /** The caller closes it. */
    static Recording holdRing(RunningCamera camera, SharedState shared) {
        return camera.ring().hold().orElseThrow(() -> emptyRing(shared));
    }

    static Refusal emptyRing(SharedState shared) {
        return Refusal.impossible(
                shared.config.operator().replayLength().isZero()
                        ? "replay is switched off"
                        : "there is no video of this camera in memory");
    }

    private Optional<CameraReplay> replayInTile() {
        return screen.replay().flatMap(replay -> tile == null ? Optional.empty() : replay.of(tile.pane()));
    }

    CompletableFuture<Outcome> clip(Command.Clip command) {
        String note = Objects.requireNonNullElse(command.note(), "").strip();
        if (command.from() != null && command.to() != null) {
            return shared.exports.clip(camera.name(), command.from(), command.to(), note, sender);
        }
        Instant shown = instantBeyondRing();
        if (shown != null) {
            return shared.exports.clip(camera.name(), shown.minus(AROUND), shown.plus(AROUND), note, sender);
        }
        Recording recording = holdRing(camera, shared);
        boolean slow = !sender.isOperator() && shared.clipExport.isMasked(camera.name(), recording);
        CompletableFuture<Outcome> saved =
                listed(Event.Kind.CLIP, shared.clipExport.save(camera.name(), recording, note, false), note, "");
        return slow ? saved.copy().completeOnTimeout(Outcome.of("encoding"), PROGRAM_SECONDS, TimeUnit.SECONDS) : saved;
    }

    /** Null unless the tile is in the past, at an instant that the ring does not have. */
    private @Nullable Instant instantBeyondRing() {
        if (replayInTile().isEmpty()) {
            return null;
        }
        Past past = screen.replay().orElseThrow().snapshot(shared.calendar.nanos());
        Past.Clip played = past.clip();
        if (played != null && played.camera().equals(camera.name())) {
            throw Refusal.impossible("this clip is saved already");
        }
        return shared.archives.of(camera.name()).ring().spans().stream().anyMatch(span -> span.contains(past.at()))
                ? null
                : past.at();
    }

    /**
     * A tile's moment is saved from the picture at hand. If that is a sub stream's, one from the main stream follows, and
     * {@code onSecond} is given its outcome.
     */
    CompletableFuture<Outcome> snapshot(Consumer<CompletableFuture<Outcome>> onSecond) {
        if (tile == null) {
            return save(screen.snapshots().request(camera), "");
        }
        Optional<CameraReplay> replay = replayInTile();
        if (replay.isPresent()) {
            return save(replay.get().photograph(tile.projection()), "");
        }
        if (camera.hasBetterStream() && !camera.status().state().isDown()) {
            onSecond.accept(save(
                    screen.snapshots().request(camera, tile.projection(), SnapshotTaker.Wish.MAIN), " at full size"));
        }
        return save(screen.snapshots().request(camera, tile.projection(), SnapshotTaker.Wish.AT_HAND), "");
    }

    private CompletableFuture<Outcome> save(CompletableFuture<Photo> photo, String how) {
        Path folder = shared.config.operator().evidenceFolder();
        Treatment treatment = shared.pictures.treatment(camera.name());
        CompletableFuture<Photo> taken = photo.exceptionally(none -> {
            throw Refusal.behind(none)
                    .filter(any -> !(none instanceof TimeoutException))
                    .orElseGet(() -> Refusal.unavailable("no picture could be taken"));
        });
        return listed(
                Event.Kind.SNAPSHOT,
                taken.thenCompose(picture -> shared.evidence.save(folder, camera.name(), picture, treatment)),
                "",
                how);
    }

    private CompletableFuture<Outcome> listed(
            Event.Kind kind, CompletableFuture<Evidence.Receipt> saving, String note, String how) {
        long row = shared.evidenceRows.begin(kind, camera.name(), sender.words(), 0, note);
        return saving.handle((saved, failure) -> {
            Evidence.Receipt receipt =
                    shared.evidenceRows.end(row, failure == null ? saved : EvidenceRows.receiptOf(failure), "");
            if (receipt.problem() != null) {
                throw new Refusal(
                        Optional.ofNullable(failure)
                                .flatMap(Refusal::behind)
                                .map(Refusal::kind)
                                .orElse(Refusal.Kind.UNAVAILABLE),
                        (receipt.files().isEmpty() ? "not saved" + how : "only partly saved") + ": "
                                + receipt.problem());
            }
            return new Outcome(
                    "saved",
                    receipt.files().stream()
                            .map(file -> file.getFileName().toString())
                            .toList());
        });
    }
}
