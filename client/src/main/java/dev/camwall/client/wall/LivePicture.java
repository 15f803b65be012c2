package dev.camwall.client.wall;

import dev.camwall.config.picture.DraftPicture;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One small picture of a camera, for somebody who watches it away from the screens. The holder closes the still.
 *
 * @param problem what the wall holds against the camera, or nothing
 */
public record LivePicture(Still still, Stamp stamp, long liveUntilNanos, String problem, NanoClock clock) {
    /**
     * Which picture is asked for.
     *
     * @param longestSide in pixels; a smaller picture is not enlarged
     * @param draft null for the picture as its tile has it
     */
    public record Wanted(
            String camera, int longestSide, @Nullable DraftPicture draft) {}

    public Duration age() {
        return Duration.ofNanos(stamp.ageNanos(clock.nanos()));
    }

    /** From now, if no newer picture comes. */
    public Duration liveFor() {
        return Duration.ofNanos(Math.max(0, liveUntilNanos - clock.nanos()));
    }
}
