package dev.camwall.protocol.http.client;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Tls;
import dev.camwall.protocol.net.Transcript;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.Promise;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the requests of one open, or of one web client, have in common: idle connections, logins and cookies. One
 * request at a time awaits its reply, though several bodies may be under way. It runs on its loop.
 */
public final class HttpSession {
    private static final int MAX_IDLE_CONNECTIONS = 4;
    private static final int MAX_LOGINS = 8;
    private static final int AWAKE_REPLY_SECONDS = 5;

    /** Nobody follows the steps and the bytes. */
    public static final StreamListener UNHEARD = new StreamListener() {
        @Override
        public void onAccessUnit(AccessUnit unit) {
            unit.close();
        }

        @Override
        public void onFault(StreamFault fault) {}
    };

    public final ConfiguredServer server;
    public final EventLoop loop;
    final StreamListener listener;
    final CookieJar cookies = new CookieJar();

    private final Map<String, HttpLogin> logins = new HashMap<>();
    private final Deque<ClientConnection> idle = new ArrayDeque<>();
    private final Set<GetCall> calls = new HashSet<>();
    private boolean reusesConnections = true;
    private @Nullable Step step;
    private long replySeconds = Step.WAKE_SECONDS;

    public HttpSession(ConfiguredServer server, StreamListener listener) {
        this.server = server;
        this.loop = server.network().loops().next();
        this.listener = listener;
    }

    /** Any thread. Returns false if the network has closed. */
    public boolean onLoop(Runnable task) {
        return Network.tryExecute(loop, task);
    }

    public long nanos() {
        return server.network().clock().nanos();
    }

    /** Only the way to the first body is told, and not that of every later picture or segment. */
    void onStep(Step next) {
        if (step != next && step != Step.FIRST_PACKET) {
            step = next;
            listener.onStep(next);
        }
    }

    /** Once a server has shown that it is awake and prompt, its silence is soon noticed. */
    void onAnswered(long waitedNanos) {
        long thrice = TimeUnit.NANOSECONDS.toSeconds(3 * waitedNanos);
        replySeconds = Math.max(AWAKE_REPLY_SECONDS, Math.min(thrice, Step.WAKE_SECONDS));
    }

    long replySeconds() {
        return replySeconds;
    }

    void onLine(String direction, Supplier<String> line) {
        listener.onExchange(() -> direction + Transcript.mask(line.get()));
    }

    HttpLogin loginAt(HttpUrl url) {
        if (logins.size() == MAX_LOGINS && !logins.containsKey(url.origin())) {
            throw new FaultException(Cause.OVER_LIMIT, "requests to more than " + MAX_LOGINS + " ports of the camera");
        }
        return logins.computeIfAbsent(url.origin(), origin -> new HttpLogin(server, url.port(), this::wake));
    }

    private void wake() {
        onLoop(() -> List.copyOf(calls).forEach(GetCall::tick));
    }

    /** An idle connection, or a new one. The future fails with a {@code FaultException}, and may be cancelled. */
    Future<ClientConnection> connectionTo(HttpUrl url, boolean mayBeUsed) {
        idle.removeIf(connection -> !connection.isOpen());
        for (ClientConnection connection : idle) {
            if (mayBeUsed && connection.serves(url)) {
                idle.remove(connection);
                return loop.newSucceededFuture(connection);
            }
        }
        Promise<ClientConnection> result = loop.newPromise();
        Consumer<Channel> finish = channel -> result.setSuccess(new ClientConnection(channel, url, listener));
        Consumer<Channel> secure = channel -> {
            onStep(Step.TLS);
            follow(Tls.secure(channel, url.host(), url.port(), server.trustFor(url)), result, finish);
        };
        follow(
                server.network().connect(loop, url.host(), url.port(), this::onStep),
                result,
                url.secure() ? secure : finish);
        return result;
    }

    private static void follow(Future<Channel> stage, Promise<ClientConnection> result, Consumer<Channel> next) {
        var unusedOnCancel = result.addListener(done -> stage.cancel(false));
        var unusedOnDone = stage.addListener(done -> {
            if (!done.isSuccess()) {
                result.tryFailure(done.cause());
            } else if (result.isDone()) {
                var unused = stage.getNow().close();
            } else {
                next.accept(stage.getNow());
            }
        });
    }

    /** Takes a connection whose reply has ended. */
    void giveBack(ClientConnection connection) {
        if (!reusesConnections || !connection.isKeptAlive()) {
            connection.close();
            return;
        }
        connection.setReading(true);
        idle.addFirst(connection);
        if (idle.size() > MAX_IDLE_CONNECTIONS) {
            idle.removeLast().close();
        }
    }

    /** For a server that keeps a connection open, but answers only once on it. */
    void stopReusingConnections() {
        reusesConnections = false;
        closeIdleConnections();
    }

    void closeIdleConnections() {
        idle.forEach(ClientConnection::close);
        idle.clear();
    }

    void onStarted(GetCall call) {
        calls.add(call);
    }

    void onOver(GetCall call) {
        calls.remove(call);
    }

    public void close() {
        List.copyOf(calls).forEach(GetCall::cancel);
        stopReusingConnections();
        rest();
    }

    /** The next request starts afresh, with a new connection and a new challenge. */
    void rest() {
        closeIdleConnections();
        logins.values().forEach(HttpLogin::close);
        logins.clear();
    }
}
