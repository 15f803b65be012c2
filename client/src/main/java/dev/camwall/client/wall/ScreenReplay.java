package dev.camwall.client.wall;

import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.client.replay.Playhead;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.Past;
import dev.camwall.client.view.View;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.SceneOutput;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One screen's stay in the past: its playhead, and a player for each camera that its view has there. Wall thread. */
final class ScreenReplay implements AutoCloseable {
    static final Duration LONGEST_IDLE = Duration.ofMinutes(5);

    /** More than a round, so that a fast playhead does not run past the newest picture. */
    private static final long AHEAD_NANOS = 150_000_000;
    /** Enough for a live camera that was not decoded to catch up. */
    private static final long WAKING_NANOS = 2_000_000_000L;
    /** A step whose frame is still unknown after this long has none. */
    private static final long STEP_NANOS = 3_000_000_000L;

    private static final Duration STILL_GROWING = Duration.ofSeconds(3);

    private final View view;
    private final SceneOutput screen;
    private final SharedState shared;
    private final PastClock clock;
    private final Map<String, CameraReplay> replays = new HashMap<>();
    private List<CameraReplay> inSight = List.of();
    private Past.@Nullable Clip clip;
    private @Nullable Span bounds;
    private long usedNanos;
    /** Frames still to step, as keys may come faster than pictures. Below 0 is back. */
    private int steps;

    private long steppedNanos;

    ScreenReplay(Instant at, double speed, View view, SceneOutput screen, SharedState shared) {
        this.view = view;
        this.screen = screen;
        this.shared = shared;
        usedNanos = shared.calendar.nanos();
        clock = new PastClock(at, speed, usedNanos);
    }

    /** Somebody is using the screen. */
    void touch(long nowNanos) {
        usedNanos = nowNanos;
    }

    /** Outside a clip, its camera may still have video of its own. */
    void jump(Instant to, double speed) {
        if (clip != null && !clip.span().contains(to)) {
            leaveClip();
        }
        steps = 0;
        clock.jump(to, speed, shared.calendar.nanos());
        movePlayers();
    }

    /** At the end of all video, it plays again from the start. */
    void setSpeed(double speed) {
        Span all = bounds;
        if (all != null
                && speed > 0
                && clock.speed() == 0
                && clock.playhead().at().equals(all.end())) {
            jump(all.start(), speed);
            return;
        }
        steps = 0;
        clock.setSpeed(speed, shared.calendar.nanos());
        movePlayers();
    }

    void step(boolean back) {
        steppedNanos = shared.calendar.nanos();
        steps += back ? -1 : 1;
        clock.setSpeed(0, steppedNanos);
        movePlayers();
        takeStep(steppedNanos);
    }

    /** In place of its camera's archive. Call before the first {@link #follow}. */
    void play(long id, SavedClip saved) {
        clip = new Past.Clip(id, saved.camera(), saved.span());
        replays.put(
                saved.camera(), new CameraReplay(saved.camera(), saved.archive(), clock.playhead(), screen, shared));
    }

    /** The clip's camera goes on from its own archive. */
    void leaveClip() {
        Past.Clip played = clip;
        drop(replay -> played != null && replay.camera.equals(played.camera()));
    }

    /** Call after a reload, before the next scene. */
    void dropReplaced() {
        replays.values().stream()
                .filter(replay -> !replay.isCurrent())
                .forEach(replay -> view.past().onCameraReplaced(replay.camera));
        drop(replay -> !replay.isCurrent());
    }

    /** Gives each camera that is in sight and in the past its player. One behind an enlarged tile keeps its own until the playhead moves. */
    void follow(List<Pane> panes) {
        List<String> past = camerasOf(panes.stream());
        drop(replay -> !past.contains(replay.camera));
        long now = shared.calendar.nanos();
        if (replays.isEmpty()) {
            // Another layout starts together too.
            clock.jump(clock.playhead().timeAt(now), clock.speed(), now);
        }
        inSight = camerasOf(panes.stream().filter(Pane::isShown)).stream()
                .map(camera -> replays.computeIfAbsent(
                        camera, name -> new CameraReplay(name, null, clock.playhead(), screen, shared)))
                .toList();
    }

    private static List<String> camerasOf(Stream<Pane> panes) {
        return panes.filter(pane -> pane.is(Pane.Trait.REPLAYING))
                .flatMap(pane -> Stream.ofNullable(pane.camera()))
                .distinct()
                .toList();
    }

    private void drop(Predicate<CameraReplay> which) {
        for (CameraReplay replay : replays.values().stream().filter(which).toList()) {
            replays.remove(replay.camera);
            replay.close();
            clip = clip != null && clip.camera().equals(replay.camera) ? null : clip;
        }
        inSight = inSight.stream().filter(replays::containsValue).toList();
    }

    private void movePlayers() {
        Playhead playhead = clock.playhead();
        drop(replay ->
                !inSight.contains(replay) && (!playhead.isPaused() || !playhead.equals(replay.player.playhead())));
        replays.values().stream()
                .filter(replay -> !playhead.equals(replay.player.playhead()))
                .forEach(replay -> replay.player.move(playhead));
    }

