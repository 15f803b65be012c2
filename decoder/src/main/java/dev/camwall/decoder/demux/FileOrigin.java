package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A local file. Java reads it, so FFmpeg never sees a name that it could take for a pattern or a URL. */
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
        // Opening a named pipe could wait for ever.
        if (!Files.isRegularFile(path)) {
            throw new FaultException(Cause.NO_SUCH_STREAM, Files.exists(path) ? "not a plain file" : "no such file");
        }
        return new Container(new FileBytes(attempt(() -> FileChannel.open(path))), FORMATS, null);
    }

    @Override
    public Pacing pacing(Demuxer demuxer) {
        return Pacing.FILE;
    }

    private interface FileCall<T> {
        T call() throws IOException;
    }

    private static <T> T attempt(FileCall<T> call) {
        try {
            return call.call();
        } catch (IOException failed) {
            throw new FaultException(Cause.NO_SUCH_STREAM, "the file cannot be read");
        }
    }

    private final class FileBytes implements ByteSource.Seekable {
        private final FileChannel channel;

        FileBytes(FileChannel channel) {
            this.channel = channel;
        }

        @Override
        public int read(ByteBuffer into) {
            int count = attempt(() -> channel.read(into));
            listener.onBytes(Math.max(0, count));
            return count;
        }

        @Override
        public long size() {
            return attempt(channel::size);
        }

        @Override
        public void seek(long position) {
            attempt(() -> channel.position(position));
        }

        @Override
        public void close() {
            attempt(() -> {
                channel.close();
                return channel;
            });
        }
    }
}
