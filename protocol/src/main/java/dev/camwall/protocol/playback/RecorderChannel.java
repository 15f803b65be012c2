package dev.camwall.protocol.playback;

import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.Span;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** One camera on a recorder. All times are by the recorder's clock. Call it on its device's thread, where futures complete. */
public interface RecorderChannel {
    /** In any order, and maybe reaching past the window. It asks for no more pages once {@code dropped} says so. */
    CompletableFuture<List<Span>> search(Span window, BooleanSupplier dropped);

    /** How to play from the span's start, which is in whole seconds unless {@link #isOnvif}. */
    CompletableFuture<PlaybackRequest> request(Span span, Frames frames);

    /**
     * ONVIF's replay dates each picture, crosses gaps, and sends as fast as it is read. Any other plays in real time, and
     * is asked only for spans without a gap.
     */
    boolean isOnvif();
}
