package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_CUDA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_NONE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_NV12;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_P010LE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_VAAPI;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import dev.camwall.media.base.Shared;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.GpuShrinker;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVHWFramesContext;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/**
 * A picture at full size, in the decoder's own format and buffer. Of two interlaced fields it gives out the later one, as
 * a view of every second row. That copies nothing and waits for no other frame, in any kind of memory.
 */
public final class DecodedFrame extends Shared {
    /** The pixels, if a shader can read them as they are. */
    private final @Nullable Pixels pixels;
    /** Null for a raw picture. */
    private final @Nullable AVFrame frame;

    private final Runnable releasePixels;
    private final Picture picture;
    private final Stamp stamp;
    private final boolean onGpu;
    /** FFmpeg's name for the samples' layout, wherever they are. */
    private final int format;

    private final boolean vaapi420;

    /** Takes ownership of the frame. */
    public DecodedFrame(AVFrame frame, Codec codec, Stamp stamp) {
        this.frame = frame;
        this.stamp = stamp;
        onGpu = frame.hw_frames_ctx() != null;
        format = onGpu ? new AVHWFramesContext(frame.hw_frames_ctx().data()).sw_format() : frame.format();
        picture = FrameTags.of(frame, format, codec);
        boolean shadersRead = format == AV_PIX_FMT_NV12 || format == AV_PIX_FMT_P010LE;
        vaapi420 = shadersRead && frame.format() == AV_PIX_FMT_VAAPI;
        pixels = shadersRead && frame.format() == AV_PIX_FMT_CUDA
                ? new Pixels(
                        Pixels.Memory.CUDA,
                        picture.deep() ? PixelFormat.P010 : PixelFormat.NV12,
                        picture.width(),
                        picture.rows(),
                        List.of(plane(frame, 0), plane(frame, 1)))
                : null;
        releasePixels = () -> av_frame_free(frame);
    }

    /** Borrows a unit that is a raw picture, and becomes another owner of it. */
    public DecodedFrame(AccessUnit unit, Stamp stamp) {
        RawLayout layout = Objects.requireNonNull(unit.track().raw());
        this.stamp = stamp;
        frame = null;
        onGpu = false;
        format = AV_PIX_FMT_NONE;
        vaapi420 = false;
        picture = layout.picture();
        pixels = layout.pixelsAt(new BytePointer(unit.data()).address());
        unit.retain();
        releasePixels = unit::close;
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

    public boolean isInCuda() {
        return pixels != null && pixels.memory() == Pixels.Memory.CUDA;
    }

    /** Of a frame that {@linkplain #isInCuda is in CUDA's memory}. It may be closed before the job is done. */
    public Optional<GpuShrinker.Job> shrinkBy(GpuShrinker shrinker) {
        return shrinker.start(Objects.requireNonNull(pixels));
    }

    public boolean isKey() {
        return frame == null || (frame.flags() & AVFrame.AV_FRAME_FLAG_KEY) != 0;
    }

    /** Of a field by itself, whether it is a top one. */
    public boolean isTopFieldFirst() {
        return frame != null && (frame.flags() & AVFrame.AV_FRAME_FLAG_TOP_FIELD_FIRST) != 0;
    }

    /** Whether it is a VAAPI surface in NV12 or P010. */
    boolean isVaapi420() {
        return vaapi420;
    }

    /** Of a frame on the GPU. */
    AVFrame surface() {
        return Objects.requireNonNull(frame);
    }

    int format() {
        return format;
    }

    /** Points the image at these pixels. If they are on the GPU it gets a copy, which may be so many times smaller. */
    void showTo(ImageView image, HostCopy host, double shrinking) {
        if (frame == null) {
            image.pointAt(Objects.requireNonNull(pixels));
        } else {
            image.pointAt(onGpu ? host.of(this, shrinking) : frame);
            if (picture.scan() == Picture.Scan.INTERLACED) {
                image.keepField(firstRow(), picture.rows());
            }
        }
    }

    /** Another owner of the same memory, or null if the target needs a copy. */
    @Nullable
    Frame shareWith(FrameTarget target) {
        if (pixels == null || !target.takesAsItIs(picture, pixels.memory())) {
            return null;
        }
        retain();
        return new Frame(picture, stamp, pixels, this::close);
    }

    private int firstRow() {
        return isTopFieldFirst() ? 1 : 0;
    }

    private Pixels.Plane plane(AVFrame of, int index) {
        long address = of.data(index).address();
        int stride = of.linesize(index);
        return picture.scan() == Picture.Scan.INTERLACED
                ? new Pixels.Plane(address + (long) firstRow() * stride, 2 * stride)
                : new Pixels.Plane(address, stride);
    }

    @Override
    protected void release() {
        releasePixels.run();
    }
}
