package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGR0;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_NV12;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_P010LE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB555LE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB565LE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_UYVY422;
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
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUYV422;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Region;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;

/** A view of somebody else's pixels in the form that swscale takes. It is reused. */
final class ImageView implements AutoCloseable {
    private static final int MAX_PLANES = 4;
    private static final int LEAST_SIDE = 8;

    private final LongPointer addresses =
            new LongPointer(Ffmpeg.allocate(MAX_PLANES * Long.BYTES)).capacity(MAX_PLANES);
    private final IntPointer strides = new IntPointer(Ffmpeg.allocate(MAX_PLANES * Integer.BYTES)).capacity(MAX_PLANES);
    private final PointerPointer<Pointer> planes = new PointerPointer<>((Pointer) addresses);
    private final LongBuffer addressValues = addresses.asBuffer();
    private final IntBuffer strideValues = strides.asBuffer();

    private int format;
    private int width;
    private int height;

    void pointAt(AVFrame frame) {
        Pointer.memcpy(addresses, frame.data(), MAX_PLANES * Long.BYTES);
        Pointer.memcpy(strides, frame.linesize(), MAX_PLANES * Integer.BYTES);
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

    void pointAt(ImageView other) {
        for (int i = 0; i < MAX_PLANES; i++) {
            addressValues.put(i, other.address(i));
            strideValues.put(i, other.stride(i));
        }
        width = other.width;
        height = other.height;
        format = other.format;
    }

    void pointAt(Pixels pixels) {
        pointAt(
                pixels,
                switch (pixels.format()) {
                    case NV12 -> AV_PIX_FMT_NV12;
                    case I420, YV12 -> AV_PIX_FMT_YUV420P;
                    case YUY2 -> AV_PIX_FMT_YUYV422;
                    case UYVY -> AV_PIX_FMT_UYVY422;
                    case P010 -> AV_PIX_FMT_P010LE;
                    case RGB24 -> AV_PIX_FMT_RGB24;
                    case RGB32 -> AV_PIX_FMT_BGR0;
                    case RGB565 -> AV_PIX_FMT_RGB565LE;
                    case RGB555 -> AV_PIX_FMT_RGB555LE;
                });
    }

    void pointAt(Pixels pixels, int avFormat) {
        for (int i = 0; i < pixels.planes().size(); i++) {
            Pixels.Plane plane = pixels.planes().get(pixels.format() == PixelFormat.YV12 && i > 0 ? 3 - i : i);
            addressValues.put(i, plane.address());
            strideValues.put(i, plane.strideBytes());
        }
        width = pixels.width();
        height = pixels.height();
        format = avFormat;
    }

    /** Call once after pointing at a whole picture. Keeps every second row of each plane, from row 0 or 1. */
    void keepField(int firstRow, int rows) {
        for (int i = 0; i < MAX_PLANES; i++) {
            advance(i, (long) firstRow * stride(i));
            strideValues.put(i, 2 * stride(i));
        }
        height = rows;
    }

    /** Call once after pointing at a whole picture or field. The region moves to the nearest place where a chroma sample starts. */
    void narrowTo(Region region) {
        if (region.equals(Region.WHOLE)) {
            return;
        }
        int partWidth = Math.min(width, Math.max(LEAST_SIDE, (int) Math.round(region.width() * width / 2) * 2));
        int partHeight = Math.min(height, Math.max(LEAST_SIDE, (int) Math.round(region.height() * height / 2) * 2));
        if (!region.startsAtCorner()) {
            moveTo(region, width - partWidth, height - partHeight);
        }
        width = partWidth;
        height = partHeight;
    }

    private void moveTo(Region region, int mostLeft, int mostTop) {
        AVPixFmtDescriptor layout = avutil.av_pix_fmt_desc_get(format);
        int across = (layout.flags() & avutil.AV_PIX_FMT_FLAG_BITSTREAM) != 0
                ? Byte.SIZE
                : Math.max(2, 1 << layout.log2_chroma_w());
        int down = Math.max(2, 1 << layout.log2_chroma_h());
        int left = Math.min(mostLeft, (int) Math.round(region.x() * width) + across / 2) / across * across;
        int top = Math.min(mostTop, (int) Math.round(region.y() * height) + down / 2) / down * down;
        // A palette is a plane to point at, and is not counted.
        int count = avutil.av_pix_fmt_count_planes(format);
        for (int i = 0; i < count; i++) {
            long row = i == 1 || i == 2 ? top >> layout.log2_chroma_h() : top;
            advance(i, row * stride(i) + avutil.av_image_get_linesize(format, left, i));
        }
    }

    private void advance(int plane, long bytes) {
        addressValues.put(plane, address(plane) == 0 ? 0 : address(plane) + bytes);
    }

    boolean hasSizeOf(ImageView other) {
        return width == other.width && height == other.height;
    }

    PointerPointer<?> planes() {
        return planes;
    }

    long address(int plane) {
        return addressValues.get(plane);
    }

    int stride(int plane) {
        return strideValues.get(plane);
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
        Ffmpeg.free(addresses);
        Ffmpeg.free(strides);
    }
}
