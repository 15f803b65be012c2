package dev.camwall.decoder.still;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_PNG;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.Still;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;

/** Makes PNG files. It takes tens of milliseconds or more, so keep it off the network and render threads. */
public final class Png {
    private static final int FASTEST_DEFLATE = 1;

    private Png() {}

    /** Borrows the picture. */
    public static byte[] encode(Still still) {
        AVCodec codec = Ffmpeg.check(avcodec_find_encoder(AV_CODEC_ID_PNG), "finding the PNG encoder");
        AVCodecContext context = Ffmpeg.check(avcodec_alloc_context3(codec), "allocating the PNG encoder");
        AVFrame frame = av_frame_alloc();
        AVPacket packet = av_packet_alloc();
        try {
            context.pix_fmt(AV_PIX_FMT_RGB24).width(still.width()).height(still.height());
            context.thread_count(1).compression_level(FASTEST_DEFLATE);
            context.time_base().num(1).den(1);
            Ffmpeg.check(avcodec_open2(context, codec, (AVDictionary) null), "opening the PNG encoder");
            frame.format(AV_PIX_FMT_RGB24).width(still.width()).height(still.height());
            frame.data(0, new BytePointer(still.rgb())).linesize(0, still.width() * Still.PIXEL_BYTES);
            Ffmpeg.check(avcodec_send_frame(context, frame), "encoding a PNG");
            Ffmpeg.check(avcodec_receive_packet(context, packet), "encoding a PNG");
            byte[] file = new byte[packet.size()];
            packet.data().get(file);
            return file;
        } finally {
            av_packet_free(packet);
            av_frame_free(frame);
            avcodec_free_context(context);
        }
    }
}
