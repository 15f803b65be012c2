package dev.camwall.client.api.setup;

import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Route;
import dev.camwall.config.model.Role;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** Serves docs/wall.schema.json, from which the set-up page takes its forms' choices and help. */
public final class SchemaRoute {
    private SchemaRoute() {}

    public static Route route() {
        try (InputStream file = Objects.requireNonNull(SchemaRoute.class.getResourceAsStream("wall.schema.json"))) {
            Reply schema = Reply.of(HttpResponseStatus.OK, "application/json", file.readAllBytes());
            return new Route(
                    HttpMethod.GET,
                    "/api/config/schema",
                    Role.ADMIN,
                    request -> CompletableFuture.completedFuture(schema));
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }
}
