package dev.camwall.client.http;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Answers requests. The network threads carry video, so whatever takes time runs on threads of its own. */
final class Routes implements AutoCloseable {
    private static final int MAX_WAITING = 16;

    private final WallView wall;
    private final ExecutorService texts = oneThread("camwall-http");
    private final ExecutorService pictures = oneThread("camwall-snapshot");

    Routes(WallView wall) {
        this.wall = wall;
    }

    CompletableFuture<FullHttpResponse> answer(HttpMethod method, String path) {
        if (!method.equals(HttpMethod.GET) && !method.equals(HttpMethod.HEAD)) {
            FullHttpResponse refused = Reply.error(HttpResponseStatus.METHOD_NOT_ALLOWED, "use GET");
            refused.headers().set(HttpHeaderNames.ALLOW, "GET, HEAD");
            return CompletableFuture.completedFuture(refused);
        }
        return switch (path) {
            case "/healthz" -> CompletableFuture.completedFuture(health());
            case "/metrics" ->
                on(texts, () -> Reply.text(HttpResponseStatus.OK, "text/plain; version=0.0.4", wall.metrics()));
            case "/api/cameras" -> on(texts, () -> Reply.json(HttpResponseStatus.OK, new CameraJson(wall.cameras())));
            case "/snapshot.png" -> on(pictures, this::snapshot);
            default ->
                CompletableFuture.completedFuture(Reply.error(
                        HttpResponseStatus.NOT_FOUND,
                        "the routes are /snapshot.png, /api/cameras, /metrics and /healthz"));
        };
    }

    private FullHttpResponse health() {
        return wall.isHealthy() ? Reply.text(HttpResponseStatus.OK, "text/plain", "ok\n") : notDrawing();
    }

    private FullHttpResponse snapshot() {
        FullHttpResponse reply = wall.snapshotPng()
                .map(png -> Reply.of(HttpResponseStatus.OK, "image/png", png))
                .orElseGet(Routes::notDrawing);
        // A browser tab on this route would otherwise show an old wall as if it were live.
        reply.headers().set("refresh", "1");
        return reply;
    }

    private static FullHttpResponse notDrawing() {
        return Reply.error(HttpResponseStatus.SERVICE_UNAVAILABLE, "the wall is not drawing");
    }

    private static CompletableFuture<FullHttpResponse> on(ExecutorService thread, Supplier<FullHttpResponse> route) {
        try {
            return CompletableFuture.supplyAsync(route, thread);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.completedFuture(
                    Reply.error(HttpResponseStatus.TOO_MANY_REQUESTS, "too many requests are waiting"));
        }
    }

    private static ExecutorService oneThread(String name) {
        return new ThreadPoolExecutor(
                1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MAX_WAITING), new DefaultThreadFactory(name, true));
    }

    @Override
    public void close() {
        texts.shutdownNow();
        pictures.shutdownNow();
    }
}
