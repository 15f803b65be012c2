package dev.camwall.decoder.demux;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Serves a folder on loopback. {@code /moved/NAME} redirects to {@code /NAME}, and {@code /chunked/NAME} states no length. */
final class FileServer implements AutoCloseable {
    final List<String> requests = new CopyOnWriteArrayList<>();
    /** The next request for each of these gets status 500. */
    final List<String> failing = new CopyOnWriteArrayList<>();

    private final Path folder;
    private final HttpServer server;

    FileServer(Path folder) throws IOException {
        this.folder = folder;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
    }

    String url(String name) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + name;
    }

    DemuxInput input(String name) {
        return new DemuxInput.Web(url(name), listener -> new PlainWebClient());
    }

    /** Sends the bytes as they come, with no length. */
    void relay(String name, InputStream live) {
        server.createContext("/" + name, exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 0);
                byte[] part = new byte[8192];
                for (int count; (count = live.read(part)) >= 0; ) {
                    exchange.getResponseBody().write(part, 0, count);
                    exchange.getResponseBody().flush();
                }
            }
        });
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String name = exchange.getRequestURI().getPath().substring(1);
            requests.add(name);
            String range = exchange.getRequestHeaders().getFirst("Range");
            if (name.startsWith("moved/")) {
                exchange.getResponseHeaders().set("Location", url(name.substring("moved/".length())));
                exchange.sendResponseHeaders(302, -1);
            } else if (failing.remove(name)) {
                exchange.sendResponseHeaders(500, -1);
            } else if (name.startsWith("chunked/")) {
                exchange.sendResponseHeaders(200, 0);
                Files.copy(folder.resolve(name.substring("chunked/".length())), exchange.getResponseBody());
            } else if (Files.isRegularFile(folder.resolve(name))) {
                byte[] body = Files.readAllBytes(folder.resolve(name));
                if (range != null) {
                    String[] ends = range.split("[=-]");
                    body = Arrays.copyOfRange(body, Integer.parseInt(ends[1]), Integer.parseInt(ends[2]) + 1);
                }
                exchange.sendResponseHeaders(range == null ? 200 : 206, body.length);
                exchange.getResponseBody().write(body);
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
