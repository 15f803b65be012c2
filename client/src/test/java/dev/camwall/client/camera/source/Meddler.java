package dev.camwall.client.camera.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.camwall.simulator.onvif.SimulatedDevice;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Stands in front of a simulated device as a port forward would, and answers some requests in its place. */
final class Meddler implements AutoCloseable {
    /** In place of a status: the request is passed on, or its connection is dropped. */
    static final int PASS = 0;

    static final int DROP = -1;

    /** A 401 with a new nonce, which says that the last was merely old. */
    static final int STALE = -2;

    /** Takes a request's Authorization header, if any, and its body. */
    volatile ToIntFunction<String> rule = request -> PASS;

    /** Changes the replies that are passed back. */
    volatile UnaryOperator<String> rewrite = reply -> reply;

    final List<String> answered = new CopyOnWriteArrayList<>();

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final int devicePort;

    Meddler(SimulatedDevice device) throws IOException {
        devicePort = device.address().getPort();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    String url() {
        return "onvif://127.0.0.1:" + server.getAddress().getPort();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            String request = exchange.getRequestHeaders().getFirst("Authorization") + new String(body, UTF_8);
            int status = rule.applyAsInt(request);
            if (status == PASS) {
                pass(exchange, body, true);
                return;
            }
            answered.add(request);
            if (status == STALE) {
                pass(exchange, body, false);
            } else if (status != DROP) {
                exchange.sendResponseHeaders(status, -1);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private void pass(HttpExchange exchange, byte[] body, boolean withLogin) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + devicePort + exchange.getRequestURI()))
                .header("Content-Type", exchange.getRequestHeaders().getFirst("Content-Type"))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        Optional.ofNullable(exchange.getRequestHeaders().getFirst("Authorization"))
                .filter(login -> withLogin)
                .ifPresent(login -> request.header("Authorization", login));
        HttpResponse<byte[]> reply = client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        for (String challenge : reply.headers().allValues("WWW-Authenticate")) {
            exchange.getResponseHeaders().add("WWW-Authenticate", challenge + (withLogin ? "" : ", stale=true"));
        }
        exchange.sendResponseHeaders(reply.statusCode(), 0);
        exchange.getResponseBody()
                .write(rewrite.apply(new String(reply.body(), UTF_8)).getBytes(UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
