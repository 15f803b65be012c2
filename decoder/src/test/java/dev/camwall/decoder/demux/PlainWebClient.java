package dev.camwall.decoder.demux;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.WebClient;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URL;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.time.Instant;

/** Opens whatever URL it is given, local files included, so that only the source's own guard stands in the way. */
final class PlainWebClient implements WebClient {
    @Override
    public Download get(String url, long firstByte, long endByteExclusive) {
        try {
            URLConnection connection = new URL(url).openConnection(Proxy.NO_PROXY);
            if (endByteExclusive != TO_THE_END) {
                connection.setRequestProperty("Range", "bytes=" + firstByte + "-" + (endByteExclusive - 1));
            }
            InputStream body = connection.getInputStream();
            return new Reply(
                    connection.getURL().toString(),
                    Instant.ofEpochMilli(connection.getDate()),
                    connection.getContentLengthLong() >= 0,
                    body);
        } catch (IOException failed) {
            throw new FaultException(Cause.NO_SUCH_STREAM, "not found");
        }
    }

    private record Reply(String url, Instant date, boolean isFile, InputStream body) implements Download {
        @Override
        public int read(ByteBuffer into) {
            try {
                byte[] part = new byte[into.remaining()];
                int count = body.read(part);
                into.put(part, 0, Math.max(0, count));
                return count;
            } catch (IOException failed) {
                throw new FaultException(Cause.DISCONNECTED, "cut off");
            }
        }

        @Override
        public void close() {
            try {
                body.close();
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
        }
    }

    @Override
    public void close() {}
}
