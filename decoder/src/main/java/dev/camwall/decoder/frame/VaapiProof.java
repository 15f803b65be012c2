package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_NV12;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_P010LE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_VAAPI;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_transfer_data;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.TestPicture;
import dev.camwall.media.stream.Codec;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Function;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVHWFramesContext;
import org.bytedeco.ffmpeg.global.avfilter;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.Loader;

/** Sends the test picture the ways that a camera's frames would go. Each proof says what was wrong, if anything was. */
final class VaapiProof {
    /** A decoder's surfaces are larger than its pictures too. */
    private static final int PADDING = 64;
    /** The second reads what the first has written. */
    private static final int HALVINGS = 2;

    private VaapiProof() {}

    static Optional<String> ofShrinking(AVBufferRef device, PixelFormat format) {
        try {
            Loader.load(avfilter.class);
        } catch (LinkageError missing) {
            return Optional.of("FFmpeg's filters cannot be loaded: " + missing.getMessage());
        }
        AVFrame copy = newFrame();
        try (DecodedFrame picture = upload(device, format);
                VaapiShrinker shrinker = new VaapiShrinker(picture.surface(), HALVINGS)) {
            copy.format(picture.format());
            Ffmpeg.check(
                    av_hwframe_transfer_data(copy, shrinker.shrink(picture.surface()), 0),
                    "copying a frame from the GPU");
            for (int plane = 0; plane < format.planeCount(); plane++) {
                if (!TestPicture.matches(format, plane, HALVINGS, rows(copy, format, plane), copy.linesize(plane))) {
                    return Optional.of("the test picture came back wrong");
                }
            }
            return Optional.empty();
        } catch (FfmpegException failed) {
            return Optional.of(String.valueOf(failed.getMessage()));
        } finally {
            av_frame_free(copy);
        }
    }

    static Optional<String> ofExport(
            AVBufferRef device, PixelFormat format, Function<Frame, Optional<String>> importer) {
        try (DecodedFrame picture = upload(device, format);
                Frame exported = VaapiExport.of(picture, why -> {})) {
            return importer.apply(exported);
        } catch (FfmpegException failed) {
            return Optional.of(String.valueOf(failed.getMessage()));
        }
    }

    private static DecodedFrame upload(AVBufferRef device, PixelFormat format) {
        int layout = format == PixelFormat.P010 ? AV_PIX_FMT_P010LE : AV_PIX_FMT_NV12;
        AVBufferRef pool = Ffmpeg.check(avutil.av_hwframe_ctx_alloc(device), "allocating surfaces");
        AVFrame painted = newFrame();
        AVFrame surface = newFrame();
        try {
            paint(painted.format(layout), format);
            new AVHWFramesContext(pool.data())
                    .format(AV_PIX_FMT_VAAPI)
                    .sw_format(layout)
                    .width(painted.width())
                    .height(painted.height());
            Ffmpeg.check(avutil.av_hwframe_ctx_init(pool), "allocating surfaces");
            Ffmpeg.check(avutil.av_hwframe_get_buffer(pool, surface, 0), "allocating a surface");
            Ffmpeg.check(av_hwframe_transfer_data(surface, painted, 0), "copying the test picture to the GPU");
            surface.width(TestPicture.WIDTH).height(TestPicture.HEIGHT);
            return new DecodedFrame(surface, Codec.H264, new Stamp(0, 0, 0));
        } catch (FfmpegException failed) {
            av_frame_free(surface);
            throw failed;
        } finally {
            av_frame_free(painted);
            avutil.av_buffer_unref(pool);
        }
    }

    private static void paint(AVFrame frame, PixelFormat format) {
        frame.width(TestPicture.WIDTH + PADDING).height(TestPicture.HEIGHT + PADDING);
        Ffmpeg.check(avutil.av_frame_get_buffer(frame, 0), "allocating a picture");
        for (int plane = 0; plane < format.planeCount(); plane++) {
            TestPicture.paint(
                    format, plane, frame.width(), frame.height(), rows(frame, format, plane), frame.linesize(plane));
        }
    }

    private static ByteBuffer rows(AVFrame frame, PixelFormat format, int plane) {
        return frame.data(plane)
                .capacity((long) frame.linesize(plane) * format.planeHeight(plane, frame.height()))
                .asByteBuffer();
    }

    private static AVFrame newFrame() {
        return Ffmpeg.check(av_frame_alloc(), "allocating a frame");
    }
}
