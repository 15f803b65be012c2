package dev.camwall.protocol.http;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.WebClient;
import dev.camwall.protocol.http.client.ConfiguredServer;
import dev.camwall.protocol.http.client.GetRequest;
import dev.camwall.protocol.http.client.HttpSession;
import dev.camwall.protocol.http.client.HttpUrl;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Downloads on a network loop for a thread that may wait. */
final class BlockingWebClient implements WebClient {
    private static final int MAX_DOWNLOADS = 16;

    private final ListenerGate listener;
    private final HttpSession session;
    private final Set<BlockingDownload> open = new HashSet<>();
    private boolean closed;

    BlockingWebClient(ConfiguredServer server, StreamListener listener) {
        this.listener = new ListenerGate(listener);
        this.session = new HttpSession(server, this.listener);
    }

    @Override
    public Download get(String url, long firstByte, long endByteExclusive) {
        HttpUrl configured = session.server.url();
        boolean isConfigured = HttpUrl.parse(url).filter(configured::equals).isPresent();
        HttpUrl parsed = isConfigured
                ? configured
                : HttpUrl.parse(HttpUrl.withoutFragment(url))
                        .orElseThrow(() -> new FaultException(
                                Cause.BAD_REPLY, "the playlist names something other than an http or https URL"));
        ByteRange range = new ByteRange(firstByte, endByteExclusive == TO_THE_END ? Long.MAX_VALUE : endByteExclusive);
        return send(new GetRequest(session, parsed, range.header(), isConfigured), range);
    }

    /** For {@link GetRequest#ofApi}. */
    BlockingDownload ask(String url, @Nullable String bearerToken) {
        return send(
                GetRequest.ofApi(session, HttpUrl.parse(url).orElseThrow(), bearerToken),
                new ByteRange(0, Long.MAX_VALUE));
    }

    private BlockingDownload send(GetRequest request, ByteRange range) {
        BlockingDownload download = begin(request, range);
        try {
            download.awaitHead();
        } catch (FaultException failure) {
            download.close();
            throw failure;
        }
        return download;
    }

    /** The lock puts a transfer's start before the session's end, in the loop's queue. */
    private synchronized BlockingDownload begin(GetRequest request, ByteRange range) {
        open.removeIf(BlockingDownload::isClosed);
        if (closed) {
            throw BlockingDownload.closedFault();
        } else if (open.size() == MAX_DOWNLOADS) {
            throw new FaultException(Cause.OVER_LIMIT, "more than " + MAX_DOWNLOADS + " downloads at once");
        }
        BlockingDownload download = new BlockingDownload(session, request, range);
        open.add(download);
        download.start();
        return download;
    }

    @Override
    public synchronized void close() {
        closed = true;
        listener.shut();
        open.forEach(BlockingDownload::close);
        open.clear();
        session.onLoop(session::close);
    }
}
