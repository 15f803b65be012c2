package dev.camwall.decoder.container;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_ALL;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avformat.AVFMTCTX_NOHEADER;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_stream_get_parser;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale;

import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.pace.ContainerTimeline;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.jspecify.annotations.Nullable;

/** The one stream of a container that is played. It is valid while its demuxer is open. */
public record VideoStream(AVStream stream, Codec codec) {
    /** Takes the largest picture that can be decoded and discards the other streams. Null if video may yet appear. */
    static @Nullable VideoStream choose(AVFormatContext context) {
        List<AVStream> all = IntStream.range(0, context.nb_streams())
                .mapToObj(context::streams)
                .toList();
        List<AVStream> videos = all.stream()
                .filter(stream -> stream.codecpar().codec_type() == AVMEDIA_TYPE_VIDEO)
                .filter(stream -> (stream.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0)
                .toList();
        if (videos.isEmpty()) {
            if ((context.ctx_flags() & AVFMTCTX_NOHEADER) == 0) {
                throw noVideo();
            }
            return null;
        }
        VideoStream best = videos.stream()
                .flatMap(stream ->
                        CodecIds.codec(stream.codecpar().codec_id())
                                .map(codec -> new VideoStream(stream, codec))
                                .stream())
                .max(Comparator.comparingLong(VideoStream::pixels))
                .orElseThrow(() -> new FaultException(
                        Cause.UNSUPPORTED_CODEC,
                        avcodec_get_name(videos.get(0).codecpar().codec_id()).getString()));
        all.stream()
                .filter(other -> other.index() != best.stream.index())
                .forEach(other -> other.discard(AVDISCARD_ALL));
        return best;
    }

    public static FaultException noVideo() {
        return new FaultException(Cause.UNSUPPORTED_CODEC, "there is no video in it");
    }

    /** A stream may change as it plays. */
    void checkLimits() {
        if (pixels() > Codec.MAX_PICTURE_PIXELS) {
            throw new FaultException(
                    Cause.OVER_LIMIT, "a picture of more than " + Codec.MAX_PICTURE_PIXELS + " pixels");
        }
        if (stream.codecpar().codec_id() != CodecIds.of(codec)) {
            throw codecChanged();
        }
    }

    public static FaultException codecChanged() {
        return new FaultException(Cause.DISCONNECTED, "the codec changed");
    }

    /** From the stream's own unit of time to the timeline's. */
    public long ticks(long time) {
        AVRational unit = stream.time_base();
        return time == AV_NOPTS_VALUE
                ? ContainerTimeline.UNKNOWN
                : av_rescale(time, (long) unit.num() * ContainerTimeline.CLOCK_RATE, unit.den());
    }

    /** By the container, or by the pictures' own headers. It is 0 if neither has said. */
    private long pixels() {
        AVCodecParserContext parser = av_stream_get_parser(stream);
        long parsed = parser == null ? 0 : (long) parser.width() * parser.height();
        return Math.max(
                parsed, (long) stream.codecpar().width() * stream.codecpar().height());
    }
}
