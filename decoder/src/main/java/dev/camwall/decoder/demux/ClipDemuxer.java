package dev.camwall.decoder.demux;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;

import dev.camwall.decoder.container.AvioPipe;
import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.container.InBandHeaders;
import dev.camwall.decoder.container.PictureRoles;
import dev.camwall.decoder.container.VideoStream;
import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.pace.ContainerTimeline;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.jspecify.annotations.Nullable;

/** Reads the pictures of a recording, as fast as they come. One thread makes, reads and closes it. */
public final class ClipDemuxer implements AutoCloseable {
    /**
     * One picture, at the container's own times. Whoever has it closes it.
     *
     * @param unit its timestamp and arrival are zero
     * @param headers differs between pictures that need other parameter sets
     */
    public record Sample(AccessUnit unit, Duration presented, Duration decoded, int headers) implements AutoCloseable {
        @Override
        public void close() {
            unit.close();
        }
    }

    private final AvioPipe pipe = new AvioPipe(() -> false);
    private final Demuxer demuxer;
    private @Nullable InBandHeaders inBand;
    private boolean metDamage;

    /** For MP4. Takes ownership. A source that fails is the way to stop a read. */
    public ClipDemuxer(ByteSource bytes) {
        this(new Container(bytes, "mov"));
    }

    ClipDemuxer(Container container) {
        try {
            Ffmpeg.load();
            demuxer = new Demuxer(pipe, container);
        } catch (RuntimeException failed) {
            pipe.close();
            throw failed;
        }
    }

    /** To the key frame at or before the position, in a file. */
    public void seek(Duration position) {
        demuxer.seek(position);
    }

    /** Whether it has passed over a damaged picture. */
    public boolean hasMetDamage() {
        return metDamage;
    }

    /** Null at the end. After a damaged picture it goes on at the next key frame. */
    public @Nullable Sample next() {
        boolean afterLoss = false;
        while (true) {
            AVPacket packet = Ffmpeg.check(av_packet_alloc(), "allocating a packet");
            Sample sample = null;
            try {
                if (!demuxer.read(packet)) {
                    return null;
                }
                if (inBand == null) {
                    inBand = new InBandHeaders(demuxer.video());
                }
                boolean key = (packet.flags() & AV_PKT_FLAG_KEY) != 0;
                if ((key || !afterLoss) && (packet.flags() & AV_PKT_FLAG_CORRUPT) == 0 && inBand.convert(packet)) {
                    sample = sampleOf(packet, key, afterLoss, inBand.headersHash());
                    return sample;
                }
                afterLoss = true;
                metDamage = true;
            } finally {
                if (sample == null) {
                    av_packet_free(packet);
                }
            }
        }
    }

    private Sample sampleOf(AVPacket packet, boolean key, boolean afterLoss, int headers) {
        VideoStream video = demuxer.video();
        ByteBuffer data = packet.data().capacity(packet.size()).asByteBuffer();
        AccessUnit unit = new AccessUnit(
                new Track(video.codec(), ContainerTimeline.CLOCK_RATE),
                PictureRoles.of(video.codec(), key, data),
                0,
                0,
                afterLoss,
                data,
                () -> av_packet_free(packet));
        long decoded = video.ticks(packet.dts());
        long presented = video.ticks(packet.pts());
        return new Sample(unit, timeOf(presented, decoded), timeOf(decoded, presented), headers);
    }

    private static Duration timeOf(long ticks, long otherwise) {
        return Duration.ofNanos(ContainerTimeline.toNanos(ticks == ContainerTimeline.UNKNOWN ? otherwise : ticks));
    }

    @Override
    public void close() {
        try (pipe;
                demuxer) {
            if (inBand != null) {
                inBand.close();
            }
        }
    }
}
