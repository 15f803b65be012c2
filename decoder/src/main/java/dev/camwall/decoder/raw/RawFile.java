package dev.camwall.decoder.raw;

import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Pictures one after the other, with no header. It is read and not mapped, as a mapped file that shrinks is a crash. */
public final class RawFile implements RawPictures {
    private final Path path;
    private final RawLayout layout;
    private final long pictures;
    private final FileChannel channel;

    RawFile(Path path, RawLayout layout) {
        this.path = path;
        this.layout = layout;
        pictures = countPictures(path, layout);
        try {
            channel = FileChannel.open(path);
        } catch (IOException failed) {
            throw unreadable();
        }
    }

    /** Throws {@link FaultException} if the file is not a whole number of them. */
    public static long countPictures(Path path, RawLayout layout) {
        // Opening a named pipe could wait for ever.
        if (!Files.isRegularFile(path)) {
            throw new FaultException(
                    StreamFault.Cause.NO_SUCH_STREAM, Files.exists(path) ? "not a plain file" : "no such file");
        }
        long bytes = path.toFile().length();
        int each = layout.frameBytes();
        if (bytes == 0 || bytes % each != 0) {
            throw new FaultException(
                    StreamFault.Cause.WRONG_SIZE,
                    "the file has " + bytes + " bytes, and a picture of " + layout + " has " + each + "; that makes "
                            + bytes / each + " whole, and " + bytes % each + " bytes over");
        }
        return bytes / each;
    }

    @Override
    public void fill(long number, ByteBuffer into) {
        long start = number % pictures * layout.frameBytes();
        try {
            while (into.hasRemaining()) {
                if (channel.read(into, start + into.position()) < 0) {
                    countPictures(path, layout);
                    throw new FaultException(StreamFault.Cause.DISCONNECTED, "the file has become shorter");
                }
            }
        } catch (IOException failed) {
            throw unreadable();
        }
    }

    private static FaultException unreadable() {
        return new FaultException(StreamFault.Cause.NO_SUCH_STREAM, "the file cannot be read");
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failed) {
            throw unreadable();
        }
    }
}
