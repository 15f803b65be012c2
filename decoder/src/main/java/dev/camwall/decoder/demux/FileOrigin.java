package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.fetch.FileBytes;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer.Timing;
import dev.camwall.media.stream.StreamListener;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** A local file, which is played in a loop. */
final class FileOrigin implements Origin {
    /** None of these is a list of other files. */
    private static final String FORMATS =
            "mov,matroska,mpegts,flv,live_flv,avi,asf,mpeg,ivf,obu,h264,hevc,m4v,mpegvideo,mjpeg,jpeg_pipe,png_pipe";

    private final Path path;
    private final StreamListener listener;

    FileOrigin(Path path, StreamListener listener) {
        this.path = path;
        this.listener = listener;
    }

    @Override
    public Container open() {
        return new Container(new FileBytes(path, listener::onBytes), FORMATS);
    }

    @Override
    public Pacing pacing(Demuxer demuxer) {
        return Pacing.FILE;
    }

    @Override
    public Timing timing(Demuxer demuxer, AVPacket packet, long decodeNanos) {
        return new Timing(decodeNanos, null);
    }
}
