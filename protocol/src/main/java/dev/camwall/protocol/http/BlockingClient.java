package dev.camwall.protocol.http;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.WebClient;
import java.util.HashSet;
import java.util.Set;

/** Downloads on a network loop for a thread that may wait. */
final class BlockingClient implements WebClient {
    private static final int MAX_DOWNLOADS = 16;

    private final ListenerGate listener;
    private final Session session;
    private final Set<Transfer> open = new HashSet<>();
    private boolean closed;

    BlockingClient(Site site, StreamListener listener) {
        this.listener = new ListenerGate(listener);
        this.session = new Session(site, this.listener);
    }

    @Override
    public Download get(String url, long firstByte, long endByteExclusive) {
        HttpUrl configured = session.site.url();
        boolean isConfigured = HttpUrl.parse(url).filter(configured::equals).isPresent();
        HttpUrl parsed = isConfigured
                ? configured
                : HttpUrl.parse(HttpUrl.withoutFragment(url))
                        .orElseThrow(() -> new FaultException(
                                Cause.BAD_REPLY, "the playlist names something other than an http or https URL"));
        ByteRange range = new ByteRange(firstByte, endByteExclusive == TO_THE_END ? Long.MAX_VALUE : endByteExclusive);
        Transfer transfer = begin(new Request(session, parsed, range.header(), isConfigured), range);
        try {
            transfer.awaitHead();
        } catch (FaultException failure) {
            transfer.close();
            throw failure;
        }
        return transfer;
    }

    /** The lock puts a transfer's start before the session's end, in the loop's queue. */
    private synchronized Transfer begin(Request request, ByteRange range) {
        open.removeIf(Transfer::isClosed);
        if (closed) {
            throw Transfer.closedFault();
        } else if (open.size() == MAX_DOWNLOADS) {
            throw new FaultException(Cause.OVER_LIMIT, "more than " + MAX_DOWNLOADS + " downloads at once");
        }
        Transfer transfer = new Transfer(session, request, range);
        open.add(transfer);
        transfer.start();
        return transfer;
    }

    @Override
    public synchronized void close() {
        closed = true;
        listener.shut();
        open.forEach(Transfer::close);
        open.clear();
        session.onLoop(session::close);
    }
}
