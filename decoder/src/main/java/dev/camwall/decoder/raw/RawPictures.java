package dev.camwall.decoder.raw;

import dev.camwall.media.stream.FaultException;
import java.nio.ByteBuffer;

/** Raw pictures without end. The reader thread calls, and each call may throw a {@link FaultException}. */
interface RawPictures extends AutoCloseable {
    /** The buffer has room for exactly one picture. */
    void fill(long number, ByteBuffer into);

    @Override
    default void close() {}
}
