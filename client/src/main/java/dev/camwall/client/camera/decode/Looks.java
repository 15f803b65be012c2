package dev.camwall.client.camera.decode;

import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.media.picture.GpuShrinker;
import dev.camwall.media.picture.Stamp;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes the thumbnails of one feed's pictures that its freeze check and its watcher want, one for both. Only the feed's
 * lane calls, unless noted.
 */
final class Looks implements AutoCloseable {
    /** The GPU's thumbnail is collected after the next picture. If pictures are further apart, that is too late. */
    private static final long LONGEST_GAP_NANOS = 150_000_000;

    private record Look(boolean checks, boolean watches, boolean key, Stamp stamp, StreamInfo video, long nanos) {}

    private record Pending(Look look, GpuShrinker.Job job) {}

    private final Thumbnails thumbnails;
    private final GpuShrinker gpu;
    private final Watcher watcher;
    private final Supplier<@Nullable KeyFrames> keys;
    private final Runnable collectSoon;
    private final FreezeDetector freezeDetector = new FreezeDetector();
    private final byte[] luma = new byte[Thumbnails.WIDTH * Thumbnails.HEIGHT];
    private @Nullable Pending pending;
    private long lastNanos;
    private boolean lastWasUnfiltered;

    /**
     * Takes ownership of the thumbnails.
     *
     * @param keys while it gives null, the stream is not checked for a frozen picture
     * @param collectSoon has the lane call {@link #collectOrRetry} in a moment
     */
    Looks(
            Thumbnails thumbnails,
            GpuShrinker gpu,
            Watcher watcher,
            Supplier<@Nullable KeyFrames> keys,
            Runnable collectSoon) {
        this.thumbnails = thumbnails;
        this.gpu = gpu;
        this.watcher = watcher;
        this.keys = keys;
        this.collectSoon = collectSoon;
    }

    /** Whether the freeze check wants this picture. Ask once for each, before it is delivered. */
    boolean wantsCheck(DecodedFrame frame) {
        KeyFrames arrived = keys.get();
        if (arrived == null
                || frame.stamp().unfiltered()
                || (pending != null && pending.look.checks && !frame.isKey())) {
            return false;
        }
        // A look may bring a GPU's frame to the host, so there the key frames' sizes must raise the suspicion.
        if (frame.isOnGpu() && !arrived.areAlike()) {
            if (frame.isKey() && arrived.run() == 1) {
                freezeDetector.onUnlikeKey();
            }
            return false;
        }
        return freezeDetector.wantsLook(frame.isKey(), frame.stamp().arrivalNanos());
    }

    /**
     * Borrows the frame. Call once the tiles have it, so that it reaches them no later.
     *
     * @param checks what {@link #wantsCheck} has said
     * @param current false for a picture that was decoded only to catch up
     */
    void take(DecodedFrame frame, StreamInfo video, boolean checks, boolean current, long nowNanos) {
        long gap = nowNanos - lastNanos;
        lastNanos = nowNanos;
        collect();
        boolean watches = current && pending == null && watcher.wantsLook(nowNanos);
        boolean exactKey = lastWasUnfiltered && !frame.stamp().unfiltered() && frame.isKey() && !frame.isOnGpu();
        lastWasUnfiltered = frame.stamp().unfiltered();
        if (!checks && !watches && !exactKey) {
            return;
        }
        Look look = new Look(checks, watches, frame.isKey(), frame.stamp(), video, nowNanos);
        if (frame.isInCuda() && gpu.works()) {
            dropPending();
            pending = frame.shrinkBy(gpu).map(job -> new Pending(look, job)).orElse(null);
            if (gap > LONGEST_GAP_NANOS) {
                collectSoon.run();
            }
        } else {
            thumbnails.fill(luma, frame, checks);
            if (exactKey) {
                watcher.onExactKey(luma);
            }
            handOver(look);
        }
    }

    /** Whether the freeze check has to see the pictures up to the next key frame, and so needs them exact. */
    boolean needsExactPictures() {
        return freezeDetector.suspects();
    }

    void collectOrRetry() {
        collect();
        if (pending != null) {
            collectSoon.run();
        }
    }

    private void collect() {
        Pending waiting = pending;
        if (waiting != null && waiting.job.poll(luma)) {
            dropPending();
            handOver(waiting.look);
        } else if (!gpu.works()) {
            dropPending();
        }
    }

    private void handOver(Look look) {
        if (look.checks) {
            freezeDetector.look(luma, look.key, look.stamp.arrivalNanos());
        }
        if (look.watches) {
            watcher.look(luma, look.video, look.nanos, look.stamp);
        }
    }

    private void dropPending() {
        if (pending != null) {
            pending.job.close();
            pending = null;
        }
    }

    /** Any thread. */
    Motion motion() {
        return freezeDetector.motion();
    }

    /** The feed has been hidden since the last picture. */
    void resume() {
        dropPending();
        freezeDetector.resume();
    }

    @Override
    public void close() {
        dropPending();
        thumbnails.close();
    }
}
