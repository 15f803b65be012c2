package dev.camwall.decoder.container;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.av_find_input_format;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.fetch.HlsFetcher;
import dev.camwall.decoder.ffmpeg.AvOptions;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** Reads the packets of one container's video. The reader thread calls. */
public final class Demuxer implements AutoCloseable {
    static final int MAX_FRAME_BYTES = 16 << 20;

    private static final int PROBE_BYTES = 1 << 20;

    private final AvioPipes pipes;
    private final AVFormatContext context;
    private final List<String> formatNames;
    private @Nullable VideoStream video;

    public Demuxer(AvioPipes pipes, Container container) {
        this.pipes = pipes;
        AVIOContext pipe = pipes.open(container);
        context = Ffmpeg.check(avformat_alloc_context(), "allocating a demuxer");
        AvioCallbacks.confine(context.pb(pipe).probesize(PROBE_BYTES));
        HlsFetcher hls = container.hls();
        Map<String, String> settings = new HashMap<>(hls == null ? Map.of() : HlsFetcher.OPTIONS);
        settings.put("format_whitelist", container.formats());
        settings.put("protocol_whitelist", "none");
        // A list of formats is no format's name, and leaves the choice to the content.
        String known = hls != null ? "hls" : container.formats();
        AVInputFormat format = known.contains(",") ? null : av_find_input_format(known);
        int result = AvOptions.with(
                settings, options -> avformat_open_input(context, hls == null ? "" : hls.name(), format, options));
        if (result < 0) {
            // FFmpeg has freed the context.
            pipes.rethrow();
            throw known.contains(",") || hls != null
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

    /** Known once a packet has been read. */
    public VideoStream video() {
        return Objects.requireNonNull(video);
    }

    /** Fills the empty packet, or returns false at the end. */
    public boolean read(AVPacket packet) {
        while (true) {
            int result = av_read_frame(context, packet);
            pipes.rethrow();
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
                pipes.onPicture();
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
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "this MP4 cannot be played while it downloads");
        }
        if (context.pb().eof_reached() != 0 && !isFormat("hls")) {
            return false;
        }
        throw new FaultException(Cause.BAD_REPLY, "the stream cannot be read: " + Ffmpeg.describe(error));
    }

    @Override
    public void close() {
        avformat_close_input(context);
    }
}
