package dev.camwall.protocol.http.client;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.protocol.http.client.PostClient.Answer;
import io.netty.util.concurrent.Future;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Queues the requests of all of a device's cameras, which its web API takes one at a time. It follows no redirect. Any
 * thread.
 */
public final class DeviceApiClient {
    private static final int MAX_BODY_BYTES = 4 << 20;

    /** Long enough for the requests of one search to share a connection and a challenge. */
    private static final long IDLE_MILLIS = 2000;

    private final HttpSession session;
    private final Executor thread;
    private CompletableFuture<?> last = completedFuture(null);

    /** These two are the loop's. */
    private boolean resting = true;

    private @Nullable Future<?> idleTimer;

    /** Futures complete on {@code thread}, and fail with a {@code FaultException}. */
    public DeviceApiClient(ConfiguredServer server, Executor thread) {
        this.thread = thread;
        this.session = new HttpSession(server, HttpSession.UNHEARD);
    }

    public CompletableFuture<Answer> get(String target) {
        return enqueue(GetRequest.ofDevice(session, urlOf(target), "", false));
    }

    /** For what a good login may be forbidden. Empty unless the device gives it. */
    public CompletableFuture<Optional<Answer>> getIfOffered(String target) {
        return enqueue(GetRequest.ofDevice(session, urlOf(target), "", true))
                .thenApply(answer -> Optional.of(answer).filter(given -> given.status() == 200));
    }

    /** The document is in ASCII. */
    public CompletableFuture<Answer> post(String target, String xml) {
        return enqueue(GetRequest.ofDevice(session, urlOf(target), xml, false));
    }

    private HttpUrl urlOf(String target) {
        return HttpUrl.parse(session.server.url().reveal().replaceFirst("/*(\\?.*)?$", "") + target)
                .orElseThrow();
    }

    /** If the device does not answer, the requests that are waiting fail too, which spares each its own time-out. */
    private synchronized CompletableFuture<Answer> enqueue(GetRequest request) {
        CompletableFuture<?> before = last.isDone() ? completedFuture(null) : last;
        CompletableFuture<Answer> answer = before.thenComposeAsync(free -> send(request), session.loop)
                .whenCompleteAsync((whole, failure) -> rest(failure != null), session.loop);
        last = answer;
        return answer.whenCompleteAsync((whole, failure) -> {}, thread);
    }

    private CompletableFuture<Answer> send(GetRequest request) {
        if (idleTimer != null) {
            idleTimer.cancel(false);
        }
        if (resting) {
            resting = false;
            session.server.guardAt(request.url().port()).allowForOtherUsers();
        }
        WholeReply reply = new WholeReply(MAX_BODY_BYTES, request.replySeconds());
        new GetCall(session, request, reply).start();
        return reply.answer;
    }

    private void rest(boolean failed) {
        if (idleTimer != null) {
            idleTimer.cancel(false);
        }
        if (failed) {
            forget();
        } else {
            idleTimer = session.loop.schedule(this::forget, IDLE_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void forget() {
        session.rest();
        resting = true;
    }
}
