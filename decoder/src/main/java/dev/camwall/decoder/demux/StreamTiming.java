package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.fetch.ArrivalLog;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer.Timing;
import dev.camwall.media.stream.Transit;
import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** When each picture of one unbroken container came, and how much its format holds it back. The reader thread calls. */
final class StreamTiming {
    private static final long SECOND = 1_000_000_000;

    /** The wall allows no sender more than this for gathering a fragment. */
    private static final long LONGEST_FRAGMENT_NANOS = 10 * SECOND;

    /** A cluster does not state its length. This is the most that FFmpeg gathers. */
    private static final long CLUSTER_NANOS = SECOND;

    /** MPEG-TS marks no picture's end, so a demuxer gives each when this many more have begun. */
    private static final int TS_PICTURES_BEHIND = 2;

    /** Any picture may be this old, so a shorter wait needs no allowance. */
    private static final long NEGLIGIBLE_NANOS = SECOND / 2;

    private final ArrivalLog arrivals;
    private final boolean wholePictures;
    private boolean started;
    private long videoBytes;
    private long lastEndNanos;
    private long lastDecodeNanos;
    private long lastStepNanos;
    private long lastGatheredNanos;
    private long fragmentNanos;
    private long previousFragmentNanos;

    /** @param wholePictures whether the protocol hides a picture's bytes until it has them all, as FFmpeg's RTMP does */
    StreamTiming(ArrivalLog arrivals, boolean wholePictures) {
        this.arrivals = arrivals;
        this.wholePictures = wholePictures;
    }

    Timing of(Demuxer demuxer, AVPacket packet, long decodeNanos) {
        long first = packet.pos() < 0 ? arrivals.position() - packet.size() : packet.pos();
        long last = first + packet.size() - 1;
        long firstByte = arrivals.nanosAt(first);
        long lastByte = arrivals.nanosAt(last);
        videoBytes += packet.size();
        long transfer =
                wholePictures && started ? lastByte - lastEndNanos : transferNanos(first, last, lastByte - firstByte);
        long gathered = Math.min(demuxer.nanosToFragmentEnd(packet), LONGEST_FRAGMENT_NANOS);
        long step = started ? decodeNanos - lastDecodeNanos : 0;
        long inherent = inherentNanos(demuxer, gathered, step);
        // A link that delivers in bursts of several pictures pauses inside them. A sender pauses between them.
        boolean queued = started && lastByte - firstByte > 2 * Math.max(step, firstByte - lastEndNanos);
        started = true;
        lastEndNanos = lastByte;
        lastDecodeNanos = decodeNanos;
        return new Timing(decodeNanos, Transit.ofContainer(firstByte, transfer, gathered, inherent, queued));
    }

    /** How long the link took over the picture at those positions, whose first and last bytes came that far apart. */
    private long transferNanos(long first, long last, long spanNanos) {
        // The span leaves out the first read's bytes. But where the sender held back the last few, they show no speed.
        double atItsSpeed = (double) (last - first) * arrivals.nanosPerByte(first, last);
        double own = Math.max((double) spanNanos, Math.min(atItsSpeed, 1.5 * (double) spanNanos));
        // The link also carries sound and the container's own bytes, and each picture is charged its share of them.
        return Math.round(own * (double) last / (double) videoBytes);
    }

    private long inherentNanos(Demuxer demuxer, long gatheredNanos, long stepNanos) {
        if (gatheredNanos > lastGatheredNanos || lastGatheredNanos == 0) {
            previousFragmentNanos = fragmentNanos;
            fragmentNanos = gatheredNanos;
        }
        lastGatheredNanos = gatheredNanos;
        // One long step is a gap, and no frame rate.
        long usualStep = Math.min(stepNanos, lastStepNanos);
        lastStepNanos = stepNanos;
        if (demuxer.isFormat("mov")) {
            return Math.max(fragmentNanos, previousFragmentNanos) + Pacing.FRAGMENTS.holdNanos();
        } else if (demuxer.isFormat("matroska")) {
            return CLUSTER_NANOS + Pacing.FRAGMENTS.holdNanos();
        }
        long behind = demuxer.isFormat("flv") || demuxer.isFormat("live_flv") ? 0 : TS_PICTURES_BEHIND * usualStep;
        return behind < NEGLIGIBLE_NANOS ? 0 : behind;
    }
}
