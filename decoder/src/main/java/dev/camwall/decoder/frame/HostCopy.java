package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_transfer_data;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.VaapiTransfers.Way;
import dev.camwall.media.base.Shared;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Pixels;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/**
 * Brings one stream's frames from the GPU within the CPU's reach, each of them once, into one buffer that is used again.
 * All who read the stream share it. One thread at a time calls.
 */
final class HostCopy extends Shared {
    private final VaapiTransfers transfers;
    private final Runnable onDownload;
    private final AVFrame copy = Ffmpeg.check(av_frame_alloc(), "allocating a frame");
    private int copiedFormat;
    private @Nullable DecodedFrame held;
    private int heldHalvings;
    private @Nullable VaapiShrinker shrinker;

    /** It copies every frame whole. */
    HostCopy() {
        this(new VaapiTransfers(), () -> {});
    }

    HostCopy(VaapiTransfers transfers, Runnable onDownload) {
        this.transfers = transfers;
        this.onDownload = onDownload;
    }

    /** The frame as dma-bufs, which spares the copy. Null unless both the driver and the target can. */
    @Nullable
    Frame exportFor(FrameTarget target, DecodedFrame frame) {
        if (!transfers.serves(Way.DMA_BUF, frame) || !target.takesAsItIs(frame.picture(), Pixels.Memory.DMA_BUF)) {
            return null;
        }
        try {
            return VaapiExport.of(frame, transfers::onDmaBufRefused);
        } catch (FfmpegException failed) {
            fallBack(Way.DMA_BUF, failed, frame);
            return null;
        }
    }

    /**
     * The copy is valid until the next call.
     *
     * @param shrinking by how many times each side may be shorter than the frame's
     */
    AVFrame of(DecodedFrame frame, double shrinking) {
        int halvings = transfers.serves(Way.SHRINK, frame) ? VaapiShrinker.halvings(frame.picture(), shrinking) : 0;
        if (frame == held && heldHalvings <= halvings) {
            return copy;
        }
        if (halvings == 0) {
            download(frame.surface(), frame, 0);
            return copy;
        }
        try {
            if (shrinker == null || !shrinker.suits(frame.surface(), halvings)) {
                closeShrinker();
                shrinker = new VaapiShrinker(frame.surface(), halvings);
            }
            download(shrinker.shrink(frame.surface()), frame, halvings);
        } catch (FfmpegException failed) {
            closeShrinker();
            fallBack(Way.SHRINK, failed, frame);
        }
        return copy;
    }

    /** A frame that failed to decode fails the plain copy too. That throws, and says nothing against the way. */
    private void fallBack(Way way, FfmpegException failed, DecodedFrame frame) {
        of(frame, 1);
        transfers.switchOff(way, String.valueOf(failed.getMessage()));
    }

    private void download(AVFrame surface, DecodedFrame frame, int halvings) {
        held = null;
        // FFmpeg allocates the buffer if there is none.
        if (frame.format() != copiedFormat || copy.width() != surface.width() || copy.height() != surface.height()) {
            av_frame_unref(copy);
            copiedFormat = frame.format();
        }
        Ffmpeg.check(av_hwframe_transfer_data(copy, surface, 0), "copying a frame from the GPU");
        held = frame;
        heldHalvings = halvings;
        onDownload.run();
    }

    /** Call with each frame. The shrinker would keep all the surfaces of a decoder that has been closed. */
    void follow(DecodedFrame frame) {
        if (shrinker != null && !(transfers.serves(Way.SHRINK, frame) && shrinker.sharesPoolWith(frame.surface()))) {
            closeShrinker();
        }
    }

    private void closeShrinker() {
        if (shrinker != null) {
            shrinker.close();
            shrinker = null;
        }
    }

    @Override
    protected void release() {
        closeShrinker();
        av_frame_free(copy);
    }
}
