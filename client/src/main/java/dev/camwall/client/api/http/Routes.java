package dev.camwall.client.api.http;

import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.camwall.client.api.Documents;
import dev.camwall.client.api.Json;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Verb;
import dev.camwall.client.wall.Duty;
import dev.camwall.client.wall.ThreadMonitor;
import dev.camwall.client.wall.WallControl;
import dev.camwall.client.wall.WallSnapshot;
import dev.camwall.config.model.Role;
import dev.camwall.config.yaml.Names;
import dev.camwall.decoder.still.JpegEncoder;
import dev.camwall.decoder.still.PngEncoder;
import dev.camwall.media.picture.Still;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The API: what each method and path does. */
final class Routes implements AutoCloseable {
    static final String EVENTS = "/api/events";

    private static final Logger LOG = LoggerFactory.getLogger(Routes.class);

    private static final String SCREEN = "/api/screens/{screen}";
    private static final String CAMERA = "/api/cameras/{camera}";

    private static final long PICTURE_SECONDS = 3;
    private static final long PHOTO_SECONDS = 20;
    private static final int PREVIEW_WIDTH = 1280;

    private final WallControl wall;
    private final ReplyWorker texts = new ReplyWorker("camwall-reply", 0.08);
    private final ReplyWorker screens = new ReplyWorker("camwall-snapshot", 0.12);
    /** Apart from the screens', as a camera may take seconds to give its main stream. */
    private final ReplyWorker cameras = new ReplyWorker("camwall-photo", 0.05);

    private final ReplyWorker live = new ReplyWorker("camwall-live", 0.1);

    private final List<Route> all = new ArrayList<>();

    Routes(WallControl wall, Access access, Supplier<byte[]> metrics, List<Route> more) {
        this.wall = wall;
        all.addAll(PageFiles.routes(texts, wall));
        all.addAll(new SessionRoutes(access, wall).all());
        all.addAll(more);
        json(
                "/api/openapi.json",
                now -> OpenApi.withRoles(OpenApi.withCommands(PageFiles.resource("openapi.json")), all));
        Reply stopped = Reply.of(Refusal.unavailable("the wall is not drawing"));
        all.add(new Route(
                HttpMethod.GET,
                "/healthz",
                null,
                request -> CompletableFuture.completedFuture(
                        wall.isRunning() ? Reply.text("text/plain", "ok\n") : stopped)));
        text(
                "/metrics",
                () -> Reply.of(HttpResponseStatus.OK, "text/plain; version=0.0.4; charset=utf-8", metrics.get()));
        addReadings();
        all.addAll(new HistoryRoutes(wall).all());
        all.addAll(new ReportRoutes(wall).all());
        all.addAll(new RecordingRoutes(wall).all());
        addPictures();
        all.addAll(new LivePictureRoutes(wall, live).all());
        Verbs.ALL.values().forEach(forms -> addCommand(forms.get(0).verb(), Verbs.roleOf(forms)));
    }

    private void addReadings() {
        json(
                "/api/cameras",
                now -> now.cameras().stream()
                        .map(camera -> Documents.CameraDetails.of(camera, now))
                        .toList());
        json("/api/layouts", WallSnapshot::layouts);
        json(
                "/api/screens",
                now -> now.screens().stream().map(Documents.ScreenDetails::of).toList());
        json(
                "/api/exports",
                now -> now.exports().stream().map(Documents.Export::of).toList());
        json("/api/alarms", Documents.AlarmList::of);
        for (String path : List.of("/api/view", SCREEN + "/view")) {
            atOnce(path, levels -> Reply.json(Documents.Shown.of(screenOf(levels))));
        }
        atOnce(
                CAMERA + "/ptz",
                levels -> Reply.json(Documents.Ptz.of(wall.snapshot().ptzOf(cameraOf(levels)))));
        atOnce(SCREEN + "/time", levels -> Reply.json(Documents.Time.of(screenOf(levels))));
        atOnce(EVENTS, levels -> Reply.text("text/event-stream", ""));
    }

    private void addPictures() {
        // A browser tab on this route would otherwise show an old wall as if it were live.
        Supplier<Reply> png = () -> encode(wall.screenPicture(1), PICTURE_SECONDS, "image/png", PngEncoder::encode);
        get(
                "/snapshot.png",
                levels -> screens.make("png", png)
                        .exceptionally(Routes::failure)
                        .thenApply(reply -> reply.with("refresh", "1")));
        Function<Still, byte[]> jpeg = still -> JpegEncoder.encode(still, PREVIEW_WIDTH);
        get(SCREEN + "/preview.jpg", levels -> {
            int screen = screenOf(levels).number();
            return screens.make(
                    "jpeg " + screen, () -> encode(wall.screenPicture(screen), PICTURE_SECONDS, "image/jpeg", jpeg));
        });
        get(CAMERA + "/snapshot.png", levels -> {
            String camera = cameraOf(levels);
            return cameras.make(
                    camera, () -> encode(wall.cameraPicture(camera), PHOTO_SECONDS, "image/png", PngEncoder::encode));
        });
    }

