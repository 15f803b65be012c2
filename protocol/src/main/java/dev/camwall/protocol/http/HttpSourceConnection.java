package dev.camwall.protocol.http;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.SilenceWatch;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.http.client.ConfiguredServer;
import dev.camwall.protocol.http.client.GetCall;
import dev.camwall.protocol.http.client.GetRequest;
import dev.camwall.protocol.http.client.HttpFaults;
import dev.camwall.protocol.http.client.HttpSession;
import dev.camwall.protocol.mjpeg.PictureAssembler;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.util.concurrent.Future;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One open of a source: a stream, a series of still pictures, or the hand-over to other media. */
final class HttpSourceConnection implements StreamSource.Connection, PictureReply.Outcome {
    private static final long CLOSE_LIMIT_MILLIS = 900;

    /** A camera may serve a picture's file just as it writes it anew. */
    private static final int MAX_BROKEN_STILLS = 3;

    private final ListenerGate listener;
    private final HttpSession session;
    private final Duration interval;
    private final SilenceWatch.Patience patience;
    private final DemuxHandover otherMedia;
    private final PictureAssembler pictures;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private @Nullable Future<?> nextPoll;
    private volatile StreamSource.@Nullable Connection handedOver;
    private long polledNanos;
    private int brokenStills;

    HttpSourceConnection(
            ConfiguredServer server,
            Duration interval,
            SilenceWatch.Patience patience,
            DemuxHandover otherMedia,
            StreamListener listener) {
        this.listener = new ListenerGate(listener);
        this.session = new HttpSession(server, this.listener);
        this.interval = interval;
        this.patience = patience;
        this.otherMedia = otherMedia;
        this.pictures = new PictureAssembler(PooledByteBufAllocator.DEFAULT, this.listener);
    }

    /** Any thread, like {@link #close}. All else runs on the session's loop. */
    void start() {
        if (!session.onLoop(otherMedia.isExpected() ? this::handOver : this::poll)) {
            listener.onFault(FaultException.shuttingDown().fault());
        }
    }

    private void poll() {
        polledNanos = session.nanos();
        GetRequest request = new GetRequest(session, session.server.url(), null, false);
        new GetCall(session, request, new PictureReply(request, pictures, patience, this)).start();
    }

    @Override
    public void onStill(boolean whole) {
        brokenStills = whole ? 0 : brokenStills + 1;
        if (pictures.count() == 0 || brokenStills == MAX_BROKEN_STILLS) {
            throw new FaultException(Cause.BAD_REPLY, "the reply holds no whole picture");
        }
        long leftNanos = interval.toNanos() - (session.nanos() - polledNanos);
        nextPoll = session.loop.schedule(this::poll, Math.max(0, leftNanos), TimeUnit.NANOSECONDS);
    }

    @Override
    public void onOtherMedia() {
        if (pictures.count() > 0) {
            throw new FaultException(Cause.BAD_REPLY, "the reply is no longer a picture");
        }
        release();
        handOver();
    }

    private void handOver() {
        try {
            handedOver = otherMedia.open(listener);
        } catch (RuntimeException failure) {
            onFailure(HttpFaults.of(failure));
        }
    }

    @Override
    public void onFailure(FaultException failure) {
        release();
        listener.onFault(failure.fault());
    }

    @Override
    public CompletableFuture<Void> close() {
        listener.shut();
        if (!session.onLoop(this::leave)) {
            closeHandedOver();
        }
        // The limit holds even if the loop stops before it gets to this.
        return closed.copy().completeOnTimeout(null, CLOSE_LIMIT_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void leave() {
        release();
        closeHandedOver();
    }

    private void closeHandedOver() {
        if (handedOver == null) {
            closed.complete(null);
        } else {
            var unused = handedOver.close().whenComplete((nothing, failure) -> closed.complete(null));
        }
    }

    private void release() {
        if (nextPoll != null) {
            nextPoll.cancel(false);
        }
        session.close();
        pictures.close();
    }
}
