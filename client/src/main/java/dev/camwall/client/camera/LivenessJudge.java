package dev.camwall.client.camera;

import dev.camwall.client.camera.decode.DecodeStatus;
import dev.camwall.client.camera.decode.KeyFrames;
import dev.camwall.client.camera.feed.LinkStatus;
import dev.camwall.client.camera.feed.LinkStatus.Video;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives one camera's verdicts. The picture on the screen decides whether it is live; the connection and the decoder
 * only explain why it is not. A camera that is down stays so until it gives what it failed to give. Wall thread.
 */
final class LivenessJudge {
    /**
     * What a verdict is made from.
     *
     * @param picture the one on the screen, or for a hidden camera the last one decoded
     * @param wallLags one of the wall's own threads is behind, so a missing picture proves nothing
     */
    record Facts(
            @Nullable Stamp picture,
            LinkStatus link,
            DecodeStatus decode,
            Freshness freshness,
            boolean wallLags,
            long nowNanos) {
        boolean isLive() {
            return freshness.liveUntilNanos(picture, link, decode, nowNanos) - nowNanos >= 0;
        }

        boolean isArriving() {
            Video video = link.video();
            return video != null
                    && nowNanos - video.arrivalNanos() <= freshness.allowedNanos(link) - link.inherentDelayNanos();
        }
    }

    /** How long a camera may take over its first picture, on a screen or after the wall's own pause. */
    static final long CONNECTING_NANOS = 15_000_000_000L;
    /** How long a hidden camera may send video with no key frame. Nobody waits for it, and GOPs may be long. */
    static final long KEYLESS_NANOS = 60_000_000_000L;

    /** More than this between two verdicts is the wall's own pause. */
    private static final long LONGEST_ROUND_NANOS = 1_000_000_000;

    private static final long JUST_BEFORE_NANOS = 1_500_000_000;

    private static final Verdict NO_VIDEO = Verdict.stale(Cause.NO_ANSWER.words(), "no video is arriving");
    private static final Verdict AWAITING_KEY =
            Verdict.stale("waiting for a key frame", "video is arriving, but none that a decoder can start from");

    private @Nullable Verdict down;
    private @Nullable StreamFault lastFault;
    private @Nullable Verdict ofLastFault;
    /** Of the last verdict that a fault gave. Only a later key frame answers that. */
    private @Nullable KeyFrames keysAtFault;

    private boolean connecting = true;
    private long connectingSinceNanos;
    private boolean needsPicture;
    private boolean excusable = true;
    private long excusedUntilNanos;
    private long wellNanos;
    private boolean wallLagged;
    private long keylessNanos;
    private long lastNanos;

    LivenessJudge(long nowNanos) {
        connectingSinceNanos = nowNanos;
        lastNanos = nowNanos;
        excusedUntilNanos = nowNanos;
    }

    /** It left the screen with no live picture, so hiding it does not end the wait for one. */
    boolean needsPicture() {
        return needsPicture;
    }

    /** The wall itself has been stopped, which is not held against a camera that was well. */
    void excuse(long nowNanos) {
        // Once for each time that it was well, so that a wall which stops again and again still finds a dead camera.
        if (excusable) {
            excusable = false;
            excusedUntilNanos = nowNanos + CONNECTING_NANOS;
        }
    }

    boolean isExcused(long nowNanos) {
        return down == null && nowNanos - excusedUntilNanos < 0;
    }

    /** The camera has been opened anew. */
    void restart(long nowNanos) {
        if (!connecting) {
            connecting = true;
            connectingSinceNanos = nowNanos;
        }
    }

    Verdict ofShown(Facts facts) {
        lastNanos = facts.nowNanos;
        // With a short stale_after, the picture expires before the wall's own stop is noticed.
        if (facts.wallLags && !wallLagged && !connecting && facts.nowNanos - wellNanos < JUST_BEFORE_NANOS) {
            down = null;
        }
        wallLagged = facts.wallLags;
        Verdict verdict = facts.isLive() ? live() : notLive(facts);
        needsPicture = verdict.state() == State.CONNECTING || verdict.state() == State.STALE;
        return verdict;
    }

