package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV411P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV422P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV440P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV444P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVJ411P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVJ420P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVJ422P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVJ440P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVJ444P;

import dev.camwall.media.picture.Pixels;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;

/** A view of somebody else's pixels in the form that swscale takes. It is reused, as allocating one takes a lock. */
final class Image implements AutoCloseable {
    private static final int MAX_PLANES = 4;

    private final LongPointer ownAddresses = new LongPointer(MAX_PLANES).zero();
    private final IntPointer ownStrides = new IntPointer(MAX_PLANES).zero();
    private final PointerPointer<Pointer> ownPlanes = new PointerPointer<>((Pointer) ownAddresses);
    private final LongBuffer addressValues = ownAddresses.asBuffer();
    private final IntBuffer strideValues = ownStrides.asBuffer();

    private PointerPointer<?> planes = ownPlanes;
    private IntPointer strides = ownStrides;
    private int format;
    private int width;
    private int height;

    void pointAt(AVFrame frame) {
        planes = frame.data();
        strides = frame.linesize();
        width = frame.width();
        height = frame.height();
        // Given a "J" format, swscale would squeeze the range. The range travels in the ColorSpace instead.
        format = switch (frame.format()) {
            case AV_PIX_FMT_YUVJ420P -> AV_PIX_FMT_YUV420P;
            case AV_PIX_FMT_YUVJ422P -> AV_PIX_FMT_YUV422P;
            case AV_PIX_FMT_YUVJ444P -> AV_PIX_FMT_YUV444P;
            case AV_PIX_FMT_YUVJ440P -> AV_PIX_FMT_YUV440P;
            case AV_PIX_FMT_YUVJ411P -> AV_PIX_FMT_YUV411P;
            default -> frame.format();
        };
    }

    Image pointAt(Pixels pixels, int avFormat) {
        for (int i = 0; i < pixels.planes().size(); i++) {
            addressValues.put(i, pixels.planes().get(i).address());
            strideValues.put(i, pixels.planes().get(i).strideBytes());
        }
        planes = ownPlanes;
        strides = ownStrides;
        width = pixels.width();
        height = pixels.height();
        format = avFormat;
        return this;
    }

    boolean hasSizeOf(Image other) {
        return width == other.width && height == other.height;
    }

    PointerPointer<?> planes() {
        return planes;
    }

    IntPointer strides() {
        return strides;
    }

    int format() {
        return format;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    @Override
    public void close() {
        ownAddresses.close();
        ownStrides.close();
    }
}
