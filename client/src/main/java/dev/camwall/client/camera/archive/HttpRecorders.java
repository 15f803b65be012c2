package dev.camwall.client.camera.archive;

import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.base.OnDemandThreads;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.ApiClient;
import dev.camwall.protocol.http.TokenLogin;
import dev.camwall.protocol.http.client.ConfiguredServer;
import dev.camwall.protocol.http.client.HttpUrl;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.InstantSource;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the archives of MediaMTX and Frigate. Those on one server share its clock and its login. Any thread. */
public final class HttpRecorders {
    /** What one camera's archive works with. */
    record Camera(
            String url,
            Supplier<ApiClient> clients,
            ServerClock serverClock,
            boolean measuresClock,
            Executor threads,
            NanoClock clock,
            InstantSource calendar) {}

    private final Network network;
    private final InstantSource calendar;
    private final Map<String, ServerClock> clocks = new ConcurrentHashMap<>();
    private final Map<ConfiguredServer, TokenLogin> logins = new ConcurrentHashMap<>();
    /** The devices' limits bound their number. */
    private final Executor threads = OnDemandThreads.oneForEachTask(new DefaultThreadFactory("camwall-archive", true));

    public HttpRecorders(Network network, InstantSource calendar) {
        this.network = network;
        this.calendar = calendar;
    }

    public Archive of(ArchiveConfig config, @Nullable Credentials credentials) {
        boolean frigate = config.kind() == ArchiveConfig.Kind.FRIGATE;
        // The address of a call, as a manual shows it, serves too.
        String url = Objects.requireNonNull(config.url())
                .reveal()
                .replaceFirst(frigate ? "(?<![:/])(/api)?/*$" : "(?<![:/])(/list|/get)?/*$", "");
        Trust trust = new Trust(config.fingerprint(), config.legacyTls());
        // The lock-out guard tells cameras by their URLs, as a server may allow a login only some of them.
        ConfiguredServer server = server(url + "/" + ServerCalls.escaped(config.name()), credentials, trust);
        TokenLogin login = frigate
                ? logins.computeIfAbsent(
                        server(url + "/api/login", credentials, trust), at -> new TokenLogin(at, FrigateServer::login))
                : null;
        return new HttpArchive(
                new Camera(
                        url,
                        () -> new ApiClient(server, login),
                        clocks.computeIfAbsent(url, absent -> new ServerClock()),
                        config.offset() == null,
                        threads,
                        network.clock(),
                        calendar),
                frigate ? new FrigateServer(config.name()) : new MediaMtxServer(config.name()));
    }

    private ConfiguredServer server(String url, @Nullable Credentials credentials, Trust trust) {
        return new ConfiguredServer(network, HttpUrl.parse(url).orElseThrow(), credentials, trust);
    }
}
