package dev.camwall.client.camera;

import dev.camwall.client.decode.DecodeStatus;
import dev.camwall.client.feed.LinkStatus;
import dev.camwall.client.feed.LinkStatus.Video;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Gives one camera's verdicts. The picture on the screen decides whether it is live; the connection and the decoder
 * only explain why it is not. Wall thread.
 */
final class LivenessJudge {
    /** How long a tile that has just come onto a screen may wait for a picture before that counts as an outage. */
    static final long CONNECTING_NANOS = 15_000_000_000L;

    /** However long a camera's GOPs are, a reduced tile with an older picture is not live. */
    static final long OLDEST_REDUCED_NANOS = 30_000_000_000L;

    private static final String AWAITING_KEY = "waiting for a key frame";
    private static final int GAPS_ALLOWED = 2;

    private final long staleAfterNanos;
    private final long bufferNanos;
    private boolean connecting = true;
    private long shownSinceNanos;
    private long lastShownNanos;

    /** The verdict at the time of hiding, if it was that. */
    private @Nullable Verdict stale;

    LivenessJudge(Duration staleAfter, Duration buffer, long nowNanos) {
        bufferNanos = buffer.toNanos();
        staleAfterNanos = staleAfter.toNanos();
        shownSinceNanos = nowNanos;
    }

    Verdict ofHidden(LinkStatus link, DecodeStatus decode, long nowNanos) {
        connecting = true;
        shownSinceNanos = nowNanos;
        StreamFault fault = link.fault();
        Video video = link.video();
        // Hiding a camera does not mend it.
        if (video != null && video.keyArrivalNanos() - lastShownNanos > 0 && !decode.failing() && !decode.stuck()) {
            stale = null;
        }
        if (fault != null) {
            return of(fault);
        }
        return stale != null ? stale : Verdict.well(video == null ? State.CONNECTING : State.IDLE);
    }

    Verdict ofShown(@Nullable Stamp picture, LinkStatus link, DecodeStatus decode, long nowNanos) {
        Verdict verdict = judgeShown(picture, link, decode, nowNanos);
        stale = verdict.state() == State.STALE ? verdict : null;
        lastShownNanos = nowNanos;
        return verdict;
    }

    private Verdict judgeShown(@Nullable Stamp picture, LinkStatus link, DecodeStatus decode, long nowNanos) {
        long allowed = bufferNanos + Math.max(staleAfterNanos, GAPS_ALLOWED * link.usualGapNanos());
        if (picture != null
                && (picture.ageNanos(nowNanos) <= allowed || keepsUp(picture, link, decode, allowed, nowNanos))) {
            connecting = false;
            return Verdict.well(State.LIVE);
        }
        StreamFault fault = link.fault();
        if (fault != null) {
            connecting = false;
            return of(fault);
        }
        Video video = link.video();
        boolean arriving = video != null && nowNanos - video.arrivalNanos() <= allowed;
        connecting &= nowNanos - shownSinceNanos < CONNECTING_NANOS;
        if (connecting) {
            return new Verdict(State.CONNECTING, arriving && decode.awaitingKey() ? AWAITING_KEY : "", null);
        }
        if (decode.stuck()) {
            return Verdict.stale("decoder stuck", "a decode worker has not come back from this stream");
        }
        if (video == null || !arriving) {
            return Verdict.stale(Cause.NO_ANSWER.words(), "no video is arriving");
        }
        return whyNotShown(picture, video, decode, allowed);
    }

    /** A tile that gives up the ends of its GOPs is live while video arrives on time and each GOP reaches the screen. */
    private static boolean keepsUp(Stamp picture, LinkStatus link, DecodeStatus decode, long allowed, long nowNanos) {
        Video video = link.video();
        if (!decode.shedding() || decode.stuck() || decode.awaitingKey() || video == null) {
            return false;
        }
        if (picture.ageNanos(nowNanos) > OLDEST_REDUCED_NANOS) {
            return false;
        }
        boolean nextIsDue = nowNanos - video.keyArrivalNanos() > allowed;
        long gopStart = nextIsDue ? video.keyArrivalNanos() : video.previousKeyArrivalNanos();
        return nowNanos - video.arrivalNanos() + video.delayNanos() <= allowed
                && picture.arrivalNanos() - gopStart >= 0;
    }

    private Verdict whyNotShown(@Nullable Stamp picture, Video video, DecodeStatus decode, long allowed) {
        if (decode.failing()) {
            return Verdict.stale("damaged video", "not even its key frames can be decoded");
        }
        if (decode.awaitingKey()) {
            return Verdict.stale(AWAITING_KEY, "video is arriving, but none that a decoder can start from");
        }
        if (Math.max(video.delayNanos(), picture == null ? 0 : picture.delayNanos()) > (allowed + bufferNanos) / 2) {
            return Verdict.stale("running late", "the video is delayed on its way here");
        }
        return decode.shedding()
                ? Verdict.stale("overloaded", "this machine cannot decode it in time")
                : Verdict.stale("no new picture", "video is arriving, but has not reached the screen");
    }

    private static Verdict of(StreamFault fault) {
        return new Verdict(
                fault.cause().isLogin() ? State.UNAUTHORIZED : State.OFFLINE,
                fault.cause().words(),
                fault.message());
    }
}
