package dev.camwall.decoder.mux;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Still;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** Encodes drawn pictures into one MP4, on the caller's thread alone. It blocks, so keep it off the wall's threads. */
public final class Mp4Encoder implements AutoCloseable {
    private static final int MACROBLOCK = 16;
    /** OpenH264 ends at level 5.2. What it does not take is written as MJPEG. */
    private static final int MOST_MACROBLOCKS = 36_864;

    private static final int NOMINAL_FPS = 25;
    private static final int BITS_A_SECOND_FOR_EACH_PIXEL = 4;
    private static final int FINEST_QP = 20;
    private static final int COARSEST_QP = 26;
    private static final int JPEG_QUANTISER = 3;

    private final AVCodecContext context;
    private final AVPacket packet = av_packet_alloc();
    private final AVFrame rgb = avutil.av_frame_alloc();
    private final AVFrame yuv = avutil.av_frame_alloc();
    private final SwsContext scaler = swscale.sws_alloc_context();
    private @Nullable Mp4 file;
    private long lastTime = -1;

    /**
     * Throws {@code FfmpegException}, like the other methods.
     *
     * @param shape an odd side is made one longer, as chroma is halved
     */
    public Mp4Encoder(Path path, Picture shape, int clockRate) {
        int width = (shape.width() + 1) & ~1;
        int height = (shape.height() + 1) & ~1;
        boolean h264 = Math.min(width, height) >= MACROBLOCK && blocks(width) * blocks(height) <= MOST_MACROBLOCKS;
        AVCodec codec = avcodec_find_encoder_by_name(h264 ? "libopenh264" : "mjpeg");
        context = avcodec_alloc_context3(codec);
        try {
            Ffmpeg.check(codec, "finding the encoder");
            Ffmpeg.check(context, "allocating the encoder").width(width).height(height);
            context.time_base().num(1).den(clockRate);
            context.sample_aspect_ratio(avutil.av_d2q(shape.pixelAspect(), 1000));
            tune(h264);
            Ffmpeg.check(avcodec_open2(context, codec, (AVDictionary) null), "opening the encoder");
            scaler.flags(swscale.SWS_AREA).threads(1);
            Track track = new Track(h264 ? Codec.H264 : Codec.MJPEG, clockRate);
            file = new Mp4(path, new Mp4Format(track, width, height, shape.pixelAspect(), headers()));
        } catch (RuntimeException failed) {
            close();
            throw failed;
        }
    }

    private static int blocks(int pixels) {
        return (pixels + MACROBLOCK - 1) / MACROBLOCK;
    }

    /** The quantiser's limits set the quality, whatever the true frame rate is. */
    private void tune(boolean h264) {
        context.framerate().num(NOMINAL_FPS).den(1);
        context.pix_fmt(avutil.AV_PIX_FMT_YUV420P)
                .thread_count(1)
                .gop_size(2 * NOMINAL_FPS)
                .bit_rate((long) BITS_A_SECOND_FOR_EACH_PIXEL * context.width() * context.height())
                .qmin(h264 ? FINEST_QP : JPEG_QUANTISER)
                .qmax(h264 ? COARSEST_QP : JPEG_QUANTISER)
                .color_range(h264 ? avutil.AVCOL_RANGE_MPEG : avutil.AVCOL_RANGE_JPEG)
                .colorspace(h264 ? avutil.AVCOL_SPC_BT709 : avutil.AVCOL_SPC_BT470BG)
                .flags(context.flags() | AV_CODEC_FLAG_GLOBAL_HEADER);
    }

    private String headers() {
        byte[] headers = new byte[context.extradata_size()];
        if (headers.length > 0) {
            context.extradata().get(headers);
        }
        return HexFormat.of().formatHex(headers);
    }

    /** Borrows the picture. They come in the order of showing, with times in ticks from 0 on. */
    public void add(long time, Still picture) {
        lastTime = Math.max(time, lastTime + 1);
        avutil.av_frame_unref(yuv);
        rgb.format(avutil.AV_PIX_FMT_RGB24).width(picture.width()).height(picture.height());
        rgb.data(0, new BytePointer(picture.rgb())).linesize(0, picture.width() * Still.PIXEL_BYTES);
        yuv.format(context.pix_fmt())
                .width(context.width())
                .height(context.height())
                .color_range(context.color_range())
                .colorspace(context.colorspace());
        Ffmpeg.check(swscale.sws_scale_frame(scaler, yuv, rgb), "converting a picture");
        Ffmpeg.check(avcodec_send_frame(context, yuv.pts(lastTime)), "encoding");
        // Neither encoder holds a picture back.
        Ffmpeg.check(avcodec_receive_packet(context, packet), "encoding");
        try {
            Objects.requireNonNull(file).append(packet, lastTime, lastTime);
        } finally {
            av_packet_unref(packet);
        }
    }

    /** Without this, the file cannot be played. */
    public void finish() {
        Objects.requireNonNull(file).finish();
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
        swscale.sws_freeContext(scaler);
        avutil.av_frame_free(yuv);
        avutil.av_frame_free(rgb);
        av_packet_free(packet);
        avcodec_free_context(context);
    }
}
