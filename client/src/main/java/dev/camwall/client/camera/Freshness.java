package dev.camwall.client.camera;

import dev.camwall.client.camera.decode.DecodeStatus;
import dev.camwall.client.camera.feed.Lateness;
import dev.camwall.client.camera.feed.LinkStatus;
import dev.camwall.client.camera.feed.LinkStatus.Video;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.picture.Stamp;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How old one camera's picture may be and still be live.
 *
 * @param bufferNanos for which its video is held back on purpose
 */
record Freshness(long staleAfterNanos, long bufferNanos) {
    /** However long a camera's GOPs are, a reduced tile with an older picture is not live. */
    static final long OLDEST_REDUCED_NANOS = 30_000_000_000L;

    private static final int GAPS_ALLOWED = 2;
    private static final long NOTABLE_DELAY_NANOS = 1_500_000_000;

    static Freshness of(CameraConfig camera) {
        return new Freshness(
                camera.staleAfter().toNanos(), camera.link().buffer().toNanos());
    }

    long allowedNanos(LinkStatus link) {
        return expectedDelayNanos(link) + Math.max(staleAfterNanos, GAPS_ALLOWED * link.usualGapNanos());
    }

    private long expectedDelayNanos(LinkStatus link) {
        return bufferNanos + link.inherentDelayNanos();
    }

    /** Neither a slow pace nor a long {@code stale_after} excuses this. */
    private boolean isFarBehind(long delayNanos, LinkStatus link) {
        return delayNanos - expectedDelayNanos(link) > Lateness.FURTHEST_BEHIND_NANOS;
    }

    /** The picture's whole delay, if its protocol holds it back for long enough to tell the operator, and else zero. */
    static Duration heldBack(@Nullable Stamp picture, LinkStatus link) {
        return picture != null && Math.min(picture.delayNanos(), link.inherentDelayNanos()) >= NOTABLE_DELAY_NANOS
                ? Duration.ofNanos(picture.delayNanos())
                : Duration.ZERO;
    }

    /** Whether that much delay on the way is the likely reason for a picture's being too old. */
    boolean isLate(long delayNanos, LinkStatus link) {
        return isFarBehind(delayNanos, link) || delayNanos > (allowedNanos(link) + expectedDelayNanos(link)) / 2;
    }

    /** The last instant at which the picture is live if nothing more comes. It is in the past for none. */
    long liveUntilNanos(@Nullable Stamp picture, LinkStatus link, DecodeStatus decode, long nowNanos) {
        if (picture == null || isFarBehind(picture.delayNanos(), link)) {
            return nowNanos - 1;
        }
        long allowed = allowedNanos(link);
        long left = allowed - picture.ageNanos(nowNanos);
        Video video = link.video();
        if (video != null && showsEachGop(picture, video, decode, allowed, nowNanos)) {
            long whileVideoIsOnTime = allowed - (nowNanos - video.arrivalNanos() + video.delayNanos());
            left = Math.max(left, Math.min(whileVideoIsOnTime, OLDEST_REDUCED_NANOS - picture.ageNanos(nowNanos)));
        }
        return nowNanos + left;
    }

    /** A tile that gives up the ends of its GOPs is live while video arrives on time and each GOP reaches the screen. */
    private static boolean showsEachGop(Stamp picture, Video video, DecodeStatus decode, long allowed, long nowNanos) {
        boolean nextIsDue = nowNanos - video.keyArrivalNanos() > allowed;
        long gopStart = nextIsDue ? video.keyArrivalNanos() : video.previousKeyArrivalNanos();
        return decode.shedding() && !decode.stuck() && !decode.awaitingKey() && picture.arrivalNanos() - gopStart >= 0;
    }
}
