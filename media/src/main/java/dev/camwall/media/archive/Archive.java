package dev.camwall.media.archive;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The recorded video of one camera. All times are by this computer's calendar: an archive corrects its device's clock and
 * zone. Any thread may call, and no call blocks.
 */
public interface Archive {
    /** Which pictures a read is for. An archive that cannot pick out key frames gives them all. */
    enum Frames {
        ALL,
        KEY_ONLY
    }

    /**
     * Where it has video: in order, merged, and cut to {@code within}. The future fails with a {@code FaultException}, and
     * cancelling it drops the request.
     */
    CompletableFuture<List<Span>> spans(Span within);

    /**
     * Fills the buffer in decoding order, from the key frame at or before the span's start, or in a gap from the first
     * after it. It goes on across gaps until the span or the video ends, and then ends the buffer, which may be empty.
     * Closing the buffer drops the request.
     */
    void read(Span span, Frames frames, ReadBuffer into);

    /** How far the device's clock is ahead of this computer's, once that has been measured. */
    default Optional<Duration> clockOffset() {
        return Optional.empty();
    }

    /** Whether it sends no faster than the video was taken, so that it cannot be played quickly. */
    default boolean isPaced() {
        return false;
    }
}
