package dev.camwall.decoder.hls;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.fetch.DownloadBody;
import dev.camwall.decoder.hls.Segment.Resource;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.WebClient;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Downloads playlists, keys and segments, and tries each once more if it fails. The reader thread calls. */
final class Fetcher {
    private static final long RETRY_PAUSE_NANOS = 250_000_000;
    private static final int MAX_KEY_BYTES = 1 << 10;

    /** A refused login is not among them, since each try counts towards a lock-out. */
    private static final Set<Cause> PASSING = EnumSet.of(
            Cause.UNKNOWN_HOST,
            Cause.NO_ANSWER,
            Cause.REFUSED,
            Cause.DISCONNECTED,
            Cause.NO_SUCH_STREAM,
            Cause.DEVICE_FULL,
            Cause.BAD_REPLY);

    private final WebClient client;
    private final LivePlaylist.Clocks clocks;

    Fetcher(WebClient client, LivePlaylist.Clocks clocks) {
        this.client = client;
        this.clocks = clocks;
    }

    DownloadBody get(String url) {
        return new DownloadBody(client.get(url, 0, WebClient.TO_THE_END));
    }

    <T> T withRetry(Supplier<T> fetch) {
        try {
            return fetch.get();
        } catch (FaultException failed) {
            pauseAfter(failed);
            return fetch.get();
        }
    }

    private void pauseAfter(FaultException failed) {
        if (!PASSING.contains(failed.fault().cause())) {
            throw failed;
        }
        clocks.sleepUntil().accept(clocks.steady().nanos() + RETRY_PAUSE_NANOS);
    }

    /** Asks for it and reads none of it. */
    void touch(String base, Resource resource) {
        String url = Playlist.webAddress(base, resource.reference());
        withRetry(() -> client.get(url, resource.firstByte(), resource.endByte()))
                .close();
    }

    /** Its plain bytes. The caller closes them. */
    ByteSource open(String base, Resource resource) {
        ByteSource bytes = new ResumingBody(Playlist.webAddress(base, resource.reference()), resource);
        Segment.Key key = resource.key();
        if (key == null) {
            return bytes;
        }
        // A sender that starts again may put a new key under the old address, so none is kept.
        String keyUrl = Playlist.webAddress(base, key.reference());
        byte[] secret = withRetry(() -> get(keyUrl).bytes("a key", MAX_KEY_BYTES));
        return new DecryptedSegment(bytes, secret, HexFormat.of().parseHex(key.iv()));
    }

    /** Opens at the first read. A download that breaks off goes on from the byte that it had reached. */
    private final class ResumingBody implements ByteSource {
        private final String url;
        private final long endByte;
        private long position;
        private boolean retried;
        private WebClient.@Nullable Download download;

        ResumingBody(String url, Resource resource) {
            this.url = url;
            this.position = resource.firstByte();
            this.endByte = resource.endByte();
        }

        @Override
        public int read(ByteBuffer into) {
            try {
                if (download == null) {
                    download = client.get(url, position, endByte);
                }
                int count = download.read(into);
                position += Math.max(0, count);
                return count;
            } catch (FaultException failed) {
                close();
                if (retried) {
                    throw failed;
                }
                retried = true;
                pauseAfter(failed);
                return read(into);
            }
        }

        @Override
        public void close() {
            if (download != null) {
                download.close();
                download = null;
            }
        }
    }
}