    /** Once a round. */
    void advance(long nowNanos) {
        clock.startIfReady(inSight.stream().map(CameraReplay::read).toList(), nowNanos);
        bounds = boundsOfVideo(nowNanos);
        Span all = bounds;
        Playhead playhead = clock.playhead();
        if (all != null && !playhead.isPaused()) {
            Instant end = playhead.speed() > 0 ? all.end() : all.start();
            int way = (int) Math.signum(playhead.speed());
            if (way * playhead.at().compareTo(end) <= 0
                    && way * playhead.timeAt(nowNanos + AHEAD_NANOS).compareTo(end) > 0) {
                clock.jump(end, 0, nowNanos);
            }
        }
        movePlayers();
        takeStep(nowNanos);
    }

    /** Playing stops at the first picture and at the last. A ring that still grows has no last one, and leads to live. */
    private @Nullable Span boundsOfVideo(long nowNanos) {
        Past.Clip played = clip;
        List<Span> spans = new ArrayList<>();
        for (CameraReplay replay : inSight) {
            Optional<List<Span>> own = played != null && played.camera().equals(replay.camera)
                    ? Optional.of(List.of(played.span()))
                    : replay.allVideo();
            if (own.isEmpty()) {
                return null;
            }
            spans.addAll(own.get());
        }
        List<Span> all = Span.merged(spans, Duration.ZERO).stream()
                .filter(span -> !span.length().isZero())
                .toList();
        if (all.isEmpty()) {
            return null;
        }
        Instant now = shared.calendar.timeOf(nowNanos).toInstant();
        Instant last = all.get(all.size() - 1).end().minusNanos(1);
        boolean grows = played == null && last.plus(STILL_GROWING).isAfter(now);
        return new Span(all.get(0).start(), grows ? last.plus(Duration.ofDays(1)) : last);
    }

    /** By the frames of the selected tile, or else of the first that has a picture, or else to the nearest recording. */
    private void takeStep(long nowNanos) {
        if (steps == 0) {
            return;
        }
        List<PlayerStatus> leaders = inSight.stream()
                .sorted(Comparator.comparing(replay -> !replay.camera.equals(view.selectedCamera())))
                .map(CameraReplay::read)
                .toList();
        Optional<Instant> to = leaders.stream()
                .filter(status ->
                        status.state() == PlayerStatus.State.SHOWING || status.state() == PlayerStatus.State.LOADING)
                .findFirst()
                .or(() -> leaders.stream()
                        .filter(status -> neighbourOf(status) != null)
                        .findFirst())
                .filter(PlayerStatus::isSettled)
                .map(this::neighbourOf);
        if (to.isPresent()) {
            steps -= Integer.signum(steps);
            steppedNanos = nowNanos;
            clock.jump(to.get(), 0, nowNanos);
            movePlayers();
        } else if (nowNanos - steppedNanos > STEP_NANOS) {
            steps = 0;
        }
    }

    private @Nullable Instant neighbourOf(PlayerStatus status) {
        return steps > 0 ? status.next() : status.previous();
    }

    boolean hasCaughtUp(long nowNanos) {
        return reachesLiveBy(nowNanos + AHEAD_NANOS);
    }

    boolean isForgotten(long nowNanos) {
        return untilLive(nowNanos).isZero();
    }

    /** Whether the live cameras behind it should be decoded, so that they follow with no gap. */
    boolean isEnding(long nowNanos) {
        return reachesLiveBy(nowNanos + WAKING_NANOS) || untilLive(nowNanos).toNanos() <= WAKING_NANOS;
    }

    private boolean reachesLiveBy(long nanos) {
        return clock.playhead().speed() > 0
                && !clock.playhead()
                        .timeAt(nanos)
                        .isBefore(shared.calendar.timeOf(nanos).toInstant());
    }

    private Duration untilLive(long nowNanos) {
        return Duration.ofNanos(Math.max(0, LONGEST_IDLE.toNanos() - (nowNanos - usedNanos)));
    }

    Optional<CameraReplay> of(Pane pane) {
        return pane.is(Pane.Trait.REPLAYING) ? Optional.ofNullable(replays.get(pane.camera())) : Optional.empty();
    }

    Past snapshot(long nowNanos) {
        return new Past(
                clock.playhead().timeAt(nowNanos),
                clock.speed(),
                inSight.stream().map(CameraReplay::track).toList(),
                clip,
                bounds,
                untilLive(nowNanos));
    }

    List<Tile> tiles(ScreenState state) {
        Past past = state.past();
        List<Tile> tiles = new ArrayList<>();
        for (CameraReplay replay : inSight) {
            List<ShownTile> places = state.tiles().stream()
                    .filter(tile -> tile.is(Pane.Trait.REPLAYING) && replay.camera.equals(tile.camera()))
                    .toList();
            tiles.addAll(past == null ? List.of() : replay.tiles(places, past, state));
        }
        return tiles;
    }

    boolean isAwaited(TileTarget target) {
        return inSight.stream().anyMatch(replay -> replay.isAwaited(target));
    }

    @Override
    public void close() {
        drop(replay -> true);
    }
}
