package dev.camwall.decoder.mux;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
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
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.IntFunction;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;

/** Writes one file. It blocks on the disk, so keep it off the wall's threads. */
public final class Mp4 implements AutoCloseable {
    private static final int USUAL_FRAMES_IN_A_SECOND = 25;

    private final AVFormatContext context = new AVFormatContext(null);
    private final AVIOContext out = new AVIOContext(null);
    private final AVStream stream;
    private final int clockRate;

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

    /**
     * Throws {@link FfmpegException} with the system's words if the file cannot be written.
     *
     * @param timestamps of the units in decoding order, the first of which is a key frame
     * @param units makes each unit, which is closed here
     */
    public static void write(Path file, Mp4Format format, long[] timestamps, IntFunction<AccessUnit> units) {
        AVPacket packet = av_packet_alloc();
        try (Mp4 mp4 = new Mp4(file, format)) {
            SampleTimes times = SampleTimes.of(timestamps, format.track().clockRate() / USUAL_FRAMES_IN_A_SECOND);
            for (int i = 0; i < timestamps.length; i++) {
                try (AccessUnit unit = units.apply(i)) {
                    packet.data(new BytePointer(unit.data()))
                            .size(unit.sizeBytes())
                            .flags(unit.isKey() ? AV_PKT_FLAG_KEY : 0);
                    packet.pts(times.presentation(i)).dts(times.decoding(i)).duration(times.duration(i));
                    mp4.append(packet);
                }
            }
            mp4.finish();
        } finally {
            av_packet_free(packet);
        }
    }

    /** Borrows the packet, whose times are in the track's ticks. */
    void append(AVPacket packet) {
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
