package dev.camwall.client.camera;

import dev.camwall.client.decode.StreamInfo;
import dev.camwall.client.tuning.StreamKind;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a camera. Tile, API and metrics are all made from such a reading, so they agree.
 *
 * @param pictureAge of the picture on the screen, with its delay on the way; null while there is none
 * @param fps pictures presented in a second, lately
 */
public record CameraStatus(
        String name,
        Verdict verdict,
        Set<Mark> marks,
        @Nullable Duration pictureAge,
        StreamKind stream,
        @Nullable StreamInfo video,
        double fps) {
    /** What is less than it should be about a picture that may still be live. */
    public enum Mark {
        FEWER_FRAMES,
        SMALLER_STREAM,
        IDENTICAL_PICTURE
    }

    public State state() {
        return verdict.state();
    }

    public boolean isDegraded() {
        return marks.contains(Mark.FEWER_FRAMES) || marks.contains(Mark.SMALLER_STREAM);
    }

    public boolean showsIdenticalPicture() {
        return marks.contains(Mark.IDENTICAL_PICTURE);
    }
}
