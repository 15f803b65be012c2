package dev.camwall.protocol.http;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.WebClient;
import dev.camwall.protocol.http.client.GetCall;
import dev.camwall.protocol.http.client.GetRequest;
import dev.camwall.protocol.http.client.HttpLogin;
import dev.camwall.protocol.http.client.HttpSession;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One body, on its way from the loop to the thread that reads it. The lock is held only to copy. */
final class BlockingDownload implements WebClient.Download, GetCall.Receiver {
    /** The socket is not read while this much is waiting, and is again once half of it is gone. */
    private static final int FULL_BYTES = 256 << 10;

    private static final long NETWORK_CHECK_MILLIS = 500;

    private final HttpSession session;
    private final GetRequest request;
    private final ByteRange range;
    private final GetCall call;

    /** On the heap, so a download that is never closed leaks nothing. */
    private final ByteBuf waiting = Unpooled.buffer();

    private String url = "";
    private @Nullable Instant date;
    private int status;
    private boolean isFile;
    private boolean mayBeStream;
    private boolean endsByHangUp;
    private boolean mayBeEmpty;
    private long position;
    private long heardNanos;
    private boolean paused;
    private boolean ended;
    private boolean closed;
    private @Nullable FaultException failure;

    BlockingDownload(HttpSession session, GetRequest request, ByteRange range) {
        this.session = session;
        this.request = request;
        this.range = range;
        this.call = new GetCall(session, request, this);
    }

    static FaultException closedFault() {
        return new FaultException(Cause.DISCONNECTED, "the download was closed");
    }

    void start() {
        session.onLoop(call::start);
    }

    synchronized void awaitHead() {
        await(() -> !url.isEmpty());
    }

    synchronized int status() {
        return status;
    }

    @Override
    public synchronized String url() {
        return url;
    }

    @Override
    public synchronized @Nullable Instant date() {
        return date;
    }

    @Override
    public synchronized boolean isFile() {
        return isFile;
    }

    @Override
    public synchronized int read(ByteBuffer into) {
        await(() -> waiting.isReadable() || ended);
        if (!waiting.isReadable()) {
            return -1;
        }
        int count = Math.min(into.remaining(), waiting.readableBytes());
        into.put(waiting.nioBuffer(waiting.readerIndex(), count));
        waiting.skipBytes(count).discardSomeReadBytes();
        if (paused && waiting.readableBytes() < FULL_BYTES / 2) {
            paused = false;
            heardNanos = session.nanos();
            session.onLoop(this::followPause);
        }
        return count;
    }

    /** What came before a failure is still read. */
    private synchronized void await(BooleanSupplier ready) {
        while (closed || !ready.getAsBoolean()) {
            if (closed) {
                throw closedFault();
            } else if (failure != null) {
                throw failure;
            } else if (session.loop.isShuttingDown()) {
                throw FaultException.shuttingDown();
            }
            try {
                wait(NETWORK_CHECK_MILLIS);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                close();
            }
        }
    }

    private synchronized void followPause() {
        call.setReading(!paused);
    }

    synchronized boolean isClosed() {
        return closed;
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            notifyAll();
            session.onLoop(call::cancel);
        }
    }

    @Override
    public synchronized void onHead(HttpResponse head, long nanos) {
        status = head.status().code();
        request.login().filter(login -> status < 400 || status == 416).ifPresent(HttpLogin::onServed);
        position = range.startOf(head);
        ended = position >= range.end();
        date = ReplyHeaders.dateOf(head);
        isFile = ReplyHeaders.isFile(head);
        mayBeStream = request.isConfigured()
                && !isFile
                && !request.url().namesPlaylist()
                && !ReplyHeaders.typeOf(head).contains("mpegurl");
        boolean isBinary =
                ReplyHeaders.announcesStream(head) || ReplyHeaders.typeOf(head).contains("octet-stream");
        endsByHangUp = !HttpUtil.isKeepAlive(head) && isBinary;
        mayBeEmpty = HttpUtil.isKeepAlive(head) && !isBinary;
        url = request.url().reveal();
        heardNanos = nanos;
        notifyAll();
    }

    @Override
    public synchronized void onBody(ByteBuf bytes, long nanos) {
        if (ended) {
            call.cancel();
            return;
        }
        int count = bytes.readableBytes();
        int from = (int) Math.min(count, Math.max(0, range.first() - position));
        int to = (int) Math.min(count, range.end() - position);
        waiting.writeBytes(bytes, bytes.readerIndex() + from, to - from);
        position += to;
        heardNanos = nanos;
        ended = position == range.end();
        if (waiting.readableBytes() >= FULL_BYTES) {
            paused = true;
            followPause();
        }
        notifyAll();
    }

    @Override
    public synchronized void onTick(long nanos) {
        if (!paused && nanos - heardNanos >= Step.WAKE_NANOS) {
            throw new FaultException(Cause.NO_ANSWER, "no data for " + Step.WAKE_SECONDS + " s");
        }
    }

    @Override
    public synchronized boolean endsAtLength(boolean moreHasCome) {
        return !mayBeStream || (!endsByHangUp && !moreHasCome && (position > 0 || mayBeEmpty));
    }

    @Override
    public boolean needsWholeLength() {
        return true;
    }

    @Override
    public synchronized void onEnd() {
        ended = true;
        notifyAll();
    }

    @Override
    public synchronized void onFailure(FaultException cause) {
        failure = cause;
        notifyAll();
    }
}
