package dev.camwall.client.e2e.source;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** What the servers and relays of this package share. */
final class Sockets {
    interface Work {
        void run() throws IOException;
    }

    private Sockets() {}

    static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** Runs the work on a new thread. */
    static void untilClosed(String name, Work work) {
        Thread thread = new Thread(() -> unlessClosed(work), name);
        thread.setDaemon(true);
        thread.start();
    }

    static void unlessClosed(Work work) {
        try {
            work.run();
        } catch (IOException closed) {
            // Either end may hang up at any time: the faults see to that.
        }
    }

    /** Closing the result drops every connection at once. */
    static Closeable serveHttp(int port, HttpHandler handler) throws IOException {
        HttpServer server = HttpServer.create(loopback(port), 0);
        ExecutorService threads = Executors.newCachedThreadPool();
        server.setExecutor(threads);
        server.createContext("/", handler);
        server.start();
        return () -> {
            server.stop(0);
            threads.shutdownNow();
        };
    }
}
