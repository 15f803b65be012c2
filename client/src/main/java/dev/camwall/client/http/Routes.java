package dev.camwall.client.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.camwall.client.health.Duty;
import dev.camwall.client.health.ThreadMonitor;
import dev.camwall.client.history.Csv;
import dev.camwall.client.remote.Fields;
import dev.camwall.client.remote.Orders;
import dev.camwall.client.remote.Refusal;
import dev.camwall.client.remote.Remote;
import dev.camwall.client.remote.WallJson;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The API: what each method and path does. */
final class Routes implements AutoCloseable {
    static final String EVENTS = "/api/events";
    /** They hold no secret, and a browser cannot send a token for them. */
    static final Map<String, String> PAGE = Map.of(
            "/",
            "text/html",
            "/remote.js",
            "text/javascript",
            "/steer.js",
            "text/javascript",
            "/remote.css",
            "text/css",
            "/icon.svg",
            "image/svg+xml");

    private static final Logger LOG = LoggerFactory.getLogger(Routes.class);
    private static final long ANSWER_SECONDS = 30;
    private static final String SCREEN = "/api/screens/{screen}";
    private static final String CAMERA = "/api/cameras/{camera}";

    private final WallView wall;
    private final Backlog texts = new Backlog("camwall-reply", 0.08);
    private final Backlog screens = new Backlog("camwall-snapshot", 0.12);
    /** Apart from the screens', as a camera may take seconds to give its main stream. */
    private final Backlog cameras = new Backlog("camwall-photo", 0.05);

    private final List<Route> all = new ArrayList<>();

    Routes(WallView wall) {
        this.wall = wall;
        PAGE.forEach((path, type) ->
                text(path, () -> resource(path.equals("/") ? "index.html" : path.substring(1), type)));
        text("/api/openapi.json", () -> resource("openapi.json", "application/json"));
        get(
                "/healthz",
                levels -> CompletableFuture.completedFuture(
                        wall.isHealthy()
                                ? Reply.text("text/plain", "ok\n")
                                : Reply.error(HttpResponseStatus.SERVICE_UNAVAILABLE, "the wall is not drawing")));
        text("/metrics", () -> Reply.text("text/plain; version=0.0.4", wall.metrics()));
        addReadings();
        addPictures();
        addOrders();
    }

    private void addReadings() {
        text("/api/cameras", () -> Reply.json(HttpResponseStatus.OK, new CameraJson(wall.cameras())));
        text("/api/layouts", () -> Reply.json(WallJson.texts(wall.situation().layouts())));
        text("/api/screens", () -> Reply.json(WallJson.screens(wall.situation())));
        text("/api/alarms", () -> Reply.json(WallJson.alarms(wall.situation())));
        text("/api/history", () -> Reply.json(WallJson.array(wall.situation().history(), WallJson::event)));
        text(
                "/api/history.csv",
                () -> Reply.text("text/csv", Csv.of(wall.situation().history(), ZoneId.systemDefault()))
                        .with("content-disposition", "attachment; filename=camwall-history.csv"));
        for (String path : List.of("/api/view", SCREEN + "/view")) {
            get(path, levels -> CompletableFuture.completedFuture(Reply.json(view(levels))));
        }
        get(
                CAMERA + "/ptz",
                levels -> CompletableFuture.completedFuture(
                        Reply.json(WallJson.ptz(wall.situation().mount(levels.getOrDefault("camera", ""))))));
        get(EVENTS, levels -> CompletableFuture.completedFuture(Reply.text("text/event-stream", "")));
    }

    private void addPictures() {
        // A browser tab on this route would otherwise show an old wall as if it were live.
        get(
                "/snapshot.png",
                levels -> screens.make("png", () -> Reply.of(HttpResponseStatus.OK, "image/png", wall.screenPng()))
                        .exceptionally(Routes::failure)
                        .thenApply(reply -> reply.with("refresh", "1")));
        get(SCREEN + "/preview.jpg", levels -> {
            int screen = screenOf(levels);
            return screens.make(
                    "jpeg " + screen, () -> Reply.of(HttpResponseStatus.OK, "image/jpeg", wall.previewJpeg(screen)));
        });
        get(CAMERA + "/snapshot.png", levels -> {
            String camera = wall.situation().camera(levels.getOrDefault("camera", ""));
            return cameras.make(camera, () -> Reply.of(HttpResponseStatus.OK, "image/png", wall.cameraPng(camera)));
        });
    }

