package dev.camwall.protocol.transport;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.SilenceWatch;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.payload.PayloadFormats;
import dev.camwall.protocol.rtp.CaptureClock;
import dev.camwall.protocol.rtp.DatingDepacketizer;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpReceiver;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.srtp.MasterKey;
import dev.camwall.protocol.srtp.SrtpReceiver;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one track of a session that is set up: its packets in, its units and receiver reports out. */
public final class TrackReceiver implements AutoCloseable {
    /** Some cameras hang up after 5 s without a report. */
    private static final long REPORT_NANOS = TimeUnit.SECONDS.toNanos(4);

    /** What earlier connections have learned about the track. They may run on different threads. */
    public static final class History {
        private final SilenceWatch.Patience patience = new SilenceWatch.Patience();

        /** What the camera really sent, by what its SDP said. */
        private final Map<Codec, Codec> actualCodec = new ConcurrentHashMap<>();
    }

    private final History history;
    private final NanoClock clock;
    private final StreamListener listener;
    private final Codec announced;
    private final Track track;
    private final RtpReceiver receiver;
    private final @Nullable SrtpReceiver srtp;
    private final SilenceWatch silence;
    private final boolean live;
    private long lastReportNanos;
    private long playingSinceNanos;
    private boolean playing;
    private boolean hadPacket;

    /** {@code recorded} is null for live video. A recording may rest, so its silence is for its reader to judge. */
    public TrackReceiver(
            TrackFormat format,
            int announcedSource,
            History history,
            NanoClock clock,
            ByteBufAllocator allocator,
            StreamListener listener,
            @Nullable CaptureClock recorded) {
        live = recorded == null;
        this.history = history;
        this.clock = clock;
        this.listener = listener;
        announced = PayloadFormats.codec(format);
        track = PayloadFormats.track(history.actualCodec.getOrDefault(announced, announced), format);
        srtp = MasterKey.of(format.protection())
                .map(key -> new SrtpReceiver(key, !format.protection().secureProfile()))
                .orElse(null);
        lastReportNanos = clock.nanos();
        silence = new SilenceWatch(history.patience, true, lastReportNanos);
        Depacketizer depacketizer = PayloadFormats.open(track, format, allocator, this::deliver, this::confirm);
        if (recorded != null) {
            depacketizer = new DatingDepacketizer(depacketizer, recorded, format.clockRate());
        }
        receiver = new RtpReceiver(
                format.payloadType(), format.clockRate(), announcedSource, depacketizer, listener::onPacketsLost);
    }

    /** The listener has been told the track already, so a new connection corrects it. */
    private void confirm(Codec sent) {
        if (sent != track.codec()) {
            history.actualCodec.put(announced, sent);
            throw Detour.otherCodec(track.codec(), sent);
        }
    }

    /** The reply to PLAY or the first picture, whichever comes first, starts the stream. */
    public void startPlaying() {
        if (!playing) {
            playing = true;
            playingSinceNanos = clock.nanos();
            silence.onPacket(playingSinceNanos);
            if (!hadPacket) {
                listener.onStep(Step.FIRST_PACKET);
            }
            listener.onPlaying(track);
        }
    }

    public boolean isPlaying() {
        return playing;
    }

    public boolean hadPacket() {
        return hadPacket;
    }

    long nanosWithoutFirstPacket() {
        return playing && !hadPacket ? clock.nanos() - playingSinceNanos : 0;
    }

    /** Whether the RTP header at the index is that of the packet which is due. */
    public boolean isNextPacket(ByteBuf bytes, int index) {
        return receiver.isNext(bytes, index);
    }

    /** Borrows the bytes. Returns whether they were a new packet of the video. */
    boolean onRtp(ByteBuf bytes, int index, int length, long arrivalNanos) {
        if (srtp == null) {
            return onPlainRtp(bytes, index, length, arrivalNanos);
        }
        ByteBuf plain = srtp.open(bytes, index, length);
        return onPlainRtp(plain, 0, plain.readableBytes(), arrivalNanos);
    }

    private boolean onPlainRtp(ByteBuf bytes, int index, int length, long arrivalNanos) {
        if (!receiver.onRtp(bytes, index, length, arrivalNanos)) {
            return false;
        }
        silence.onPacket(arrivalNanos);
        if (!hadPacket) {
            hadPacket = true;
            listener.onStep(Step.FIRST_PICTURE);
        }
        return true;
    }

    void onRtcp(ByteBuf bytes, int index, int length, long arrivalNanos) {
        // A sender's report only serves our own, so SRTCP is not worth decrypting.
        if (srtp == null) {
            receiver.onRtcp(bytes, index, length, arrivalNanos);
        }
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
    public void tick(Consumer<byte[]> sendRtcp) {
        long now = clock.nanos();
        if (live) {
            silence.check(now);
        }
        if (now - lastReportNanos >= REPORT_NANOS) {
            lastReportNanos = now;
            sendRtcp.accept(report());
        }
    }

    byte[] report() {
        return receiver.report(clock.nanos());
    }

    @Override
    public void close() {
        receiver.close();
    }
}
