package dev.camwall.client.api.finding;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.api.setup.ConfigEditor;
import dev.camwall.client.api.setup.ConfigReplies;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.edit.WallEdit;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Document;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.net.Network;
import io.netty.handler.codec.http.HttpMethod;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** {@code /api/setup}, which finds and tries cameras, and the route that saves those that were found. */
public final class FindingRoutes implements AutoCloseable {

    private static final Duration LIMIT = Duration.ofSeconds(50);

    private static final int SMALL_BYTES = 16 << 10;
    private static final int LARGE_BYTES = Document.MAX_KIBIBYTES << 10;

    private interface SlowHandler {
        Reply answer(Request request) throws InterruptedException;
    }

    private final SlowRequests slow = new SlowRequests(LIMIT);
    private final Supplier<ConfigEditor> editor;
    private final Candidates candidates;
    private final AddressRequests addresses;
    private final DeviceRequests devices;
    private final TrialRequests trials;

    /**
     * @param editor throws a {@link Refusal} if the wall has no file of its own
     * @param running the wall's cameras now, with all their masks
     */
    public FindingRoutes(
            Supplier<ConfigEditor> editor, Supplier<List<CameraConfig>> running, Network network, NanoClock clock) {
        this.editor = editor;
        candidates = new Candidates(running, clock);
        addresses = new AddressRequests(candidates);
        devices = new DeviceRequests(network, candidates, clock);
        trials = new TrialRequests(network, candidates, editor, running);
    }

    public List<Route> all() {
        return List.of(
                new Route(
                        HttpMethod.GET,
                        "/api/setup/makers",
                        Role.ADMIN,
                        request -> CompletableFuture.completedFuture(AddressRequests.makers())),
                post("/api/setup/search", SMALL_BYTES, devices::search),
                post("/api/setup/devices", SMALL_BYTES, devices::read),
                post("/api/setup/urls", LARGE_BYTES, addresses::urls),
                post("/api/setup/channels", SMALL_BYTES, addresses::channels),
                post("/api/setup/lists", LARGE_BYTES, addresses::list),
                post("/api/setup/candidates/{id}/try", SMALL_BYTES, trials::ofCandidate),
                post("/api/setup/cameras/{camera}/try", SMALL_BYTES, trials::ofSaved),
                new Route(
                        HttpMethod.POST,
                        "/api/config/candidates",
                        Role.ADMIN,
                        LARGE_BYTES,
                        request -> ConfigReplies.of(
                                editor.get().edit(ConfigReplies.termsOf(request), edit -> add(request, edit)),
                                result -> Map.of())));
    }

    private Route post(String path, int maxBodyBytes, SlowHandler handler) {
        return new Route(
                HttpMethod.POST,
                path,
                Role.ADMIN,
                maxBodyBytes,
                // A little longer, so that the refusal with advice comes first.
                LIMIT.plusSeconds(2),
                request -> slow.run(() -> handler.answer(request)).exceptionallyCompose(ConfigReplies::refused));
    }

    private void add(Request request, WallEdit edit) {
        List<JsonNode> cameras = Body.of(request, "cameras").list("cameras", WallConfig.MAX_CAMERAS);
        if (cameras.isEmpty()) {
            throw Refusal.malformed("give at least one camera");
        }
        for (JsonNode camera : cameras) {
            Body chosen = Body.of(camera, "id", "name", "group");
            Candidate found = candidates.get(chosen.text("id"));
            Candidate grouped = camera.has("group") ? found.with("group", chosen.text("group")) : found;
            edit.addCamera(grouped.entryNamed(camera.has("name") ? chosen.text("name") : found.name()));
        }
    }

    @Override
    public void close() {
        slow.close();
    }
}
