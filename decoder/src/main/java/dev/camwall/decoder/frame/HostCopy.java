package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_transfer_data;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Brings a GPU's frames within the CPU's reach, into one buffer that is used again. */
final class HostCopy implements AutoCloseable {
    private final AVFrame copy = Ffmpeg.check(av_frame_alloc(), "allocating a frame");
    private long copiedFromPool;

    /** The copy is valid until the next call. */
    AVFrame of(AVFrame frame) {
        // FFmpeg allocates the buffer if there is none. A new format comes with a new pool.
        long pool = frame.hw_frames_ctx().data().address();
        if (pool != copiedFromPool || copy.width() != frame.width() || copy.height() != frame.height()) {
            av_frame_unref(copy);
            copiedFromPool = pool;
        }
        Ffmpeg.check(av_hwframe_transfer_data(copy, frame, 0), "copying a frame from the GPU");
        return copy;
    }

    @Override
    public void close() {
        av_frame_free(copy);
    }
}
