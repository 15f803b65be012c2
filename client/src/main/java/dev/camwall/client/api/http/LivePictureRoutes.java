package dev.camwall.client.api.http;

import dev.camwall.client.api.Json;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.wall.LivePicture;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.Role;
import dev.camwall.config.picture.DraftPicture;
import dev.camwall.decoder.still.JpegEncoder;
import dev.camwall.media.picture.Still;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A camera's moving picture, one JPEG for each request. So a slow link gets fewer pictures and never older ones, and each
 * picture is checked against the asker's role. All who wait for the same picture share it.
 */
final class LivePictureRoutes {
    /** The picture's still is closed. */
    private record Encoded(Reply jpeg, LivePicture picture) {}

    private record BorrowedMask(String camera, List<List<Double>> points) {}

    static final int MOST_AWAITED = 24;

    private static final String CAMERA = "/api/cameras/{camera}";
    /** Few, so that viewers share pictures. */
    private static final List<String> SIZES = List.of("320", "640", "1280");

    private static final long PICTURE_SECONDS = 8;
    /** Enough for the most masks with the most corners. */
    private static final int DRAFT_BYTES = 64 << 10;

    private final WallControl wall;
    private final ReplyWorker encoder;
    /** Only the server's loop adds to it. */
    private final Map<LivePicture.Wanted, CompletableFuture<Encoded>> awaited = new ConcurrentHashMap<>();

    LivePictureRoutes(WallControl wall, ReplyWorker encoder) {
        this.wall = wall;
        this.encoder = encoder;
    }

    List<Route> all() {
        return List.of(
                new Route(HttpMethod.GET, CAMERA + "/live.jpg", Role.VIEWER, request -> picture(request, null)),
                new Route(
                        HttpMethod.POST,
                        CAMERA + "/preview.jpg",
                        Role.ADMIN,
                        DRAFT_BYTES,
                        request -> picture(request, draftIn(request))),
                new Route(HttpMethod.GET, CAMERA + "/borrowed-masks", Role.ADMIN, this::borrowedMasks));
    }

    private String cameraOf(Request request) {
        return wall.snapshot().camera(request.level("camera")).name();
    }

    private static DraftPicture draftIn(Request request) {
        try {
            return DraftPicture.read(Json.write(Verbs.parse(request.body())));
        } catch (IllegalArgumentException mistake) {
            throw Refusal.malformed(String.valueOf(mistake.getMessage()));
        }
    }

    private CompletableFuture<Reply> picture(Request request, @Nullable DraftPicture draft) {
        long askedNanos = System.nanoTime();
        String size =
                new QueryString(request.rawQuery(), List.of("size")).one("size").orElse("640");
        if (!SIZES.contains(size)) {
            throw Refusal.malformed("'size' must be one of " + String.join(", ", SIZES));
        }
        return next(new LivePicture.Wanted(cameraOf(request), Integer.parseInt(size), draft))
                .thenApply(encoded -> {
                    String problem = encoded.picture.problem();
                    Reply reply = encoded.jpeg
                            .with("camwall-waited-seconds", seconds(Duration.ofNanos(System.nanoTime() - askedNanos)))
                            .with("camwall-age-seconds", seconds(encoded.picture.age()))
                            .with("camwall-live-seconds", seconds(encoded.picture.liveFor()));
                    return problem.isEmpty()
                            ? reply
                            : reply.with(
                                    "camwall-problem",
                                    URLEncoder.encode(problem, StandardCharsets.UTF_8)
                                            .replace("+", "%20"));
                });
    }

    private static String seconds(Duration duration) {
        return BigDecimal.valueOf(duration.toMillis(), 3).toPlainString();
    }

    private CompletableFuture<Encoded> next(LivePicture.Wanted wanted) {
        CompletableFuture<Encoded> shared = awaited.get(wanted);
        if (shared != null) {
            return shared;
        }
        if (awaited.size() >= MOST_AWAITED) {
            throw new Refusal(Refusal.Kind.BUSY, "too many different pictures are being waited for");
        }
        CompletableFuture<Encoded> encoded = wall.livePicture(wanted)
                .orTimeout(PICTURE_SECONDS, TimeUnit.SECONDS)
                .thenCompose(picture -> encoder.make(wanted.toString(), () -> jpegOf(picture))
                        .thenApply(jpeg -> new Encoded(jpeg, picture)));
        CompletableFuture<Encoded> given = new CompletableFuture<>();
        awaited.put(wanted, given);
        // It leaves the map before anybody has it, or a quick client would be given the same picture again.
        var unused = encoded.whenComplete((done, failure) -> {
            awaited.remove(wanted);
            if (failure == null) {
                given.complete(done);
            } else {
                given.completeExceptionally(failure);
            }
        });
        return given;
    }

    private static Reply jpegOf(LivePicture picture) {
        try (Still still = picture.still()) {
            return Reply.of(HttpResponseStatus.OK, "image/jpeg", JpegEncoder.encode(still, still.width()));
        }
    }

    private CompletableFuture<Reply> borrowedMasks(Request request) {
        return CompletableFuture.completedFuture(Reply.json(wall.borrowedMasks(cameraOf(request)).entrySet().stream()
                .flatMap(lender -> lender.getValue().stream()
                        .map(mask -> new BorrowedMask(
                                lender.getKey(),
                                mask.corners().stream()
                                        .map(corner -> List.of(corner.x(), corner.y()))
                                        .toList())))
                .toList()));
    }
}
