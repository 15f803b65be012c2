package dev.camwall.protocol.net;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.Step;
import dev.camwall.protocol.lockout.LoginGuard;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.net.InetAddress;
import java.security.Security;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The threads that serve every camera. Their number does not depend on how many cameras there are. */
public final class Network implements AutoCloseable {
    private static final long CLOSE_WAIT_MILLIS = 400;

    private final EventLoopGroup loops;
    private final HostResolver resolver;
    private final NanoClock clock;
    private final LoginGuard logins;

    public Network(int loopThreads, NanoClock clock) {
        this(loopThreads, clock, host -> List.of(InetAddress.getAllByName(host)));
    }

    Network(int loopThreads, NanoClock clock, HostResolver.LookUp lookUp) {
        this.loops = new MultiThreadIoEventLoopGroup(
                loopThreads, new DefaultThreadFactory("camwall-net", true), NioIoHandler.newFactory());
        this.resolver = new HostResolver(lookUp, new DefaultThreadFactory("camwall-dns", true));
        this.clock = clock;
        this.logins = new LoginGuard(clock);
    }

    /**
     * The JVM would keep a camera's old address for 30 s, and its absence for 10 s. It reads these settings at its first
     * look-up, and they hold for the whole process, so they are for the program's entry to make.
     */
    public static void disableDnsCaches() {
        Security.setProperty("networkaddress.cache.ttl", "0");
        Security.setProperty("networkaddress.cache.negative.ttl", "0");
    }

    /** The lock-out guard, which everything that sends a password to a camera must ask. */
    public LoginGuard logins() {
        return logins;
    }

    public EventLoopGroup loops() {
        return loops;
    }

    public NanoClock clock() {
        return clock;
    }

    /**
     * Opens a TCP connection whose pipeline is empty. Call on the given loop. The future fails with a {@code
     * FaultException}; cancelling it abandons the attempt.
     *
     * @param host a name or a literal address, without brackets
     * @param onStep is told when the look-up and the connecting begin
     */
    public Future<Channel> connect(EventLoop loop, String host, int port, Consumer<Step> onStep) {
        return new ConnectAttempt(loop, host, port).start(resolver, onStep);
    }

    /** Any thread. Returns false if the loop's network has closed. */
    public static boolean tryExecute(EventLoop loop, Runnable task) {
        try {
            loop.execute(task);
            return true;
        } catch (RejectedExecutionException closed) {
            return false;
        }
    }

    /** Drops whatever is still open, so close the connections first. Returns within 500 ms. */
    @Override
    public void close() {
        resolver.close();
        loops.shutdownGracefully(0, CLOSE_WAIT_MILLIS, TimeUnit.MILLISECONDS).awaitUninterruptibly(CLOSE_WAIT_MILLIS);
    }
}
