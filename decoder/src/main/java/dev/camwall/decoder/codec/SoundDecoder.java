package dev.camwall.decoder.codec;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_S16;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.ffmpeg.Extradata;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import java.util.HexFormat;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.ShortPointer;

/** Decodes one track of sound to mono. One thread at a time calls. */
public final class SoundDecoder implements AutoCloseable {
    /** Takes 16-bit samples, of which there are {@code rate} in a second. */
    @FunctionalInterface
    public interface SampleSink {
        void accept(short[] samples, int rate);
    }

    private static final int G711_RATE = 8000;

    private final AVCodecContext context;
    private final AVPacket packet;
    private final AVFrame frame;

    public SoundDecoder(Track track) {
        Ffmpeg.load();
        AVCodec implementation = Ffmpeg.check(avcodec_find_decoder(CodecIds.of(track.codec())), "finding the decoder");
        context = Ffmpeg.check(avcodec_alloc_context3(implementation), "allocating a decoder");
        context.sample_rate(Math.max(G711_RATE, track.clockRate()));
        av_channel_layout_default(context.ch_layout(), 1);
        if (!track.config().isEmpty()) {
            Extradata.give(
                    HexFormat.of().parseHex(track.config()),
                    (data, size) -> context.extradata(data).extradata_size(size));
        }
        int result = avcodec_open2(context, implementation, (AVDictionary) null);
        if (result < 0) {
            avcodec_free_context(context);
            Ffmpeg.check(result, "opening the decoder");
        }
        packet = Ffmpeg.check(av_packet_alloc(), "allocating a packet");
        frame = Ffmpeg.check(av_frame_alloc(), "allocating a frame");
    }

    /** Borrows the unit. A damaged one gives nothing. */
    public void decode(AccessUnit unit, SampleSink sink) {
        packet.data(new BytePointer(unit.data())).size(unit.sizeBytes());
        avcodec_send_packet(context, packet);
        while (avcodec_receive_frame(context, frame) >= 0) {
            sink.accept(mono(), frame.sample_rate());
        }
    }

    /** FFmpeg's G.711 gives 16 bits; its AAC and Opus give a plane of floats for each channel. */
    private short[] mono() {
        short[] samples = new short[frame.nb_samples()];
        if (frame.format() == AV_SAMPLE_FMT_S16) {
            new ShortPointer(frame.data(0)).get(samples);
            return samples;
        }
        float[] left = new float[samples.length];
        float[] right = new float[samples.length];
        new FloatPointer(frame.data(0)).get(left);
        new FloatPointer(frame.data(frame.ch_layout().nb_channels() > 1 ? 1 : 0)).get(right);
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (Math.max(-1, Math.min(1, (left[i] + right[i]) / 2)) * Short.MAX_VALUE);
        }
        return samples;
    }

    @Override
    public void close() {
        av_frame_free(frame);
        av_packet_free(packet);
        avcodec_free_context(context);
    }
}
