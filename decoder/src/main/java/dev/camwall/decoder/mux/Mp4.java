package dev.camwall.decoder.mux;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.av_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_output_context2;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_flush;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.MKTAG;
import static org.bytedeco.ffmpeg.global.avutil.av_d2q;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;

import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.ffmpeg.Extradata;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.base.FileNames;
import dev.camwall.media.stream.Codec;
import java.nio.file.Path;
import java.util.HexFormat;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;

/** Writes one file. It blocks on the disk, so keep it off the wall's threads. */
final class Mp4 implements AutoCloseable {
    private static final int USUAL_FRAMES_IN_A_SECOND = 25;

    private final AVFormatContext context = new AVFormatContext(null);
    private final AVIOContext out = new AVIOContext(null);
    private final AVStream stream;
    private final int clockRate;
    private boolean started;
    private long lastDecoding;

    Mp4(Path file, Mp4Format format) {
        clockRate = format.track().clockRate();
        Ffmpeg.check(avformat_alloc_output_context2(context, null, "mp4", null), "allocating a muxer");
        byte[] name = ("file:" + file.toAbsolutePath()).getBytes(FileNames.ENCODING);
        BytePointer url = new BytePointer(Ffmpeg.allocate(name.length + 1L)).put(name);
        try {
            stream = describe(context, format);
            Ffmpeg.check(avio_open(out, url, AVIO_FLAG_WRITE), "creating the file");
            Ffmpeg.check(
                    avformat_write_header(context.pb(out), (AVDictionary) null),
                    "starting an MP4 of " + format.track().codec().id());
        } catch (RuntimeException failed) {
            close();
            throw failed;
        } finally {
            Ffmpeg.free(url);
        }
    }

    /** Borrows the packet. The times are in the track's ticks. A picture lasts until the next, and the last like the one before. */
    void append(AVPacket packet, long presentation, long decoding) {
        long step = started ? Math.min(decoding - lastDecoding, clockRate) : clockRate / USUAL_FRAMES_IN_A_SECOND;
        started = true;
        lastDecoding = decoding;
        packet.pts(presentation).dts(decoding).duration(step);
        av_packet_rescale_ts(packet, av_make_q(1, clockRate), stream.time_base());
        Ffmpeg.check(av_write_frame(context, packet), "writing");
    }

    void finish() {
        Ffmpeg.check(av_write_trailer(context), "writing");
        avio_flush(out);
        Ffmpeg.check(out.error(), "writing");
    }

    @Override
    public void close() {
        avio_close(out);
        avformat_free_context(context);
    }

    private static AVStream describe(AVFormatContext context, Mp4Format format) {
        AVStream stream = Ffmpeg.check(avformat_new_stream(context, null), "allocating a stream");
        stream.time_base(av_make_q(1, format.track().clockRate()));
        AVCodecParameters parameters = stream.codecpar();
        parameters
                .codec_type(AVMEDIA_TYPE_VIDEO)
                .codec_id(CodecIds.of(format.track().codec()))
                .width(format.width())
                .height(format.height())
                .sample_aspect_ratio(av_d2q(format.pixelAspect(), 1000));
        if (format.track().codec() == Codec.H265) {
            // Apple's players open no other kind.
            parameters.codec_tag(MKTAG((byte) 'h', (byte) 'v', (byte) 'c', (byte) '1'));
        }
        if (!format.headers().isEmpty()) {
            Extradata.give(
                    HexFormat.of().parseHex(format.headers()),
                    (data, size) -> parameters.extradata(data).extradata_size(size));
        }
        return stream;
    }
}
