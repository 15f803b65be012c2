package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.fetch.ArrivalLog;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer.Timing;
import dev.camwall.media.base.NanoClock;
import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** A transport or program stream that comes in RTP packets. */
final class RtpOrigin implements Origin {
    private final DemuxInput.Rtp input;
    private final ArrivalLog arrivals;
    private final StreamTiming timing;
    private final ReadTimeout timeout;

    RtpOrigin(DemuxInput.Rtp input, ReadTimeout timeout, NanoClock clock) {
        this.input = input;
        this.timeout = timeout;
        arrivals = new ArrivalLog(input.pipe(), clock);
        timing = new StreamTiming(arrivals, false);
    }

    @Override
    public Container open() {
        // Sound or padding may go on after the video has stopped.
        timeout.followPace();
        return new Container(arrivals, input.format());
    }

    @Override
    public Pacing pacing(Demuxer demuxer) {
        return Pacing.CONTINUOUS;
    }

    /** A program stream has no counters by which the demuxer could tell. */
    @Override
    public boolean mayBeDamaged(AVPacket packet) {
        return input.pipe().hasGapAfter(packet.pos());
    }

    @Override
    public Timing timing(Demuxer demuxer, AVPacket packet, long decodeNanos) {
        return timing.of(demuxer, packet, decodeNanos);
    }
}