    Verdict ofHidden(Facts facts) {
        if (needsPicture) {
            Verdict before = down;
            Verdict verdict = ofShown(facts);
            // Between its checks no video arrives, which is not the cause.
            down = verdict.state() == State.STALE && before != null && !facts.isArriving() ? before : down;
            if (verdict.state() != State.LIVE) {
                return Objects.requireNonNullElse(down, verdict);
            }
        }
        StreamFault fault = facts.link.fault();
        if (fault == null) {
            followKeyFrames(facts);
        } else if (!isSpared(facts)) {
            onFault(fault, facts);
        }
        onHidden(facts.nowNanos);
        return down != null
                ? down
                : Verdict.well(fault != null || facts.link.video() == null ? State.CONNECTING : State.IDLE);
    }

    /** In place of a verdict, for a hidden camera whose facts are as they were. */
    void onHidden(long nowNanos) {
        connecting = true;
        connectingSinceNanos = nowNanos;
        lastNanos = nowNanos;
    }

    private void followKeyFrames(Facts facts) {
        KeyFrames keys = facts.decode.keys();
        if (keys != null && !keys.equals(keysAtFault)) {
            keysAtFault = keys;
            clear();
        } else if (facts.isArriving() && facts.decode.awaitingKey()) {
            keylessNanos += Math.min(facts.nowNanos - lastNanos, LONGEST_ROUND_NANOS);
            down = down != null || keylessNanos >= KEYLESS_NANOS ? AWAITING_KEY : null;
        }
    }

    private Verdict live() {
        wellNanos = lastNanos;
        connecting = false;
        clear();
        return Verdict.well(State.LIVE);
    }

    private void clear() {
        down = null;
        keylessNanos = 0;
        excusable = true;
    }

    private boolean isSpared(Facts facts) {
        return down == null && (facts.wallLags || isExcused(facts.nowNanos));
    }

    private Verdict notLive(Facts facts) {
        Step awaited = facts.link.awaited();
        StreamFault fault = facts.link.fault();
        connecting &= facts.nowNanos - connectingSinceNanos < CONNECTING_NANOS;
        if (isSpared(facts) || (connecting && down == null && fault == null)) {
            boolean keyless = facts.isArriving() && facts.decode.awaitingKey();
            return new Verdict(
                    State.CONNECTING, keyless ? AWAITING_KEY.cause() : awaited != null ? awaited.words() : "", null);
        }
        if (fault != null) {
            return onFault(fault, facts);
        }
        // A new connection that has not answered yet has changed nothing.
        down = down != null && !facts.link.answered() ? down : whyStale(facts);
        return down;
    }

    private Verdict onFault(StreamFault fault, Facts facts) {
        keysAtFault = facts.decode.keys();
        // It is judged ten times a second, for as long as the camera is down.
        if (ofLastFault == null || !fault.equals(lastFault)) {
            ofLastFault = new Verdict(
                    fault.cause().isLogin() ? State.UNAUTHORIZED : State.OFFLINE,
                    fault.cause().words(),
                    fault.message());
        }
        lastFault = fault;
        down = ofLastFault;
        return down;
    }

    private static Verdict whyStale(Facts facts) {
        DecodeStatus decode = facts.decode;
        Video video = facts.link.video();
        if (decode.stuck()) {
            return Verdict.stale("decoder stuck", "a decode worker has not come back from this stream");
        }
        if (video == null || !facts.isArriving()) {
            Step awaited = facts.link.awaited();
            return awaited == null ? NO_VIDEO : Verdict.stale(awaited.words(), "the camera may be slow to wake");
        }
        if (decode.failing()) {
            return Verdict.stale("damaged video", "not even its key frames can be decoded");
        }
        if (decode.awaitingKey()) {
            return AWAITING_KEY;
        }
        long delay = Math.max(video.delayNanos(), facts.picture == null ? 0 : facts.picture.delayNanos());
        if (facts.freshness.isLate(delay, facts.link)) {
            return Verdict.stale("running late", "the video is delayed on its way here");
        }
        // A picture that a demuxer has held grows too old a little before the silence does.
        long silence = facts.nowNanos - video.arrivalNanos();
        if (facts.freshness.isLate(delay + silence, facts.link) && silence > facts.freshness.staleAfterNanos() / 2) {
            return NO_VIDEO;
        }
        return decode.shedding()
                ? Verdict.stale("overloaded", "this machine cannot decode it in time")
                : Verdict.stale("no new picture", "video is arriving, but has not reached the screen");
    }
}
