package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Hands one feed's frames to one target, with the least work that the target allows. One thread at a time calls. */
public final class FrameConverter implements AutoCloseable {
    private final FrameTarget target;
    private final Scaler resizer = new Scaler();
    private final Scaler colorer = new Scaler();
    private final ImageView source = new ImageView();
    private final ImageView destination = new ImageView();
    private final ImageView between = new ImageView();
    private final AVFrame resized = Ffmpeg.check(av_frame_alloc(), "allocating a frame");
    private final HostCopy host = new HostCopy();

    public FrameConverter(FrameTarget target) {
        this.target = target;
    }

    /**
     * Borrows the frame.
     *
     * @return whether it had to be copied from GPU memory to the host's
     */
    public boolean deliver(DecodedFrame frame) {
        Frame shared = frame.shareWith(target);
        if (shared != null) {
            target.commit(shared);
            return false;
        }
        try (Frame lease = target.acquire(frame.picture(), frame.stamp())) {
            if (lease == null) {
                return false;
            }
            frame.showTo(source, host);
            source.narrowTo(lease.region());
            fill(lease.pixels(), lease.picture());
            lease.retain();
            target.commit(lease);
            return frame.isOnGpu();
        }
    }

    private void fill(Pixels pixels, Picture picture) {
        ColorSpace color = picture.color();
        destination.pointAt(pixels);
        if (pixels.format() != PixelFormat.RGB32 || color.isRgb() || picture.deep()) {
            resizer.scale(source, destination, color);
            return;
        }
        // swscale has a much faster converter for planar 4:2:0 of unchanged size, so two steps cost less than one.
        if (source.format() == AV_PIX_FMT_YUV420P && source.hasSizeOf(destination)) {
            colorer.scale(source, destination, color);
        } else {
            // That converter gives each chroma sample to four pixels, so it belongs in their centre.
            resizer.scale(source, planar(pixels.width(), pixels.height()), color, ColorSpace.Siting.CENTRE);
            colorer.scale(between, destination, color);
        }
    }

    private ImageView planar(int width, int height) {
        if (between.width() != width || between.height() != height) {
            av_frame_unref(resized);
            resized.format(AV_PIX_FMT_YUV420P).width(width).height(height);
            Ffmpeg.check(av_frame_get_buffer(resized, 0), "allocating a picture");
            between.pointAt(resized);
        }
        return between;
    }

    @Override
    public void close() {
        resizer.close();
        colorer.close();
        source.close();
        destination.close();
        between.close();
        av_frame_free(resized);
        host.close();
    }
}
