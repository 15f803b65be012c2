package dev.camwall.decoder.still;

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

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.Still;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;

/** Runs an encoder for one picture. */
final class StillCodec {
    private StillCodec() {}

    /** A view of the picture's pixels, which the caller frees. */
    static AVFrame frameOf(Still still) {
        AVFrame frame =
                av_frame_alloc().format(AV_PIX_FMT_RGB24).width(still.width()).height(still.height());
        return frame.data(0, new BytePointer(still.rgb())).linesize(0, still.width() * Still.PIXEL_BYTES);
    }

    static byte[] encode(int codecId, AVFrame frame, Consumer<AVCodecContext> settings) {
        AVCodec codec = Ffmpeg.check(avcodec_find_encoder(codecId), "finding the encoder");
        AVCodecContext context = Ffmpeg.check(avcodec_alloc_context3(codec), "allocating the encoder");
        AVPacket packet = av_packet_alloc();
        try {
            context.pix_fmt(frame.format())
                    .width(frame.width())
                    .height(frame.height())
                    .thread_count(1);
            context.time_base().num(1).den(1);
            settings.accept(context);
            Ffmpeg.check(avcodec_open2(context, codec, (AVDictionary) null), "opening the encoder");
            Ffmpeg.check(avcodec_send_frame(context, frame), "encoding a picture");
            Ffmpeg.check(avcodec_receive_packet(context, packet), "encoding a picture");
            byte[] file = new byte[packet.size()];
            packet.data().get(file);
            return file;
        } finally {
            av_packet_free(packet);
            avcodec_free_context(context);
        }
    }
}
