package dev.camwall.decoder.fetch;

import java.nio.ByteBuffer;

/** What a demuxer reads. The reader thread calls, and a call fails with a {@link FaultException}. */
public interface ByteSource extends AutoCloseable {
    /** Waits for at least one byte, and returns how many it put into the buffer, or -1 at the end. */
    int read(ByteBuffer into);

    @Override
    default void close() {}

    /** Bytes that can be read in any order. */
    interface Seekable extends ByteSource {
        long size();

        void seek(long position);
    }

    /** Moves as many as fit, and returns their number. */
    static int move(ByteBuffer from, ByteBuffer into) {
        int count = Math.min(from.remaining(), into.remaining());
        into.put(from.slice(from.position(), count));
        from.position(from.position() + count);
        return count;
    }
}
