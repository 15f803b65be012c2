package dev.camwall.client.wall;

import dev.camwall.client.camera.Ages;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.replay.RingPlayer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.navigate.Zooming;
import dev.camwall.client.view.Pane;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.SceneOutput;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** One camera's replay on one screen. Wall thread. */
final class ScreenReplay implements AutoCloseable {
    private static final int ROOM_FOR_AGE = 240;

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);
    private static final DateTimeFormatter FINE_TIME = DateTimeFormatter.ofPattern("HH:mm:ss.SS", Locale.ROOT);

    final RunningCamera camera;
    final RingPlayer player;
    final TileTarget tile;
    private final TileTarget inset;
    private final List<FrameTarget> targets = new ArrayList<>();

    /** Takes ownership of the recording. */
    ScreenReplay(RunningCamera camera, Recording recording, SceneOutput screen, Decoding decoding) {
        this.camera = camera;
        player = new RingPlayer(recording, decoding);
        tile = screen.newTarget(player);
        inset = screen.newTarget(player);
        targets.addAll(List.of(tile, inset));
        player.showOn(targets);
    }

    /** Of the frame that it shows. */
    CompletableFuture<Photo> photograph(SceneOutput screen, Projection projection, SharedState shared) {
        TileTarget target = screen.newTarget(player);
        targets.add(target);
        player.showOn(targets);
        CompletableFuture<Photo> photo = screen.photograph(target, projection, shared.pictures.treatment(camera.name()))
                .orTimeout(SnapshotTaker.PICTURE_SECONDS, TimeUnit.SECONDS);
        var unused = photo.whenCompleteAsync(
                (taken, failure) -> {
                    targets.remove(target);
                    player.showOn(targets);
                },
                shared.wallThread);
        return photo;
    }

    List<Tile> tiles(ScreenState state, CalendarClock calendar) {
        List<Tile> tiles = new ArrayList<>();
        state.with(Pane.Trait.REPLAYING).ifPresent(shown -> {
            Treatment treatment = state.pictures().treatment(camera.name()).at(player.shownNanos());
            Caption caption = state.pictures()
                    .completed(
                            camera.name(),
                            caption(
                                    calendar,
                                    shown.bounds().width()
                                            >= ROOM_FOR_AGE * state.viewport().scale(),
                                    state.nowNanos()));
            tiles.add(new Tile(tile, Tile.Layer.WALL, shown.bounds(), shown.projection(), treatment, caption));
            Zooming.inset(shown, state.viewport().scale())
                    .ifPresent(area -> tiles.add(new Tile(
                            inset, Tile.Layer.INSET, area, Zooming.ofInset(shown.projection()), treatment, caption)));
        });
        return tiles;
    }

    private Caption caption(CalendarClock calendar, boolean withAge, long nowNanos) {
        boolean playing = player.playhead().isPlaying(nowNanos);
        long taken = player.shownNanos();

        String when = (playing ? TIME : FINE_TIME).format(calendar.timeOf(taken));
        return new Caption(
                camera.name(),
                Caption.Tone.REPLAY,
                "REPLAY  " + when
                        + (withAge
                                ? "  ·  " + Ages.words(Duration.ofNanos(Math.max(0, nowNanos - taken))) + " ago"
                                : ""),
                "");
    }

    @Override
    public void close() {
        player.close();
    }
}
