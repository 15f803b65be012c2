package dev.camwall.protocol.net;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs the system's blocking resolver on threads of its own. A name takes at most one of them, however many cameras
 * share it and however often they retry, so a name that hangs leaves the rest for other names.
 */
final class HostResolver implements AutoCloseable {
    static final int THREADS = 8;

    /** A blocking look-up. */
    @FunctionalInterface
    interface LookUp {
        List<InetAddress> addresses(String host) throws UnknownHostException;
    }

    private final LookUp lookUp;
    private final ThreadPoolExecutor pool;
    private final Map<String, CompletableFuture<List<InetAddress>>> running = new ConcurrentHashMap<>();

    HostResolver(LookUp lookUp, ThreadFactory threads) {
        this.lookUp = lookUp;
        this.pool = new ThreadPoolExecutor(THREADS, THREADS, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
    }

    /** Any thread; never blocks. Callers share the future, so none may complete it. */
    CompletableFuture<List<InetAddress>> resolve(String host) {
        CompletableFuture<List<InetAddress>> result = new CompletableFuture<>();
        if (NetUtil.isValidIpV4Address(host) || NetUtil.isValidIpV6Address(host)) {
            try {
                result.complete(List.of(InetAddress.getByName(host)));
            } catch (UnknownHostException unknownZone) {
                result.completeExceptionally(unknownZone);
            }
            return result;
        }
        String name = host.toLowerCase(Locale.ROOT);
        CompletableFuture<List<InetAddress>> earlier = running.putIfAbsent(name, result);
        if (earlier != null) {
            return earlier;
        }
        try {
            // All or none, so that the thread count says nothing about the number of cameras.
            pool.prestartAllCoreThreads();
            pool.execute(() -> run(name, result));
        } catch (RejectedExecutionException closed) {
            result.completeExceptionally(closed);
        }
        return result;
    }

    private void run(String name, CompletableFuture<List<InetAddress>> result) {
        try {
            List<InetAddress> addresses = lookUp.addresses(name);
            running.remove(name);
            result.complete(addresses);
        } catch (UnknownHostException | RuntimeException failure) {
            running.remove(name);
            result.completeExceptionally(failure);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
