package dev.camwall.client.api.setup;

import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.SiteMap;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes floor plans, and gives the page a floor's picture. The disk is asked on a thread that starts with the first use. */
public final class PlanRoutes implements AutoCloseable {
    /** Each holds its picture in memory while it waits. */
    private static final int MOST_UPLOADS = 2;

    private static final int MOST_READS = 64;
    private static final int SIGNATURE_BYTES = 8;

    private final @Nullable PlanStore store;
    private final Supplier<SiteMap> map;
    private final Semaphore uploads = new Semaphore(MOST_UPLOADS);
    private final Semaphore reads = new Semaphore(MOST_READS);
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("camwall-plans", true));

    /**
     * @param store null for a wall that has no file to set up
     * @param map as the wall runs it. It is asked on this class's thread.
     */
    public PlanRoutes(@Nullable PlanStore store, Supplier<SiteMap> map) {
        this.store = store;
        this.map = map;
    }

    public List<Route> all() {
        return List.of(
                new Route(HttpMethod.POST, "/api/config/plans", Role.ADMIN, PlanStore.MAX_BYTES, this::upload),
                new Route(HttpMethod.GET, "/api/config/plans/{plan}", Role.ADMIN, this::uploaded),
                new Route(HttpMethod.GET, "/api/config/floors/{floor}/plan", Role.ADMIN, this::ofFloor));
    }

    private CompletableFuture<Reply> upload(Request request) {
        return inTurn(
                uploads, () -> Reply.json(HttpResponseStatus.CREATED, Map.of("plan", store().add(request.body()))));
    }

    private CompletableFuture<Reply> uploaded(Request request) {
        return inTurn(
                reads,
                () -> picture(store().pathOf(request.level("plan"))
                        .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "no such plan has been uploaded"))));
    }

    private CompletableFuture<Reply> ofFloor(Request request) {
        return inTurn(reads, () -> {
            Path file = map.get().floors().stream()
                    .filter(floor -> floor.name().equals(request.level("floor")))
                    .map(floor -> floor.drawing().file())
                    .findFirst()
                    .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "the map has no floor of that name"));
            return SiteMap.isPlan(file)
                    ? picture(file)
                    : new Reply(HttpResponseStatus.NO_CONTENT, Map.of(), new byte[0], null);
        });
    }

    private PlanStore store() {
        return Optional.ofNullable(store)
                .orElseThrow(() -> Refusal.impossible("this wall has no file of its own to set up"));
    }

    /** Only what is a picture by its content is sent, wherever a link of that name leads. */
    private static Reply picture(Path file) {
        if (!Files.isRegularFile(file)) {
            throw Refusal.impossible("the floor's plan is missing");
        }
        try (InputStream in = Files.newInputStream(file)) {
            String type = PlanStore.endingOf(in.readNBytes(SIGNATURE_BYTES))
                    .map(ending -> ending.equals("png") ? "image/png" : "image/jpeg")
                    .orElseThrow(() -> Refusal.impossible("the floor's plan is not a PNG or JPEG picture"));
            return Reply.of(type, new Reply.FileBody(file.toRealPath(), 0, Files.size(file)));
        } catch (IOException failure) {
            throw Refusal.impossible("the floor's plan cannot be read: " + DiskFailures.why(failure));
        }
    }

    private CompletableFuture<Reply> inTurn(Semaphore places, Supplier<Reply> work) {
        if (!places.tryAcquire()) {
            throw new Refusal(Refusal.Kind.BUSY, "earlier plans are still being read");
        }
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.get();
                    } finally {
                        places.release();
                    }
                },
                thread);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
