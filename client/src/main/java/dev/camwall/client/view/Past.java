package dev.camwall.client.view;

import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A screen that is looking back, at one instant.
 *
 * @param at under the playhead
 * @param speed as it was asked for: 0 is paused, and a negative one plays backwards
 * @param cameras those that are in sight and in the past, in the order of their tiles
 * @param bounds the first and the last instant that has video, where that is known: of a clip, or with no recorder
 * @param untilLive the screen returns to live after this long, unless somebody uses it
 */
public record Past(
        Instant at,
        double speed,
        List<Track> cameras,
        @Nullable Clip clip,
        @Nullable Span bounds,
        Duration untilLive) {

    private static final Duration WARNING = Duration.ofSeconds(30);

    /**
     * One camera.
     *
     * @param picture when the one on its tiles was taken; null while they are blank
     * @param clockOffset how far its recorder's clock is ahead, which all times already allow for
     */
    public record Track(
            String camera,
            PlayerStatus status,
            @Nullable Instant picture,
            @Nullable Duration clockOffset) {}

    /** A saved clip that is played in place of its camera's archive, with the ID of its row. */
    public record Clip(long id, String camera, Span span) {}

    public boolean isPaused() {
        return speed == 0;
    }

    /** That far from the playhead, or as far as there is video. */
    public Instant skipped(Duration by) {
        Instant to = at.plus(by);
        return bounds == null || bounds.contains(to) ? to : to.isBefore(bounds.start()) ? bounds.start() : bounds.end();
    }

    /** Whether the operator should be told that the screen will return to live. */
    public boolean isAboutToEnd() {
        return untilLive.compareTo(WARNING) < 0;
    }

    public Optional<Track> of(String camera) {
        return cameras.stream().filter(track -> track.camera.equals(camera)).findFirst();
    }
}
