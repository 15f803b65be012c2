package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.hls.LivePlaylist;
import dev.camwall.decoder.hls.SegmentStream;
import dev.camwall.decoder.hls.SegmentTimes;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer.Timing;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.Transit;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.jspecify.annotations.Nullable;

/** The segments of a live playlist. Each open goes on where the last one ended. */
final class HlsOrigin implements Origin {
    private final LivePlaylist playlist;
    private final ReadTimeout timeout;
    private final NanoClock clock;
    private @Nullable SegmentStream stream;
    private @Nullable SegmentTimes segment;
    private long segmentDecodeNanos;

    HlsOrigin(LivePlaylist playlist, ReadTimeout timeout, NanoClock clock) {
        this.playlist = playlist;
        this.timeout = timeout;
        this.clock = clock;
    }

    @Override
    public Container open() {
        allowForSegment();
        stream = playlist.open();
        segment = null;
        allowForSegment();
        return new Container(stream, WebOrigin.FORMATS);
    }

    private void allowForSegment() {
        timeout.allow(playlist.patienceNanos(), "no new segment");
    }

    @Override
    public Pacing pacing(Demuxer demuxer) {
        return Pacing.SEGMENTS;
    }

    @Override
    public Timing timing(Demuxer demuxer, AVPacket packet, long decodeNanos) {
        SegmentTimes times = packet.pos() < 0 && segment != null
                ? segment
                : Objects.requireNonNull(stream).timesAt(packet.pos());
        if (!times.equals(segment)) {
            segment = times;
            segmentDecodeNanos = decodeNanos;
            // The target duration may have changed.
            allowForSegment();
        }
        long now = clock.nanos();
        // A picture that is here has been taken, whatever length the playlist gave its segment.
        long into = Math.min(decodeNanos - segmentDecodeNanos, now - times.takenNanos());
        return new Timing(
                times.dueNanos() + into,
                Transit.ofSegment(
                        now, now - times.takenNanos() - into, times.inherentNanos(), times.senderDelayNanos()));
    }
}
