package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_HWFRAME_MAP_READ;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_DRM_PRIME;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_map;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.picture.DmaBuf;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Exports a VAAPI surface as dma-bufs. */
final class VaapiExport {
    // AVDRMFrameDescriptor on a 64-bit system. The bindings leave out hwcontext_drm.h.
    private static final int OBJECTS = 8;
    private static final int OBJECT_BYTES = 24;
    private static final int OBJECT_MODIFIER = 16;
    private static final int LAYER_COUNT = 104;
    private static final int LAYERS = 112;
    private static final int LAYER_BYTES = 104;
    private static final int LAYER_PLANE_COUNT = 4;
    private static final int LAYER_PLANES = 8;
    private static final int PLANE_BYTES = 24;
    private static final int PLANE_OFFSET = 8;
    private static final int PLANE_PITCH = 16;
    private static final int DESCRIPTOR_BYTES = 528;

    private VaapiExport() {}

    /** Waits until the surface is decoded. Until the result is closed, the decoder cannot use that surface again. */
    static Frame of(DecodedFrame frame, Consumer<String> onRefused) {
        AVFrame mapped = Ffmpeg.check(av_frame_alloc(), "allocating a frame").format(AV_PIX_FMT_DRM_PRIME);
        try {
            Ffmpeg.check(av_hwframe_map(mapped, frame.surface(), AV_HWFRAME_MAP_READ), "exporting a surface");
            List<Pixels.Plane> planes = planes(
                    mapped.data(0).capacity(DESCRIPTOR_BYTES).asByteBuffer().order(ByteOrder.nativeOrder()), onRefused);
            Picture picture = frame.picture();
            PixelFormat format = picture.deep() ? PixelFormat.P010 : PixelFormat.NV12;
            // Further planes belong to a compression that the importer would have to be told of.
            if (planes.size() != format.planeCount()) {
                throw new FfmpegException("exporting a surface: it has " + planes.size() + " planes");
            }
            Pixels pixels = new Pixels(Pixels.Memory.DMA_BUF, format, picture.width(), picture.height(), planes);
            return new Frame(picture, frame.stamp(), pixels, () -> av_frame_free(mapped));
        } catch (FfmpegException failed) {
            av_frame_free(mapped);
            throw failed;
        }
    }

    /** FFmpeg asks for a layer for each plane, but a driver may put both into one. */
    private static List<Pixels.Plane> planes(ByteBuffer descriptor, Consumer<String> onRefused) {
        List<Pixels.Plane> planes = new ArrayList<>();
        for (int i = 0; i < descriptor.getInt(LAYER_COUNT); i++) {
            int layer = LAYERS + i * LAYER_BYTES;
            for (int j = 0; j < descriptor.getInt(layer + LAYER_PLANE_COUNT); j++) {
                int plane = layer + LAYER_PLANES + j * PLANE_BYTES;
                int object = OBJECTS + descriptor.getInt(plane) * OBJECT_BYTES;
                planes.add(new Pixels.Plane(
                        descriptor.getLong(plane + PLANE_OFFSET),
                        (int) descriptor.getLong(plane + PLANE_PITCH),
                        new DmaBuf(
                                descriptor.getInt(object), descriptor.getLong(object + OBJECT_MODIFIER), onRefused)));
            }
        }
        return planes;
    }
}
