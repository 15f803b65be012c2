package dev.camwall.decoder.container;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BACKWARD;
import static org.bytedeco.ffmpeg.global.avformat.av_find_input_format;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_seek_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.ffmpeg.AvOptions;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.pace.ContainerTimeline;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVIndexEntry;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** Reads the packets of one container's video. The reader thread calls. */
public final class Demuxer implements AutoCloseable {
    static final int MAX_FRAME_BYTES = 16 << 20;

    private static final int PROBE_BYTES = 1 << 20;

    private final AvioPipe pipe;
    private final AVFormatContext context;
    private final List<String> formatNames;
    private @Nullable VideoStream video;

    public Demuxer(AvioPipe pipe, Container container) {
        this.pipe = pipe;
        AVIOContext input = pipe.open(container.bytes());
        context = Ffmpeg.check(avformat_alloc_context(), "allocating a demuxer");
        AvioCallbacks.confine(context.pb(input).probesize(PROBE_BYTES));
        Map<String, String> settings = Map.of("format_whitelist", container.formats(), "protocol_whitelist", "none");
        // A list of formats is no format's name, and leaves the choice to the content.
        String known = container.formats();
        AVInputFormat format = known.contains(",") ? null : av_find_input_format(known);
        int result = AvOptions.with(settings, options -> avformat_open_input(context, "", format, options));
        if (result < 0) {
            // FFmpeg has freed the context.
            pipe.rethrow();
            throw known.contains(",")
                    ? new FaultException(Cause.UNSUPPORTED_CODEC, "not a video or an image in a known format")
                    : new FaultException(Cause.DISCONNECTED, "the stream ended before any video");
        }
        formatNames = List.of(context.iformat().name().getString().split(","));
        if (isFormat("mpeg")) {
            // A program stream gives a time only to the first picture in each of its packets.
            context.flags(context.flags() | AVFormatContext.AVFMT_FLAG_GENPTS);
        }
        // Only a look at the pictures gives the others their decoding times or their size. It would delay a stream.
        if (container.bytes() instanceof ByteSource.Seekable && !isFormat("mov") && !isFormat("mpegts")) {
            avformat_find_stream_info(context, (PointerPointer<?>) null);
        }
    }

    public boolean isFormat(String name) {
        return formatNames.contains(name);
    }

    /** Whether the header tells of a recording. A live MP4 has a duration too, that of its first fragment. */
    public boolean hasKnownEnd() {
        return isFormat("mov") ? video().stream().nb_frames() > 0 : context.duration() > 0;
    }

    /** How much later than the packet its fragment's last picture was taken. It is 0 in all formats but MP4. */
    public long nanosToFragmentEnd(AVPacket packet) {
        if (!isFormat("mov")) {
            return 0;
        }
        // The demuxer indexes a whole fragment before it gives the first picture.
        AVStream stream = video().stream();
        AVIndexEntry last = avformat_index_get_entry(stream, avformat_index_get_entries_count(stream) - 1);
        return last == null || packet.dts() == AV_NOPTS_VALUE
                ? 0
                : Math.max(0, ContainerTimeline.toNanos(video().ticks(last.timestamp() - packet.dts())));
    }

    /** To the key frame at or before the position, in a file. Where it cannot, reading goes on from where it was. */
    public void seek(Duration position) {
        av_seek_frame(context, -1, position.toNanos() / 1000, AVSEEK_FLAG_BACKWARD);
    }

    /** Known once a packet has been read. */
    public VideoStream video() {
        return Objects.requireNonNull(video);
    }

    /** Fills the empty packet, or returns false at the end. */
    public boolean read(AVPacket packet) {
        while (true) {
            int result = av_read_frame(context, packet);
            pipe.rethrow();
            if (result == AVERROR_EAGAIN()) {
                continue;
            }
            if (result < 0) {
                return endsWith(result);
            }
            if (video == null) {
                video = VideoStream.choose(context);
            }
            if (video != null && packet.stream_index() == video.stream().index() && packet.size() > 0) {
                if (packet.size() > MAX_FRAME_BYTES) {
                    throw FaultException.overLimit("a frame", MAX_FRAME_BYTES);
                }
                video.checkLimits();
                pipe.onPicture();
                return true;
            }
            av_packet_unref(packet);
        }
    }

    /** A file that is cut short plays as far as it goes. */
    private boolean endsWith(int error) {
        if (error == AVERROR_EOF() || context.pb().seekable() != 0) {
            return false;
        }
        if (video == null && isFormat("mov")) {
            // Its index follows its pictures, which only a finished file's can.
            throw FaultException.recording();
        }
        if (context.pb().eof_reached() != 0) {
            return false;
        }
        throw new FaultException(Cause.BAD_REPLY, "the stream cannot be read: " + Ffmpeg.describe(error));
    }

    @Override
    public void close() {
        avformat_close_input(context);
    }
}
