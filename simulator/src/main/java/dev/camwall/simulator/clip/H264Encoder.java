package dev.camwall.simulator.clip;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;

import dev.camwall.simulator.picture.YuvPicture;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;

/** OpenH264 through FFmpeg: each picture in gives one frame out. One thread uses it. */
public final class H264Encoder implements AutoCloseable {
    private static final double BITS_PER_PIXEL = 500_000.0 / (640 * 360);

    private final AVCodecContext context;
    private final AVFrame frame = avutil.av_frame_alloc();
    private final AVPacket packet = av_packet_alloc();
    private long count;

    public H264Encoder(int width, int height) throws IOException {
        AVCodec codec = avcodec_find_encoder_by_name("libopenh264");
        context = avcodec_alloc_context3(codec);
        try {
            configure(width, height);
            check(avcodec_open2(context, codec, (AVDictionary) null), "open libopenh264");
            frame.format(avutil.AV_PIX_FMT_YUV420P).width(width).height(height);
            check(avutil.av_frame_get_buffer(frame, 0), "allocate a picture");
        } catch (IOException failure) {
            close();
            throw failure;
        }
    }

    /** The painter brings the picture to each numbered frame. An interrupt ends the work. */
    public static Clip encodeLoop(YuvPicture picture, int frameCount, IntConsumer painter) throws IOException {
        List<List<byte[]>> frames = new ArrayList<>();
        try (H264Encoder encoder = new H264Encoder(picture.width(), picture.height())) {
            for (int frame = 0; frame < frameCount; frame++) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException();
                }
                painter.accept(frame);
                frames.add(encoder.encode(picture, frame % Clip.KEY_INTERVAL_FRAMES == 0));
            }
        }
        return new Clip(Codec.H264, frames, new int[frameCount]);
    }

    private void configure(int width, int height) {
        // Demotes this encoder's messages alone: the log level belongs to the whole process.
        context.log_level_offset(avutil.AV_LOG_TRACE);
        context.width(width).height(height).pix_fmt(avutil.AV_PIX_FMT_YUV420P);
        context.time_base().num(1).den(Clip.FRAMES_PER_SECOND);
        context.framerate().num(Clip.FRAMES_PER_SECOND).den(1);
        context.gop_size(Clip.KEY_INTERVAL_FRAMES).thread_count(1);
        context.bit_rate(Math.round(BITS_PER_PIXEL * width * height));
        // A still background keeps its key frame's quality, so that frame must not be starved.
        context.qmin(16).qmax(24);
        context.colorspace(avutil.AVCOL_SPC_BT709).color_range(avutil.AVCOL_RANGE_MPEG);
        context.color_primaries(avutil.AVCOL_PRI_BT709).color_trc(avutil.AVCOL_TRC_BT709);
    }

    /** Returns the frame's NAL units, with the parameter sets before each key frame. */
    public List<byte[]> encode(YuvPicture picture, boolean key) throws IOException {
        check(avutil.av_frame_make_writable(frame), "allocate a picture");
        copyPlane(0, picture.luma(), picture.width());
        copyPlane(1, picture.blue(), picture.width() / 2);
        copyPlane(2, picture.red(), picture.width() / 2);
        frame.pict_type(key ? avutil.AV_PICTURE_TYPE_I : avutil.AV_PICTURE_TYPE_NONE);
        frame.pts(count++);
        check(avcodec_send_frame(context, frame), "encode a picture");
        check(avcodec_receive_packet(context, packet), "encode a picture");
        byte[] annexB = new byte[packet.size()];
        packet.data().get(annexB);
        av_packet_unref(packet);
        return AnnexB.units(annexB);
    }

    private void copyPlane(int plane, byte[] samples, int width) {
        BytePointer target = frame.data(plane);
        long stride = frame.linesize(plane);
        for (int row = 0; row * width < samples.length; row++) {
            target.position(row * stride).put(samples, row * width, width);
        }
    }

    private static void check(int status, String step) throws IOException {
        if (status < 0) {
            throw new IOException("The simulator could not " + step + " (FFmpeg error " + status + ")");
        }
    }

    @Override
    public void close() {
        av_packet_free(packet);
        avutil.av_frame_free(frame);
        avcodec_free_context(context);
    }
}
