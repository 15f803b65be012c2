package dev.camwall.protocol.http.client;

import dev.camwall.media.stream.FaultException;
import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Carries one request over as many connections as it takes, up to the end of its body. Runs on the loop. */
public final class GetCall implements ClientConnection.ReplyListener {
    /** One timer checks every deadline, so a body costs no timer work. */
    private static final long TICK_MILLIS = 250;

    /** The body of a challenge or a redirect is read only to keep its connection, and only within these limits. */
    private static final int MAX_DRAINED_BYTES = 64 << 10;

    private static final long DRAIN_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Takes the successful reply. What one of its calls throws comes back to it as a failure. */
    public interface Receiver {
        void onHead(HttpResponse head, long nanos);

        /** The bytes are valid only during the call. */
        void onBody(ByteBuf bytes, long nanos);

        /** Comes a few times a second during the body, which has no time-out but the receiver's. */
        void onTick(long nanos);

        /** See {@link ClientConnection.ReplyListener#endsAtLength}. */
        boolean endsAtLength(boolean moreHasCome);

        /** Whether a hang-up before the stated length is a failure, and not just the end. */
        boolean needsWholeLength();

        /** Asked after each tick. True ends a body whose stated length was false, where the server does not hang up. */
        default boolean hasEnded() {
            return false;
        }

        void onEnd();

        void onFailure(FaultException failure);
    }

    private enum Phase {
        CONNECTING,
        AWAITING_TURN,
        AWAITING_HEAD,
        DRAINING,
        BODY,
        OVER
    }

    private final HttpSession session;
    private final GetRequest request;
    private final Receiver receiver;
    private Phase phase = Phase.CONNECTING;
    private @Nullable Future<?> timer;
    private @Nullable Future<ClientConnection> connecting;
    private @Nullable ClientConnection connection;
    private long sinceNanos;
    private int drainedBytes;

    public GetCall(HttpSession session, GetRequest request, Receiver receiver) {
        this.session = session;
        this.request = request;
        this.receiver = receiver;
    }

    public void start() {
        session.onStarted(this);
        timer = session.loop.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
        connect(true);
    }

    private void connect(boolean mayReuse) {
        closeConnection();
        phase = Phase.CONNECTING;
        guarded(() -> {
            request.login().ifPresent(HttpLogin::requireUnlocked);
            Future<ClientConnection> attempt = session.connectionTo(request.url(), mayReuse);
            connecting = attempt;
            var unused = attempt.addListener(done -> guarded(() -> onConnected(attempt)));
        });
    }

    private void onConnected(Future<ClientConnection> attempt) {
        connection = attempt.getNow();
        if (phase == Phase.OVER) {
            closeConnection();
        } else if (connection == null) {
            fail(
                    session.server.isHostOf(request.url())
                            ? attempt.cause()
                            : HttpFaults.elsewhere(request.url(), attempt.cause()));
        } else {
            phase = Phase.AWAITING_TURN;
            sendIfAllowed(connection);
        }
    }

    private void sendIfAllowed(ClientConnection open) {
        if (request.login().map(login -> login.maySend(request.url())).orElse(true)) {
            phase = Phase.AWAITING_HEAD;
            sinceNanos = session.nanos();
            open.send(request.compose(), this);
        }
    }

    void tick() {
        ClientConnection current = connection;
        if (current != null) {
            guarded(() -> tick(current, session.nanos()));
        }
    }

    private void tick(ClientConnection current, long now) {
        if (phase == Phase.BODY) {
            receiver.onTick(now);
            if (receiver.hasEnded()) {
                closeConnection();
                onEnd();
            }
        } else if (phase == Phase.AWAITING_TURN && current.isOpen()) {
            sendIfAllowed(current);
        } else if (phase == Phase.AWAITING_TURN || (phase == Phase.DRAINING && now - sinceNanos >= DRAIN_NANOS)) {
            connect(false);
        } else if (phase == Phase.AWAITING_HEAD
                && now - sinceNanos >= TimeUnit.SECONDS.toNanos(request.replySeconds())) {
            session.stopReusingConnections();
            onFailure(HttpFaults.noReply(request.url(), request.replySeconds()));
        }
    }

    @Override
    public void onHead(HttpResponse head) {
        long waited = session.nanos() - sinceNanos;
        sinceNanos += waited;
        drainedBytes = 0;
        guarded(() -> {
            if (request.isAnsweredBy(head)) {
                session.onAnswered(waited);
                phase = Phase.BODY;
                receiver.onHead(head, sinceNanos);
            } else if (connection != null && connection.isKeptAlive()) {
                phase = Phase.DRAINING;
            } else {
                connect(true);
            }
        });
    }

    @Override
    public void onBody(ByteBuf bytes) {
        if (phase == Phase.BODY && bytes.isReadable()) {
            guarded(() -> receiver.onBody(bytes, session.nanos()));
        } else if (phase == Phase.DRAINING) {
            drainedBytes += bytes.readableBytes();
            if (drainedBytes > MAX_DRAINED_BYTES) {
                connect(true);
            }
        }
    }

    @Override
    public boolean endsAtLength(boolean moreHasCome) {
        return phase != Phase.BODY || receiver.endsAtLength(moreHasCome);
    }

    @Override
    public boolean needsWholeLength() {
        return phase != Phase.BODY || receiver.needsWholeLength();
    }

    @Override
    public void onEnd() {
        if (connection != null) {
            session.giveBack(connection);
            connection = null;
        }
        if (phase == Phase.DRAINING) {
            connect(true);
        } else {
            guarded(receiver::onEnd);
            cancel();
        }
    }

    /** A server may give up an idle connection at any moment, even as a request is on its way. */
    @Override
    public void onFailure(FaultException failure) {
        if (phase == Phase.DRAINING || (phase == Phase.AWAITING_HEAD && connection != null && connection.isUsed())) {
            connect(false);
        } else {
            fail(failure);
        }
    }

    /** While it is off, the server is held back by TCP. */
    public void setReading(boolean reading) {
        if (connection != null) {
            connection.setReading(reading);
        }
    }

    private void guarded(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException failure) {
            fail(failure);
        }
    }

    private void fail(Throwable failure) {
        FaultException fault = HttpFaults.of(failure);
        if (phase != Phase.OVER) {
            cancel();
            receiver.onFailure(fault);
        }
    }

    /** The receiver hears nothing more. */
    public void cancel() {
        phase = Phase.OVER;
        session.onOver(this);
        closeConnection();
        if (timer != null) {
            timer.cancel(false);
        }
        if (connecting != null) {
            connecting.cancel(false);
        }
    }

    private void closeConnection() {
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }
}
