package dev.camwall.protocol.http.client;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.util.concurrent.Future;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One POST, from its connection to the end of its reply. Runs on the loop. */
final class PostCall implements ClientConnection.ReplyListener {
    private static final long HELD_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    final CompletableFuture<PostClient.Answer> answer;

    private final HttpSession session;
    private final HttpUrl url;
    private final String request;
    private final Duration patience;
    private final WholeReply whole;
    private @Nullable ClientConnection connection;
    private @Nullable Future<?> deadline;
    private long sentNanos;
    private boolean answered;

    PostCall(HttpSession session, HttpUrl url, String request, int maxBodyBytes, Duration patience) {
        this.session = session;
        this.url = url;
        this.request = request;
        this.whole = new WholeReply(maxBodyBytes, patience.toSeconds());
        this.answer = whole.answer;
        this.patience = patience;
    }

    void start() {
        connect(true);
    }

    private void connect(boolean mayReuse) {
        Future<ClientConnection> attempt = session.connectionTo(url, mayReuse);
        var unused = attempt.addListener(done -> {
            connection = attempt.getNow();
            if (connection == null) {
                onFailure(HttpFaults.of(attempt.cause()));
            } else {
                session.onStep(Step.DESCRIBE);
                deadline = session.loop.schedule(this::onSilence, patience.toMillis(), TimeUnit.MILLISECONDS);
                sentNanos = session.loop.ticker().nanoTime();
                connection.send(request, this);
            }
        });
    }

    private void onSilence() {
        if (connection != null && connection.isUsed()) {
            session.stopReusingConnections();
        }
        release();
        answer.completeExceptionally(HttpFaults.noReply(url, patience.toSeconds()));
    }

    @Override
    public void onHead(HttpResponse reply) {
        answered = true;
        whole.onHead(reply, sentNanos);
    }

    @Override
    public void onBody(ByteBuf bytes) {
        whole.onBody(bytes, sentNanos);
    }

    @Override
    public void onEnd() {
        session.giveBack(Objects.requireNonNull(connection));
        connection = null;
        release();
        whole.onEnd();
    }

    /** A server may give up an idle connection at any moment, even as a request is on its way. */
    @Override
    public void onFailure(FaultException failure) {
        boolean wasIdle = !answered && connection != null && connection.isUsed() && !wasHeld();
        release();
        if (wasIdle) {
            connect(false);
        } else {
            answer.completeExceptionally(failure);
        }
    }

    /** Then the server has read the request, and would take its login for a replay if it came again. */
    private boolean wasHeld() {
        return session.loop.ticker().nanoTime() - sentNanos > HELD_NANOS;
    }

    private void release() {
        if (deadline != null) {
            deadline.cancel(false);
        }
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }
}
