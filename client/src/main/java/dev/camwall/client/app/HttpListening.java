package dev.camwall.client.app;

import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.access.SelfSignedCertificate;
import dev.camwall.client.api.http.Endpoint;
import dev.camwall.client.api.http.HttpServer;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.api.security.Listening;
import dev.camwall.client.wall.ThreadMonitor;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.ListenAddress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides whether a wall listens for HTTP, and where, at the start and after each reload. */
final class HttpListening implements Listening, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HttpListening.class);

    private final @Nullable ListenAddress flag;
    private final @Nullable Path certificateFile;
    private final @Nullable HttpServer server;
    /** Without its token, which is the accounts' business. */
    private volatile HttpConfig applied;

    private volatile @Nullable SelfSignedCertificate own;
    private volatile String problem = "";

    /**
     * A wall is more use without its default port than not at all. A port that was chosen has somebody relying on it.
     * An embedded wall listens only if its configuration speaks of HTTP.
     *
     * @param certificateFile null if the wall has nowhere to keep one
     */
    HttpListening(HttpConfig config, Accounts accounts, RunOptions options, @Nullable Path certificateFile)
            throws Failure {
        this.certificateFile = certificateFile;
        flag = options.listen();
        applied = socketOf(config);
        try {
            server = options.embedded() && config.equals(HttpConfig.NONE)
                    ? null
                    : open(endpointOf(applied), accounts, options.embedded() || applied.listen() != null);
        } catch (IOException unusable) {
            throw new Failure(unusable);
        }
    }

    private static @Nullable HttpServer open(Endpoint endpoint, Accounts accounts, boolean chosen) throws IOException {
        try {
            return new HttpServer(endpoint, accounts);
        } catch (IOException busy) {
            if (chosen) {
                throw busy;
            }
            LOG.warn("No metrics or API, as the wall {}. Choose another port with --listen.", busy.getMessage());
            return null;
        }
    }

    private HttpConfig socketOf(HttpConfig config) {
        return new HttpConfig(flag != null ? flag : config.listen(), null, config.tls(), config.selfSigned());
    }

    private Endpoint endpointOf(HttpConfig config) throws IOException {
        ListenAddress address = Objects.requireNonNullElse(config.listen(), ListenAddress.DEFAULT);
        HttpConfig.Tls files = config.tls();
        if (files != null) {
            return new Endpoint(address, HttpServer.readTls(files), false);
        }
        return config.selfSigned() ? new Endpoint(address, certificate().context(), true) : Endpoint.plain(address);
    }

    @Override
    public synchronized SelfSignedCertificate certificate() throws IOException {
        if (certificateFile == null) {
            throw new IOException("http.self_signed needs history.file here, to keep the certificate beside it");
        }
        SelfSignedCertificate kept = own != null ? own : SelfSignedCertificate.in(certificateFile);
        own = kept;
        return kept;
    }

    void serve(WallControl wall, Supplier<byte[]> metrics, List<Route> more, ThreadMonitor threads) {
        if (server != null) {
            server.serve(wall, metrics, more, threads);
            announce(server);
        }
    }

    private static void announce(HttpServer http) {
        LOG.info("Listening on {}", http.url());
        if (http.servesOnlyMetrics()) {
            LOG.warn("Beyond loopback and with no http.token or users, only /metrics and /healthz are served");
        }
    }

    /** Returns why the server stays as it was, or else nothing. The reloading thread calls. */
    String follow(HttpConfig config) {
        HttpConfig wanted = socketOf(config);
        try {
            if (!wanted.equals(applied)) {
                if (server == null) {
                    throw new IOException("this wall has no server until it is started again");
                }
                server.moveTo(endpointOf(wanted));
                applied = wanted;
                announce(server);
            }
            problem = "";
        } catch (IOException unusable) {
            problem = "The change to 'http' is not in effect: " + unusable.getMessage() + ".";
        }
        return problem;
    }

    @Override
    public State state() {
        HttpServer http = Objects.requireNonNull(server);
        return new State(
                applied, http.address(), http.isOnLoopback(), flag != null, applied.selfSigned() ? own : null, problem);
    }

    Optional<HttpServer> server() {
        return Optional.ofNullable(server);
    }

    @Override
    public void close() {
        server().ifPresent(HttpServer::close);
    }
}
