package dev.camwall.protocol.http;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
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
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the requests of one open, or of one web client, have in common: idle connections, logins and cookies. One
 * request at a time awaits its reply, though several bodies may be under way. It runs on its loop.
 */
final class Session {
    private static final int MAX_IDLE_LINKS = 4;
    private static final int MAX_LOGINS = 8;

    final Site site;
    final EventLoop loop;
    final StreamListener listener;
    final Cookies cookies = new Cookies();

    private final Map<String, HttpLogin> logins = new HashMap<>();
    private final Deque<Link> idle = new ArrayDeque<>();
    private final Set<Fetch> fetches = new HashSet<>();
    private boolean reusesLinks = true;
    private @Nullable Step step;

    Session(Site site, StreamListener listener) {
        this.site = site;
        this.loop = site.network().loops().next();
        this.listener = listener;
    }

    /** Any thread. Returns false if the network has closed. */
    boolean onLoop(Runnable task) {
        try {
            loop.execute(task);
            return true;
        } catch (RejectedExecutionException networkClosed) {
            return false;
        }
    }

    long nanos() {
        return site.network().clock().nanos();
    }

    /** Only the way to the first body is told, and not that of every later picture or segment. */
    void onStep(Step next) {
        if (step != next && step != Step.FIRST_PACKET) {
            step = next;
            listener.onStep(next);
        }
    }

    void onLine(String direction, Supplier<String> line) {
        listener.onExchange(() -> direction + Transcript.mask(line.get()));
    }

    HttpLogin loginAt(HttpUrl url) {
        if (logins.size() == MAX_LOGINS && !logins.containsKey(url.origin())) {
            throw new FaultException(Cause.OVER_LIMIT, "requests to more than " + MAX_LOGINS + " ports of the camera");
        }
        return logins.computeIfAbsent(url.origin(), origin -> new HttpLogin(site, url.port(), this::wake));
    }

    private void wake() {
        onLoop(() -> List.copyOf(fetches).forEach(Fetch::tick));
    }

    /** An idle connection, or a new one. The future fails with a {@code FaultException}, and may be cancelled. */
    Future<Link> linkTo(HttpUrl url, boolean mayBeUsed) {
        idle.removeIf(link -> !link.isOpen());
        for (Link link : idle) {
            if (mayBeUsed && link.serves(url)) {
                idle.remove(link);
                return loop.newSucceededFuture(link);
            }
        }
        Promise<Link> result = loop.newPromise();
        Consumer<Channel> finish = channel -> result.setSuccess(new Link(channel, url, listener));
        Consumer<Channel> secure = channel -> {
            onStep(Step.TLS);
            follow(Tls.secure(channel, url.host(), url.port(), site.trustFor(url)), result, finish);
        };
        follow(
                site.network().connect(loop, url.host(), url.port(), this::onStep),
                result,
                url.secure() ? secure : finish);
        return result;
    }

    private static void follow(Future<Channel> stage, Promise<Link> result, Consumer<Channel> next) {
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
    void giveBack(Link link) {
        if (!reusesLinks || !link.isKeptAlive()) {
            link.close();
            return;
        }
        link.setReading(true);
        idle.addFirst(link);
        if (idle.size() > MAX_IDLE_LINKS) {
            idle.removeLast().close();
        }
    }

    /** For a server that keeps a connection open, but answers only once on it. */
    void stopReusingLinks() {
        reusesLinks = false;
        closeIdleLinks();
    }

    void closeIdleLinks() {
        idle.forEach(Link::close);
        idle.clear();
    }

    void onStarted(Fetch fetch) {
        fetches.add(fetch);
    }

    void onOver(Fetch fetch) {
        fetches.remove(fetch);
    }

    void close() {
        List.copyOf(fetches).forEach(Fetch::cancel);
        stopReusingLinks();
        logins.values().forEach(HttpLogin::close);
        logins.clear();
    }
}