    private void addOrders() {
        BiFunction<Map<String, String>, Remote.Done, JsonNode> screen =
                (levels, done) -> WallJson.screen(wall.situation(), screenOf(levels));
        BiFunction<Map<String, String>, Remote.Done, JsonNode> result = (levels, done) -> WallJson.done(done);
        for (String path : List.of("/api/view", SCREEN + "/view")) {
            order(HttpMethod.PUT, path, "view", (levels, done) -> view(levels));
        }
        order(HttpMethod.PUT, SCREEN + "/tiles/{tile}", "tile", screen);
        order(HttpMethod.POST, SCREEN + "/tour", "tour", screen);
        order(HttpMethod.POST, SCREEN + "/reset", "reset", screen);
        for (String verb : List.of("ptz", "alarm", "snooze", "snapshot", "clip")) {
            order(HttpMethod.POST, CAMERA + "/" + verb, verb, result);
        }
        order(HttpMethod.DELETE, CAMERA + "/alarm", "acknowledge", result);
        order(HttpMethod.DELETE, CAMERA + "/ptz", "stop", result);
        order(HttpMethod.PUT, "/api/chime", "chime", result);
        order(HttpMethod.POST, "/api/reload", "reload", result);
    }

    private JsonNode view(Map<String, String> levels) {
        return WallJson.view(wall.situation().screen(screenOf(levels)));
    }

    private int screenOf(Map<String, String> levels) {
        int number = numberOf(levels.getOrDefault("screen", "1"));
        wall.situation().screen(number);
        return number;
    }

    /** 0, which nothing has, for text that is no number. */
    private static int numberOf(String level) {
        return level.matches("\\d{1,4}") ? Integer.parseInt(level) : 0;
    }

    private void get(String path, Function<Map<String, String>, CompletableFuture<Reply>> handler) {
        all.add(new Route(HttpMethod.GET, path, (levels, body) -> handler.apply(levels)));
    }

    private void text(String path, Supplier<Reply> maker) {
        get(path, levels -> texts.make(path, maker));
    }

    private void order(
            HttpMethod method, String path, String verb, BiFunction<Map<String, String>, Remote.Done, JsonNode> reply) {
        all.add(new Route(method, path, (levels, body) -> {
            Fields fields = new Fields(body);
            levels.forEach((name, level) -> fields.give(
                    name, name.equals("camera") ? TextNode.valueOf(level) : IntNode.valueOf(numberOf(level))));
            return wall.perform(Orders.read(verb, fields, wall.situation()))
                    .thenApply(done -> Reply.json(reply.apply(levels, done)));
        }));
    }

    private static Reply resource(String name, String type) {
        try (InputStream file = Objects.requireNonNull(Routes.class.getResourceAsStream(name))) {
            return Reply.text(type, new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    void watchThreads(ThreadMonitor threads) {
        threads.watch(Duty.HTTP, texts.progress());
        threads.watch(Duty.HTTP_PICTURES, screens.progress());
        threads.watch(Duty.HTTP_PICTURES, cameras.progress());
    }

    List<Route> all() {
        return all;
    }

    /** Null if there is such an operation. */
    @Nullable
    Reply refusal(HttpMethod method, String path) {
        List<String> allowed = all.stream()
                .filter(route -> route.match(path).isPresent())
                .map(route -> route.method().name())
                .flatMap(name -> name.equals("GET") ? Stream.of(name, "HEAD") : Stream.of(name))
                .toList();
        if (allowed.isEmpty()) {
            return Reply.error(
                    HttpResponseStatus.NOT_FOUND,
                    "there is no such route; /api/openapi.json lists them, such as /api/cameras");
        }
        return allowed.contains(method.name())
                ? null
                : Reply.error(HttpResponseStatus.METHOD_NOT_ALLOWED, "use " + String.join(" or ", allowed))
                        .with("allow", String.join(", ", allowed));
    }

    /** For an operation that there is. It always completes normally, on any thread. */
    CompletableFuture<Reply> answer(HttpMethod method, String path, byte[] body) {
        HttpMethod wanted = method.equals(HttpMethod.HEAD) ? HttpMethod.GET : method;
        Route route = all.stream()
                .filter(each -> each.method().equals(wanted) && each.match(path).isPresent())
                .findFirst()
                .orElseThrow();
        return CompletableFuture.completedFuture(body)
                .thenCompose(bytes -> route.handler().answer(route.match(path).orElseThrow(), bytes))
                .orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS)
                .exceptionally(Routes::failure);
    }

    private static Reply failure(Throwable failure) {
        return Refusal.behind(failure).map(Reply::of).orElseGet(() -> {
            LOG.error("Answering an HTTP request failed", failure);
            return Reply.error(HttpResponseStatus.INTERNAL_SERVER_ERROR, "the wall's log has the cause");
        });
    }

    @Override
    public void close() {
        List.of(texts, screens, cameras).forEach(Backlog::close);
    }
}
