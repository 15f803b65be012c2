package dev.camwall.protocol.http;

import dev.camwall.media.stream.SilenceWatch;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.StreamSource.Connection;
import dev.camwall.media.stream.WebClient;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.client.ConfiguredServer;
import dev.camwall.protocol.http.client.HttpUrl;
import dev.camwall.protocol.net.Network;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Whatever an HTTP or HTTPS URL holds, told from the reply itself: an MJPEG stream, a picture to poll, or other media.
 * Each open is one try and does not retry. Keep one instance for a stream: it remembers what earlier tries learned.
 */
public final class HttpSource implements StreamSource {
    private final ConfiguredServer server;
    private final Duration interval;
    private final DemuxHandover otherMedia;
    private final SilenceWatch.Patience patience = new SilenceWatch.Patience();

    /**
     * The URL holds no user info. Its path and query go out as they are, but for blanks and control characters.
     *
     * @param otherMedia makes the source for playlists and containers, given a way to make web clients that report to a
     *     listener. It is called at most once. It and its source's open run on a network thread, so neither may block.
     */
    public HttpSource(
            Network network,
            String url,
            @Nullable Credentials credentials,
            HttpOptions options,
            Function<Function<StreamListener, WebClient>, StreamSource> otherMedia) {
        HttpUrl parsed = HttpUrl.parse(url)
                .orElseThrow(() -> new IllegalArgumentException("expected http[s]://host[:port][/path]"));
        ConfiguredServer configured = new ConfiguredServer(network, parsed, credentials, options.trust());
        this.server = configured;
        this.interval = options.interval();
        this.otherMedia =
                new DemuxHandover(() -> otherMedia.apply(listener -> new BlockingWebClient(configured, listener)));
        // A stream that is refused leaves the last try to those that the guard knows of.
        configured.guardAt(parsed.port());
    }

    @Override
    public Connection open(StreamListener listener) {
        HttpSourceConnection connection = new HttpSourceConnection(server, interval, patience, otherMedia, listener);
        connection.start();
        return connection;
    }
}
