package dev.camwall.client.camera;

import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.camera.watch.Attention;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a camera. Tile, API and metrics are all made from such a reading, so they agree. Whoever does not run
 * in step with the wall's rounds takes it through {@link #at}.
 *
 * @param pictureAge of the picture on the screen, with its delay on the way; null while there is none
 * @param fps pictures presented in a second, lately
 * @param heldBack the picture's delay, where its protocol causes a notable one by nature; otherwise zero
 */
public record CameraStatus(
        String name,
        Verdict verdict,
        Set<Mark> marks,
        @Nullable Duration pictureAge,
        StreamKind stream,
        @Nullable StreamInfo video,
        double fps,
        Validity validity,
        Duration heldBack,
        Attention attention) {
    /** Of a camera in whose picture nothing has been found. */
    public CameraStatus(
            String name,
            Verdict verdict,
            Set<Mark> marks,
            @Nullable Duration pictureAge,
            StreamKind stream,
            @Nullable StreamInfo video,
            double fps,
            Validity validity,
            Duration heldBack) {
        this(name, verdict, marks, pictureAge, stream, video, fps, validity, heldBack, Attention.UNWATCHED);
    }

    public CameraStatus with(Attention other) {
        return renewed(validity, other);
    }

    CameraStatus renewed(Validity newer, Attention found) {
        return new CameraStatus(name, verdict, marks, pictureAge, stream, video, fps, newer, heldBack, found);
    }

    /**
     * How long a reading holds. All are instants on the steady clock.
     *
     * @param liveUntilNanos from then on a live camera is stale, unless a newer reading says otherwise
     * @param runningUntilNanos from then on the wall counts as stopped, and nothing is known to be well
     */
    public record Validity(long takenNanos, long liveUntilNanos, long runningUntilNanos) {}

    /** What is less than it should be about a picture that may still be live. */
    public enum Mark {
        FEWER_FRAMES,
        SMALLER_STREAM,
        UNFILTERED,
        IDENTICAL_PICTURE,
        UNSTABLE
    }

    /** What is left of the reading at that instant. */
    public CameraStatus at(long nowNanos) {
        Verdict left =
                !hasExpired(nowNanos) ? verdict : hasStopped(nowNanos) ? Verdict.WALL_STOPPED : Verdict.NO_NEW_PICTURE;
        return new CameraStatus(
                name,
                left,
                marks,
                pictureAge == null ? null : pictureAge.plusNanos(Math.max(0, nowNanos - validity.takenNanos())),
                stream,
                video,
                hasStopped(nowNanos) ? 0 : fps,
                new Validity(nowNanos, validity.liveUntilNanos(), validity.runningUntilNanos()),
                heldBack,
                hasExpired(nowNanos) ? attention.unwatched() : attention);
    }

    /** Whether its state no longer holds. */
    public boolean hasExpired(long nowNanos) {
        return !state().isDown()
                && (hasStopped(nowNanos) || (state() == State.LIVE && nowNanos - validity.liveUntilNanos() > 0));
    }

    private boolean hasStopped(long nowNanos) {
        return nowNanos - validity.runningUntilNanos() > 0;
    }

    public State state() {
        return verdict.state();
    }

    public boolean isDegraded() {
        return marks.contains(Mark.FEWER_FRAMES) || hasLessDetail();
    }

    public boolean hasLessDetail() {
        return marks.contains(Mark.SMALLER_STREAM) || marks.contains(Mark.UNFILTERED);
    }

    public boolean showsIdenticalPicture() {
        return marks.contains(Mark.IDENTICAL_PICTURE);
    }

    public boolean isUnstable() {
        return marks.contains(Mark.UNSTABLE);
    }

    /** For the corner's count, the map, the history and the alarm. A frozen or flapping camera does, whatever its state. */
    public boolean countsAsDown() {
        return state().isDown() || showsIdenticalPicture() || isUnstable();
    }

    /** A few words on why it counts as down, or none. */
    public String outageCause() {
        return isUnstable()
                ? "keeps dropping out"
                : state().isDown() ? verdict.cause() : showsIdenticalPicture() ? "picture not changing" : "";
    }
}
