package dev.camwall.client.api.setup;

import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.edit.Restoration;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.WallConfig;
import io.netty.handler.codec.http.HttpMethod;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Lists the earlier versions of the wall's file and brings one back. No route gives their text, which has secrets. */
public final class VersionRoutes {
    private static final String VERSIONS = "/api/config/versions";

    private final Supplier<ConfigEditor> editors;
    private final Supplier<WallConfig> running;

    /** The first throws a {@link Refusal} if the wall has no file of its own. */
    public VersionRoutes(Supplier<ConfigEditor> editors, Supplier<WallConfig> running) {
        this.editors = editors;
        this.running = running;
    }

    public List<Route> all() {
        return List.of(
                new Route(HttpMethod.GET, VERSIONS, Role.ADMIN, request -> list()),
                new Route(HttpMethod.POST, VERSIONS + "/{version}/restore", Role.ADMIN, this::restore));
    }

    private CompletableFuture<Reply> list() {
        ConfigEditor editor = editors.get();
        return editor.read(current -> Reply.json(editor.store().versions()));
    }

    private CompletableFuture<Reply> restore(Request request) {
        ConfigEditor editor = editors.get();
        String id = request.level("version");
        return ConfigReplies.of(
                editor.replace(ConfigReplies.termsOf(request), current -> {
                    String earlier = editor.store()
                            .version(id)
                            .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "no version has that ID"));
                    return Restoration.of(id, earlier, current, running.get());
                }),
                result -> Map.of());
    }
}
