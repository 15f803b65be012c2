package dev.camwall.media.stream;

import java.nio.ByteBuffer;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Downloads for a demuxer, so that a playlist and its segments get the login, trust and limits of any other request,
 * and can name nothing but HTTP and HTTPS. One thread reads; the calls block it, and fail with a {@link FaultException}.
 */
public interface WebClient extends AutoCloseable {
    /** For a range that runs to the end. */
    long TO_THE_END = -1;

    /** The body of a successful reply. */
    interface Download extends AutoCloseable {
        /** Where it came from, after redirects. */
        String url();

        /** The server's time when it replied, if it told. */
        @Nullable
        Instant date();

        /** Whether the server describes it as a stored file. */
        boolean isFile();

        /** Waits for at least one byte, and returns how many it put into the buffer, or -1 at the end. */
        int read(ByteBuffer into);

        @Override
        void close();
    }

    /** Returns once the reply's headers have come. Several downloads may be open at once. */
    Download get(String url, long firstByte, long endByteExclusive);

    /** Any thread. It ends every download, and fails the call that is waiting and all later ones. */
    @Override
    void close();
}
