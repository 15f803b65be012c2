package dev.camwall.decoder.fetch;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntConsumer;

/** A local file. Java reads it, so FFmpeg never sees a name that it could take for a pattern or a URL. */
public final class FileBytes implements ByteSource.Seekable {
    private final FileChannel channel;
    private final IntConsumer onRead;

    /** {@code onRead} hears how many bytes each read brought. */
    public FileBytes(Path path, IntConsumer onRead) {
        requirePlainFile(path);
        this.channel = attempt(() -> FileChannel.open(path));
        this.onRead = onRead;
    }

    /** Opening a named pipe could wait for ever. */
    public static void requirePlainFile(Path path) {
        if (!Files.isRegularFile(path)) {
            throw new FaultException(Cause.NO_SUCH_STREAM, Files.exists(path) ? "not a plain file" : "no such file");
        }
    }

    @Override
    public int read(ByteBuffer into) {
        int count = attempt(() -> channel.read(into));
        onRead.accept(Math.max(0, count));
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
}
