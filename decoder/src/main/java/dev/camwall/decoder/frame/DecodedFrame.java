package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT2020_CL;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT2020_NCL;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT470BG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_CUDA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_PAL;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_NV12;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;

import dev.camwall.media.base.Shared;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.ColorSpace.Matrix;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Stamp;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVHWFramesContext;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.global.avutil;

/** A picture at full size, in the decoder's own format and buffer. */
public final class DecodedFrame extends Shared {
    /** RGB is delivered by way of YUV, and swscale turns a palette into no other YUV than this. */
    private static final ColorSpace FROM_RGB = new ColorSpace(Matrix.BT601, false);

    private final AVFrame frame;
    private final Picture picture;
    private final Stamp stamp;
    private final boolean onGpu;

    /** Takes ownership of the frame. */
    public DecodedFrame(AVFrame frame, Stamp stamp) {
        this.frame = frame;
        this.stamp = stamp;
        this.picture = describe(frame);
        this.onGpu = frame.format() == AV_PIX_FMT_CUDA;
    }

    public Picture picture() {
        return picture;
    }

    public Stamp stamp() {
        return stamp;
    }

    public boolean isOnGpu() {
        return onGpu;
    }

    public boolean isKey() {
        return (frame.flags() & AVFrame.AV_FRAME_FLAG_KEY) != 0;
    }

    AVFrame avFrame() {
        return frame;
    }

    boolean isNv12OnGpu() {
        return onGpu && new AVHWFramesContext(frame.hw_frames_ctx().data()).sw_format() == AV_PIX_FMT_NV12;
    }

    /** Another owner of the same GPU memory. */
    Frame shareOnGpu() {
        Pixels pixels = new Pixels(
                Pixels.Memory.CUDA, PixelFormat.NV12, picture.width(), picture.height(), List.of(plane(0), plane(1)));
        retain();
        return new Frame(picture, stamp, pixels, this::close);
    }

    private Pixels.Plane plane(int index) {
        return new Pixels.Plane(frame.data(index).address(), frame.linesize(index));
    }

    private static Picture describe(AVFrame frame) {
        int width = frame.width();
        int height = frame.height();
        Matrix matrix = switch (frame.colorspace()) {
            case AVCOL_SPC_BT709 -> Matrix.BT709;
            case AVCOL_SPC_BT470BG, AVCOL_SPC_SMPTE170M -> Matrix.BT601;
            case AVCOL_SPC_BT2020_NCL, AVCOL_SPC_BT2020_CL -> Matrix.BT2020;
            default -> Matrix.usualFor(width, height);
        };
        AVRational pixel = frame.sample_aspect_ratio();
        double pixelAspect = pixel.num() > 0 && pixel.den() > 0 ? (double) pixel.num() / pixel.den() : 1;
        // FFmpeg leaves a grey JPEG or PNG untagged.
        boolean fullRange = frame.color_range() == AVCOL_RANGE_JPEG
                || (frame.format() == avutil.AV_PIX_FMT_GRAY8 && frame.color_range() != avutil.AVCOL_RANGE_MPEG);
        ColorSpace color = isRgb(frame) ? FROM_RGB : new ColorSpace(matrix, fullRange);
        return new Picture(width, height, pixelAspect, color);
    }

    private static boolean isRgb(AVFrame frame) {
        return (av_pix_fmt_desc_get(frame.format()).flags() & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) != 0;
    }

    @Override
    protected void release() {
        av_frame_free(frame);
    }
}