    private static Reply encode(
            CompletableFuture<Still> picture, long seconds, String type, Function<Still, byte[]> encoder) {
        try (Still still = picture.orTimeout(seconds, TimeUnit.SECONDS).join()) {
            return Reply.of(HttpResponseStatus.OK, type, encoder.apply(still));
        } catch (CompletionException failed) {
            throw Refusal.behind(failed).orElseGet(() -> Refusal.unavailable("the wall is not drawing"));
        }
    }

    private void addCommand(Verb verb, Role role) {
        for (String route : verb.routes()) {
            all.add(new Route(Route.methodOf(route), Route.pathOf(route), role, request -> {
                Map<String, String> levels = request.levels();
                ObjectNode fromRoute = Json.object();
                // An alarm for an unknown camera goes on to the wall, which lists it.
                levels.forEach((name, level) -> fromRoute.set(
                        name,
                        name.equals("camera")
                                ? TextNode.valueOf(verb.name().equals("alarm") ? Names.tidy(level) : cameraOf(levels))
                                : name.equals("id")
                                        ? LongNode.valueOf(level.matches("\\d{1,18}") ? Long.parseLong(level) : 0)
                                        : IntNode.valueOf(numberOf(level))));
                return wall.send(Verbs.read(verb.name(), Verbs.parse(request.body()), fromRoute), request.sender())
                        .thenApply(outcome -> Reply.json(
                                switch (verb.gives()) {
                                    case RESULT -> outcome;
                                    case VIEW -> Documents.Shown.of(screenOf(levels));
                                    case SCREEN -> Documents.ScreenDetails.of(screenOf(levels));
                                    case TIME -> Documents.Time.of(screenOf(levels));
                                }));
            }));
        }
    }

    private String cameraOf(Map<String, String> levels) {
        return wall.snapshot().camera(levels.getOrDefault("camera", "")).name();
    }

    private WallSnapshot.Screen screenOf(Map<String, String> levels) {
        return wall.snapshot().screen(numberOf(levels.getOrDefault("screen", "1")));
    }

    /** 0, which nothing has, for text that is no number. */
    private static int numberOf(String level) {
        return level.matches("\\d{1,4}") ? Integer.parseInt(level) : 0;
    }

    private void get(String path, Function<Map<String, String>, CompletableFuture<Reply>> handler) {
        all.add(new Route(HttpMethod.GET, path, Role.VIEWER, request -> handler.apply(request.levels())));
    }

    private void atOnce(String path, Function<Map<String, String>, Reply> handler) {
        get(path, handler.andThen(CompletableFuture::completedFuture));
    }

    private void text(String path, Supplier<Reply> maker) {
        get(path, levels -> texts.make(path, maker));
    }

    private void json(String path, Function<WallSnapshot, Object> document) {
        text(path, () -> Reply.json(document.apply(wall.snapshot())));
    }

    void watchThreads(ThreadMonitor threads) {
        threads.watch(Duty.HTTP, texts.progress());
        threads.watch(Duty.HTTP_PICTURES, screens.progress());
        threads.watch(Duty.HTTP_PICTURES, cameras.progress());
        threads.watch(Duty.HTTP_PICTURES, live.progress());
    }

    List<Route> all() {
        return all;
    }

    /** For an operation that there is not. */
    Reply refusal(String path) {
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
        return Reply.error(HttpResponseStatus.METHOD_NOT_ALLOWED, "use " + String.join(" or ", allowed))
                .with("allow", String.join(", ", allowed));
    }

    Optional<Route> find(HttpMethod method, String path) {
        HttpMethod wanted = method.equals(HttpMethod.HEAD) ? HttpMethod.GET : method;
        return all.stream()
                .filter(each -> each.method().equals(wanted) && each.match(path).isPresent())
                .findFirst();
    }

    /** It always completes normally, on any thread. */
    CompletableFuture<Reply> answer(Route route, Request request) {
        return CompletableFuture.completedFuture(request)
                .thenCompose(whole -> {
                    ExposedPasswords.refuse(whole);
                    return route.handler().answer(whole);
                })
                .orTimeout(route.patience().toMillis(), TimeUnit.MILLISECONDS)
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
        List.of(texts, screens, cameras, live).forEach(ReplyWorker::close);
    }
}
