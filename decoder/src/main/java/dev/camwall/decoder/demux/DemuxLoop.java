package dev.camwall.decoder.demux;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_clone;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;

import dev.camwall.decoder.container.AvioPipe;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.container.InBandHeaders;
import dev.camwall.decoder.container.PictureRoles;
import dev.camwall.decoder.container.VideoStream;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.pace.ContainerTimeline;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.jspecify.annotations.Nullable;

/** The reader thread's work: from an origin's packets to pictures in the playout. */
final class DemuxLoop {
    /** FFmpeg indexes every frame of a live MP4 and forgets none, so it is opened afresh every few hours. */
    private static final int PICTURES_BEFORE_RENEWAL = 500_000;

    private record Playing(Codec codec, Pacing pacing, PlayoutBuffer playout) {}

    private final Origin origin;
    private final StreamListener listener;
    private final ReadTimeout timeout;
    private final NanoClock clock;
    private final BiFunction<Track, Pacing, PlayoutBuffer> onPlaying;
    private final ContainerTimeline timeline = new ContainerTimeline();
    private @Nullable Playing playing;
    private boolean afterLoss;
    private long lastReadNanos;

    DemuxLoop(
            Origin origin,
            StreamListener listener,
            ReadTimeout timeout,
            NanoClock clock,
            BiFunction<Track, Pacing, PlayoutBuffer> onPlaying) {
        this.origin = origin;
        this.listener = listener;
        this.timeout = timeout;
        this.clock = clock;
        this.onPlaying = onPlaying;
    }

    /** Returns when the input has ended and its last picture has been handed on. */
    void run(BooleanSupplier stopped) throws InterruptedException {
        AVPacket packet = Ffmpeg.check(av_packet_alloc(), "allocating a packet");
        try {
            boolean again = true;
            while (again) {
                try (AvioPipe pipe = new AvioPipe(stopped);
                        Demuxer demuxer = new Demuxer(pipe, origin.open())) {
                    again = play(demuxer, packet);
                }
                timeline.restart();
            }
        } finally {
            av_packet_free(packet);
        }
        timeout.rest();
        Objects.requireNonNull(playing).playout.drain();
    }

    /** Returns whether the origin is to be opened again. */
    private boolean play(Demuxer demuxer, AVPacket packet) throws InterruptedException {
        if (!demuxer.read(packet)) {
            throw origin instanceof RelayOrigin
                    ? new FaultException(Cause.DISCONNECTED, "the stream ended before any video")
                    : VideoStream.noVideo();
        }
        VideoStream video = demuxer.video();
        Playing now = begin(demuxer);
        boolean renews = now.pacing != Pacing.FILE && demuxer.isFormat("mov");
        // Segments arrive whole or not at all, though many restart the counters by which MPEG-TS shows loss.
        int damaged = now.pacing == Pacing.SEGMENTS ? 0 : AV_PKT_FLAG_CORRUPT;
        long pictures = 0;
        try (InBandHeaders inBand = new InBandHeaders(video)) {
            do {
                if (renews && pictures > PICTURES_BEFORE_RENEWAL && (packet.flags() & AV_PKT_FLAG_KEY) != 0) {
                    av_packet_unref(packet);
                    return true;
                }
                if (origin.mayBeDamaged(packet)) {
                    afterLoss = true;
                } else if ((packet.flags() & damaged) == 0 && inBand.convert(packet)) {
                    offer(now, demuxer, packet);
                    pictures++;
                } else {
                    afterLoss = true;
                    listener.onPacketsLost(1);
                }
                av_packet_unref(packet);
            } while (demuxer.read(packet));
        }
        if (pictures == 0) {
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "all of its pictures are damaged");
        }
        // A playlist's container ends only at a break, after which no picture may refer to an earlier one.
        afterLoss |= now.pacing == Pacing.SEGMENTS;
        return now.pacing == Pacing.FILE || now.pacing == Pacing.SEGMENTS;
    }

    private Playing begin(Demuxer demuxer) {
        Codec codec = demuxer.video().codec();
        Pacing pacing = origin.pacing(demuxer);
        if (playing == null) {
            playing =
                    new Playing(codec, pacing, onPlaying.apply(new Track(codec, ContainerTimeline.CLOCK_RATE), pacing));
            lastReadNanos = clock.nanos();
        } else if (codec != playing.codec) {
            throw VideoStream.codecChanged();
        }
        return playing;
    }

    private void offer(Playing to, Demuxer demuxer, AVPacket packet) throws InterruptedException {
        VideoStream video = demuxer.video();
        long now = clock.nanos();
        long waited = to.pacing == Pacing.CONTINUOUS ? ContainerTimeline.toTicks(now - lastReadNanos) : 0;
        lastReadNanos = now;
        boolean key = (packet.flags() & AV_PKT_FLAG_KEY) != 0;
        ContainerTimeline.Times times = timeline.place(
                video.ticks(packet.pts()), video.ticks(packet.dts()), video.ticks(packet.duration()), key, waited);
        PlayoutBuffer.Timing timing = origin.timing(demuxer, packet, times.decodeNanos());
        // The clone shares the packet's data.
        AVPacket kept = Ffmpeg.check(av_packet_clone(packet), "keeping a frame");
        ByteBuffer data = kept.data().capacity(kept.size()).asByteBuffer();
        timeout.rest();
        to.playout.add(new PlayoutBuffer.Waiting(
                kept,
                data,
                PictureRoles.of(video.codec(), key, data),
                times.presentation(),
                timing,
                afterLoss || times.jumped()));
        timeout.resume();
        afterLoss = false;
    }
}
