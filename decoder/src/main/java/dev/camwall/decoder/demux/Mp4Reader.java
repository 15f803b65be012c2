package dev.camwall.decoder.demux;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;

import dev.camwall.decoder.container.AvioPipe;
import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.container.InBandHeaders;
import dev.camwall.decoder.container.PictureRoles;
import dev.camwall.decoder.container.VideoStream;
import dev.camwall.decoder.fetch.FileBytes;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.pace.ContainerTimeline;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.jspecify.annotations.Nullable;

/** The units of a local MP4, from any position and at the caller's pace. Only the thread that made it calls. */
public final class Mp4Reader implements AutoCloseable {
    private final AvioPipe pipe = new AvioPipe(() -> false);
    private final Demuxer demuxer;
    private @Nullable InBandHeaders headers;

    /** It starts at the key frame at or before the position. Throws a {@code FaultException}, like {@link #next}. */
    public Mp4Reader(Path file, Duration position) {
        Ffmpeg.load();
        try {
            demuxer = new Demuxer(pipe, new Container(new FileBytes(file, bytes -> {}), "mov"));
        } catch (RuntimeException failed) {
            pipe.close();
            throw failed;
        }
        demuxer.seek(position);
    }

    /** Null at the end; otherwise the caller closes it. Its timestamp is its position in the file. */
    public @Nullable AccessUnit next() {
        AVPacket packet = Ffmpeg.check(av_packet_alloc(), "allocating a packet");
        AccessUnit unit = null;
        try {
            if (demuxer.read(packet)) {
                unit = unitOf(packet);
            }
            return unit;
        } finally {
            if (unit == null) {
                av_packet_free(packet);
            }
        }
    }

    private AccessUnit unitOf(AVPacket packet) {
        VideoStream video = demuxer.video();
        headers = headers != null ? headers : new InBandHeaders(video);
        if (!headers.convert(packet)) {
            throw new FaultException(Cause.BAD_REPLY, "the file is damaged");
        }
        ByteBuffer data = packet.data().capacity(packet.size()).asByteBuffer();
        return new AccessUnit(
                new Track(video.codec(), ContainerTimeline.CLOCK_RATE),
                PictureRoles.of(video.codec(), (packet.flags() & AV_PKT_FLAG_KEY) != 0, data),
                video.ticks(packet.pts()),
                0,
                false,
                data,
                () -> av_packet_free(packet));
    }

    @Override
    public void close() {
        if (headers != null) {
            headers.close();
        }
        demuxer.close();
        pipe.close();
    }
}
