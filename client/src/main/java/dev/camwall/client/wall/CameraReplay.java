package dev.camwall.client.wall;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.replay.CameraArchive;
import dev.camwall.client.replay.Player;
import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.client.replay.Playhead;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.navigate.Zooming;
import dev.camwall.client.view.Past;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Span;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.SceneOutput;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One camera's past on one screen: one player, for all its tiles there. Wall thread. */
final class CameraReplay implements AutoCloseable {
    private static final int ROOM_FOR_AGE = 300;

    final String camera;
    final Player player;
    private final SceneOutput screen;
    private final SharedState shared;
    private final CameraArchive own;
    private final List<TileTarget> targets = new ArrayList<>();
    private final List<TileTarget> photographed = new ArrayList<>();
    /** It is given no picture, and stands in while there is none to show. */
    private final TileTarget blank;

    private final Runnable releaseRing;

    private int targetsUsed;
    private PlayerStatus status;
    /** The picture that the player still held when it last said that it has none for the playhead. */
    private @Nullable Instant withdrawn;

    /** It plays the camera's own archive, unless it is given a saved clip's. */
    CameraReplay(String camera, @Nullable Archive clip, Playhead start, SceneOutput screen, SharedState shared) {
        this.camera = camera;
        this.screen = screen;
        this.shared = shared;
        own = shared.archives.of(camera);
        // With no recorder, the minute that somebody is studying would be lost for good.
        releaseRing = clip == null && own.recorder().isEmpty()
                ? shared.roster.camera(camera).ring().keep()
                : () -> {};
        // Any task brings the next round forward.
        player = shared.archives.play(clip != null ? clip : own, start, () -> shared.wallThread.execute(() -> {}));
        blank = screen.newTarget(player);
        status = player.status();
    }

    /** False once a reload has given the name to another source or recorder, whose masks are not these pictures'. */
    boolean isCurrent() {
        return shared.archives.find(camera).filter(own::equals).isPresent();
    }

    /** Empty if it has a recorder, which may have any time. */
    Optional<List<Span>> allVideo() {
        return own.recorder().isPresent()
                ? Optional.empty()
                : Optional.of(own.ring().spans());
    }

    /** Takes a new reading, which the tiles then go by. */
    PlayerStatus read() {
        status = player.status();
        withdrawn = switch (status.state()) {
            case NO_RECORDING, FAILED, QUEUED -> status.shown();
            case SHOWING -> null;
            case LOADING, TOO_SLOW -> withdrawn;
        };
        return status;
    }

    Past.Track track() {
        read();
        return new Past.Track(
                camera, status, pictureTime(), player.archive().clockOffset().orElse(null));
    }

    /** When the picture on its tiles was taken. Null while they are blank. */
    private @Nullable Instant pictureTime() {
        return Objects.equals(status.shown(), withdrawn) ? null : status.shown();
    }

    /** Of the frame that it shows. Throws a {@link Refusal} if there is none. */
    CompletableFuture<Photo> photograph(Projection projection) {
        read();
        if (pictureTime() == null) {
            throw Refusal.impossible("that tile has no picture");
        }
        TileTarget target = screen.newTarget(player);
        photographed.add(target);
        tellPlayer();
        CompletableFuture<Photo> photo = screen.photograph(target, projection, shared.pictures.treatment(camera))
                .orTimeout(SnapshotTaker.PICTURE_SECONDS, TimeUnit.SECONDS);
        var unused = photo.whenCompleteAsync(
                (taken, failure) -> {
                    photographed.remove(target);
                    tellPlayer();
                },
                shared.wallThread);
        return photo;
    }

    private void tellPlayer() {
        player.showOn(Stream.<FrameTarget>concat(targets.stream(), photographed.stream())
                .toList());
    }

    /** For this camera's tiles in the past. */
    List<Tile> tiles(List<ShownTile> places, Past past, ScreenState state) {
        Past.Track track = past.of(camera).orElseThrow();
        Instant picture = track.picture();
        // The painter would add lifted masks by itself, but only this has the picture sent in a form that takes them.
        Treatment filed = state.pictures().treatment(camera);
        Treatment treatment = picture == null ? filed.atAnyTime() : filed.at(player.shownNanos());
        float scale = state.viewport().scale();
        targetsUsed = 0;
        List<Tile> tiles = new ArrayList<>();
        for (ShownTile place : places) {
            Rect bounds = place.bounds();
            Caption caption = Captions.completed(
                    PastCaptions.of(past, track, bounds.width() >= ROOM_FOR_AGE * scale, state.now(), state.words()),
                    state.pictures(),
                    state.words());
            Projection projection = place.projection();
            Tile tile = new Tile(targetFor(projection), Tile.Layer.WALL, bounds, projection, treatment, caption);
            if (picture == null) {
                tiles.add(tile.entering());
                tiles.add(new Tile(blank, Tile.Layer.WALL, bounds, Projection.PLAIN, treatment, caption));
                continue;
            }
            tiles.add(tile);
            Optional<Rect> inset = Zooming.inset(place, scale);
            if (inset.isPresent()) {
                Projection whole = Zooming.ofInset(projection);
                tiles.add(new Tile(targetFor(whole), Tile.Layer.INSET, inset.get(), whole, treatment, caption));
            }
        }
        return tiles;
    }

    /** The views of a fisheye have one target between them. */
    private TileTarget targetFor(Projection projection) {
        if (projection.dewarp() != null && targetsUsed > 0) {
            return targets.get(0);
        }
        if (targetsUsed == targets.size()) {
            targets.add(screen.newTarget(player));
            tellPlayer();
        }
        return targets.get(targetsUsed++);
    }

    /** Whether the target is one of these tiles', and should have a picture in a moment. */
    boolean isAwaited(TileTarget target) {
        return target == blank
                ? status.state() == PlayerStatus.State.LOADING
                : targets.contains(target) && !target.hasFrame();
    }

    @Override
    public void close() {
        player.close();
        releaseRing.run();
    }
}
