package dev.camwall.protocol.http.client;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.protocol.http.client.PostClient.Answer;
import io.netty.util.concurrent.Future;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Calls a device's web API with its login, one request at a time, under the lock-out guard. It follows no redirect. Any
 * thread.
 */
public final class DeviceApiClient {
    private static final int MAX_BODY_BYTES = 4 << 20;
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final long TURN_MILLIS = 100;

    /** Long enough for the requests of one search to share a connection and a challenge. */
    private static final long IDLE_MILLIS = 2000;

    private record Request(String method, HttpUrl url, String xml, boolean optional) {}

    private final HttpSession session;
    private final Executor thread;
    private CompletableFuture<?> last = completedFuture(null);

    /** These two are the loop's. */
    private @Nullable HttpLogin login;

    private @Nullable Future<?> idleTimer;

    /** Futures complete on {@code thread}, and fail with a {@code FaultException}. */
    public DeviceApiClient(ConfiguredServer server, Executor thread) {
        this.thread = thread;
        this.session = new HttpSession(server, HttpSession.UNHEARD);
    }

    public CompletableFuture<Answer> get(String target) {
        return enqueue(new Request("GET", urlOf(target), "", false));
    }

    /** For what a good login may be forbidden. Empty unless the device gives it. */
    public CompletableFuture<Optional<Answer>> getIfOffered(String target) {
        return enqueue(new Request("GET", urlOf(target), "", true))
                .thenApply(answer -> Optional.of(answer).filter(given -> given.status() == 200));
    }

    /** The document is in ASCII. */
    public CompletableFuture<Answer> post(String target, String xml) {
        return enqueue(new Request("POST", urlOf(target), xml, false));
    }

    private HttpUrl urlOf(String target) {
        return HttpUrl.parse(session.server.url().reveal().replaceFirst("/*(\\?.*)?$", "") + target)
                .orElseThrow();
    }

    /** If the device does not answer, the requests that are waiting fail too, which spares each its own time-out. */
    private synchronized CompletableFuture<Answer> enqueue(Request request) {
        CompletableFuture<?> before = last.isDone() ? completedFuture(null) : last;
        CompletableFuture<Answer> answer = before.thenComposeAsync(free -> send(request), session.loop)
                .whenCompleteAsync((whole, failure) -> rest(failure != null), session.loop);
        last = answer;
        return answer.whenCompleteAsync((whole, failure) -> {}, thread);
    }

    private CompletableFuture<Answer> send(Request request) {
        if (idleTimer != null) {
            idleTimer.cancel(false);
        }
        if (login == null) {
            session.server.guardAt(request.url.port()).allowForOtherUsers();
            login = new HttpLogin(session.server, request.url.port(), () -> {});
        }
        HttpLogin current = login;
        current.requireUnlocked();
        if (!current.maySend(request.url)) {
            return completedFuture(request)
                    .thenComposeAsync(
                            this::send,
                            CompletableFuture.delayedExecutor(TURN_MILLIS, TimeUnit.MILLISECONDS, session.loop));
        }
        RequestHead head = new RequestHead(request.method, request.url)
                .add("Authorization", current.authorize(request.method, request.url));
        if (!request.xml.isEmpty()) {
            head.add("Content-Type", "application/xml").add("Content-Length", String.valueOf(request.xml.length()));
        }
        PostCall call = new PostCall(session, request.url, head.text() + request.xml, MAX_BODY_BYTES, PATIENCE);
        call.start();
        return call.answer.thenCompose(answer -> {
            if (answer.status() == 401) {
                current.onUnauthorized(answer.challenges());
                return send(request);
            } else if (answer.status() == 403 && !request.optional) {
                current.onForbidden();
            }
            current.onStatus(answer.status());
            return completedFuture(answer);
        });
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
        session.closeIdleConnections();
        if (login != null) {
            login.close();
            login = null;
        }
    }
}
