package dev.camwall.decoder.codec;

import static org.bytedeco.ffmpeg.global.avcodec.AV_INPUT_BUFFER_PADDING_SIZE;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_close;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_init;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_parse2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_S16;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swresample.swr_alloc;
import static org.bytedeco.ffmpeg.global.swresample.swr_close;
import static org.bytedeco.ffmpeg.global.swresample.swr_convert_frame;
import static org.bytedeco.ffmpeg.global.swresample.swr_free;

import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.ffmpeg.Extradata;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.util.HexFormat;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.ShortPointer;
import org.jspecify.annotations.Nullable;

/** Decodes one track of sound to mono. One thread at a time calls. */
public final class SoundDecoder implements AutoCloseable {
    /** Takes 16-bit samples, of which there are {@code rate} in a second. */
    @FunctionalInterface
    public interface SampleSink {
        void accept(short[] samples, int rate);
    }

    private final AVCodecContext context;
    private final AVPacket packet;
    private final AVFrame frame;
    private final AVFrame mono;
    private final SwrContext mixer;
    /** Finds the frames where units may begin and end anywhere. */
    private final @Nullable AVCodecParserContext parser;

    public SoundDecoder(Track track) {
        Ffmpeg.load();
        Track.Sound sound = Objects.requireNonNull(track.sound());
        // FFmpeg's own Speex decoder needs the header of a file to tell how many frames a packet holds.
        AVCodec implementation = Ffmpeg.check(
                track.codec() == Codec.SPEEX
                        ? avcodec_find_decoder_by_name("libspeex")
                        : avcodec_find_decoder(CodecIds.of(track.codec())),
                "finding the decoder");
        context = Ffmpeg.check(avcodec_alloc_context3(implementation), "allocating a decoder");
        context.sample_rate(sound.sampleRate()).bits_per_coded_sample(sound.codeBits());
        av_channel_layout_default(context.ch_layout(), sound.channels());
        if (!sound.config().isEmpty()) {
            Extradata.give(
                    HexFormat.of().parseHex(sound.config()),
                    (data, size) -> context.extradata(data).extradata_size(size));
        }
        int result = avcodec_open2(context, implementation, (AVDictionary) null);
        if (result < 0) {
            avcodec_free_context(context);
            Ffmpeg.check(result, "opening the decoder");
        }
        packet = Ffmpeg.check(av_packet_alloc(), "allocating a packet");
        frame = Ffmpeg.check(av_frame_alloc(), "allocating a frame");
        mono = Ffmpeg.check(av_frame_alloc(), "allocating a frame");
        mixer = Ffmpeg.check(swr_alloc(), "allocating a mixer");
        parser = track.codec() == Codec.MPA || track.codec() == Codec.AC3 ? av_parser_init(context.codec_id()) : null;
    }

    /** Borrows the unit. A damaged one gives nothing. */
    public void decode(AccessUnit unit, SampleSink sink) {
        int size = unit.sizeBytes();
        if (parser == null) {
            decode(new BytePointer(unit.data()), size, sink);
            return;
        }
        BytePointer padded = new BytePointer(Ffmpeg.allocate(size + (long) AV_INPUT_BUFFER_PADDING_SIZE));
        IntPointer wholeSize = new IntPointer(Ffmpeg.allocate(Integer.BYTES));
        try {
            Pointer.memcpy(padded, new BytePointer(unit.data()), size);
            BytePointer whole = new BytePointer((Pointer) null);
            for (int at = 0; at < size; ) {
                at += av_parser_parse2(parser, context, whole, wholeSize, padded.getPointer(at), size - at, 0, 0, 0);
                if (wholeSize.get() > 0) {
                    decode(whole, wholeSize.get(), sink);
                }
            }
        } finally {
            Ffmpeg.free(wholeSize);
            Ffmpeg.free(padded);
        }
    }

    private void decode(BytePointer data, int size, SampleSink sink) {
        avcodec_send_packet(context, packet.data(data).size(size));
        while (avcodec_receive_frame(context, frame) >= 0) {
            av_frame_unref(mono);
            av_channel_layout_default(
                    mono.format(AV_SAMPLE_FMT_S16)
                            .sample_rate(frame.sample_rate())
                            .ch_layout(),
                    1);
            if (swr_convert_frame(mixer, mono, frame) < 0) {
                // The format has changed. A closed mixer sets itself up by the next frame.
                swr_close(mixer);
            } else if (mono.nb_samples() > 0) {
                short[] samples = new short[mono.nb_samples()];
                new ShortPointer(mono.data(0)).get(samples);
                sink.accept(samples, mono.sample_rate());
            }
        }
    }

    @Override
    public void close() {
        av_parser_close(parser);
        swr_free(mixer);
        av_frame_free(mono);
        av_frame_free(frame);
        av_packet_free(packet);
        avcodec_free_context(context);
    }
}
