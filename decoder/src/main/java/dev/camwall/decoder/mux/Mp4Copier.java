package dev.camwall.decoder.mux;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;

import dev.camwall.media.stream.AccessUnit;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.javacpp.BytePointer;

/** Copies units into one MP4 as they come. It blocks on the disk, so keep it off the wall's threads. */
public final class Mp4Copier implements AutoCloseable {
    private final Mp4 file;
    private final AVPacket packet;
    private final SampleTimes times = new SampleTimes();
    private final Deque<AccessUnit> waiting = new ArrayDeque<>();

    /** Throws {@code FfmpegException} with the system's words if the file cannot be written, like the other methods. */
    public Mp4Copier(Path path, Mp4Format format) {
        file = new Mp4(path, format);
        packet = av_packet_alloc();
    }

    /** Borrows the unit. They come in decoding order from a key frame, whose {@code time}, in the track's ticks, is 0. */
    public void add(AccessUnit unit, long time) {
        unit.retain();
        waiting.addLast(unit);
        times.add(time);
        if (waiting.size() >= SampleTimes.LOOK_AHEAD) {
            writeOldest();
        }
    }

    private void writeOldest() {
        try (AccessUnit unit = waiting.removeFirst()) {
            SampleTimes.Sample sample = times.next();
            packet.data(new BytePointer(unit.data())).size(unit.sizeBytes()).flags(unit.isKey() ? AV_PKT_FLAG_KEY : 0);
            file.append(packet, sample.presentation(), sample.decoding());
        }
    }

    /** Without this, the file cannot be played. */
    public void finish() {
        while (!waiting.isEmpty()) {
            writeOldest();
        }
        file.finish();
    }

    @Override
    public void close() {
        waiting.forEach(AccessUnit::close);
        waiting.clear();
        av_packet_free(packet);
        file.close();
    }
}
