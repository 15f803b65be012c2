package dev.camwall.decoder.raw;

import dev.camwall.decoder.fetch.FileBytes;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Pictures one after the other, with no header. It is read and not mapped, as a mapped file that shrinks is a crash. */
public final class RawFile implements RawPictures {
    private final Path path;
    private final RawLayout layout;
    private final long pictures;
    private final FileBytes file;

    RawFile(Path path, RawLayout layout) {
        this.path = path;
        this.layout = layout;
        pictures = countPictures(path, layout);
        file = new FileBytes(path, count -> {});
    }

    /** Throws {@link FaultException} if the file is not a whole number of them. */
    public static long countPictures(Path path, RawLayout layout) {
        FileBytes.requirePlainFile(path);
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
        file.seek(number % pictures * layout.frameBytes());
        while (into.hasRemaining()) {
            if (file.read(into) < 0) {
                countPictures(path, layout);
                throw new FaultException(StreamFault.Cause.DISCONNECTED, "the file has become shorter");
            }
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
