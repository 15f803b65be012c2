package dev.camwall.protocol.rtsp;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.fault.FaultException;
import dev.camwall.protocol.nal.CodecCheck;
import dev.camwall.protocol.nal.NalDepacketizer;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpReceiver;
import dev.camwall.protocol.sdp.VideoFormat;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The video of a session that is set up: its packets in, its pictures and receiver reports out. */
final class VideoReception implements AutoCloseable {
    /** Some cameras hang up after 5 s without a report. */
    private static final long REPORT_NANOS = TimeUnit.SECONDS.toNanos(4);

    private static final Map<String, Codec> CODECS = Map.of("H264", Codec.H264, "H265", Codec.H265, "HEVC", Codec.H265);

    private final Habits habits;
    private final NanoClock clock;
    private final StreamListener listener;
    private final Codec announced;
    private final Track track;
    private final RtpReceiver receiver;
    private final SilenceWatch silence;
    private long lastReportNanos;
    private boolean playing;

    VideoReception(
            VideoFormat format,
            int announcedSource,
            Habits habits,
            NanoClock clock,
            ByteBufAllocator allocator,
            StreamListener listener) {
        this.habits = habits;
        this.clock = clock;
        this.listener = listener;
        announced = Objects.requireNonNull(CODECS.get(format.encoding()));
        track = new Track(habits.actualCodec.getOrDefault(announced, announced), format.clockRate());
        lastReportNanos = clock.nanos();
        silence = new SilenceWatch(habits, lastReportNanos);
        Depacketizer depacketizer = new CodecCheck(
                new NalDepacketizer(track, format.parameterSetHints(), allocator, this::deliver), this::confirm);
        receiver = new RtpReceiver(
                format.payloadType(), format.clockRate(), announcedSource, depacketizer, listener::onPacketsLost);
    }

    /** The first format that can be played; throws if there is none. */
    static VideoFormat choose(List<VideoFormat> formats) {
        for (VideoFormat format : formats) {
            if (CODECS.containsKey(format.encoding()) && !isOutOfOrder(format)) {
                return format;
            }
        }
        if (formats.isEmpty()) {
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "the stream has no video track");
        }
        VideoFormat first = formats.get(0);
        String offer = first.encoding() + (isOutOfOrder(first) ? " out of decoding order" : "");
        throw new FaultException(
                Cause.UNSUPPORTED_CODEC, "the camera sends " + offer + "; set it to plain H.264 or H.265");
    }

    /** The interleaved modes of RFC 6184 and RFC 7798, whose payloads have another layout. */
    private static boolean isOutOfOrder(VideoFormat format) {
        return format.encoding().equals("H264")
                ? "2".equals(format.parameters().get("packetization-mode"))
                : format.parameters().getOrDefault("sprop-max-don-diff", "").matches("[1-9]\\d*");
    }

    /** The listener has been told the track already, so a new connection corrects it. */
    private void confirm(Codec sent) {
        if (sent != track.codec()) {
            habits.actualCodec.put(announced, sent);
            throw new FaultException(Cause.BAD_REPLY, "expected " + track.codec() + " but the camera sends " + sent);
        }
    }

    /** The reply to PLAY or the first picture, whichever comes first, starts the stream. */
    void startPlaying() {
        if (!playing) {
            playing = true;
            silence.onPacket(clock.nanos());
            listener.onPlaying(track);
        }
    }

    boolean isPlaying() {
        return playing;
    }

    void onRtp(ByteBuf bytes, int index, int length, long arrivalNanos) {
        if (receiver.onRtp(bytes, index, length, arrivalNanos)) {
            silence.onPacket(arrivalNanos);
        }
    }

    void onRtcp(ByteBuf bytes, int index, int length, long arrivalNanos) {
        receiver.onRtcp(bytes, index, length, arrivalNanos);
    }

    private void deliver(AccessUnit unit) {
        try {
            startPlaying();
        } catch (RuntimeException failure) {
            unit.close();
            throw failure;
        }
        silence.onPicture(unit.arrivalNanos());
        listener.onAccessUnit(unit);
    }

    /** Sends a report if one is due, and throws if the video has stopped. */
    void tick(Consumer<byte[]> sendRtcp) {
        long now = clock.nanos();
        silence.check(now);
        if (now - lastReportNanos >= REPORT_NANOS) {
            lastReportNanos = now;
            sendRtcp.accept(receiver.report(now));
        }
    }

    @Override
    public void close() {
        receiver.close();
    }
}
