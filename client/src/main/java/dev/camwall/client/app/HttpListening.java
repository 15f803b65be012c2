package dev.camwall.client.app;

import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.http.HttpServer;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.wall.ThreadMonitor;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.ListenAddress;
import io.netty.handler.ssl.SslContext;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides whether a wall listens for HTTP, and where. */
final class HttpListening {
    private static final Logger LOG = LoggerFactory.getLogger(HttpListening.class);

    private HttpListening() {}

    /**
     * A wall is more use without its default port than not at all. A port that was chosen has somebody relying on it.
     * An embedded wall listens only if its configuration speaks of HTTP.
     */
    static Optional<HttpServer> open(HttpConfig config, Accounts accounts, RunOptions options) throws Failure {
        if (options.embedded() && config.equals(new HttpConfig(null, null, null))) {
            return Optional.empty();
        }
        ListenAddress chosen = options.listen() != null ? options.listen() : config.listen();
        SslContext tls = readTls(config.tls());
        try {
            return Optional.of(new HttpServer(chosen != null ? chosen : ListenAddress.DEFAULT, accounts, tls));
        } catch (IOException busy) {
            if (chosen != null || options.embedded()) {
                throw new Failure(busy);
            }
            LOG.warn("No metrics or API, as the wall {}. Choose another port with --listen.", busy.getMessage());
            return Optional.empty();
        }
    }

    private static @Nullable SslContext readTls(HttpConfig.@Nullable Tls files) throws Failure {
        try {
            return files == null ? null : HttpServer.readTls(files);
        } catch (IOException unusable) {
            throw new Failure(unusable);
        }
    }

    static void serve(
            HttpServer http, WallControl wall, Supplier<String> metrics, List<Route> more, ThreadMonitor threads) {
        http.serve(wall, metrics, more, threads);
        LOG.info("Listening on {}", http.url());
        if (http.servesOnlyMetrics()) {
            LOG.warn("Beyond loopback and with no http.token, only /metrics and /healthz are served");
        }
    }
}
