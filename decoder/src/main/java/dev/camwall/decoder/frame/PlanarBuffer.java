package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** A planar 4:2:0 picture between two passes. It is allocated again only when its size changes. */
final class PlanarBuffer implements AutoCloseable {
    private final AVFrame frame = Ffmpeg.check(av_frame_alloc(), "allocating a frame");
    private final ImageView view = new ImageView();

    /** The view is borrowed until the next call, and must not be changed. */
    ImageView sized(int width, int height) {
        if (view.width() != width || view.height() != height) {
            av_frame_unref(frame);
            // Should the allocation fail, the view must not keep the addresses of what was freed.
            view.pointAt(frame);
            frame.format(AV_PIX_FMT_YUV420P).width(width).height(height);
            Ffmpeg.check(av_frame_get_buffer(frame, 0), "allocating a picture");
            view.pointAt(frame);
        }
        return view;
    }

    @Override
    public void close() {
        view.close();
        av_frame_free(frame);
    }
}
