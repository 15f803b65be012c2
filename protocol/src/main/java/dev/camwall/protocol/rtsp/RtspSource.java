package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.StreamSource.Connection;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.url.RtspUrl;
import org.jspecify.annotations.Nullable;

/**
 * A camera's stream over RTSP. Each open follows redirects and falls back from one transport to the next, and does not
 * retry. Keep one instance for a stream: it remembers what earlier connections learned about the camera.
 */
public final class RtspSource implements StreamSource {
    private final Network network;
    private final RtspRoutes routes;
    private final LearnedQuirks quirks = new LearnedQuirks();

    /** The URL holds no user info. Its path and query go out as they are, but for blanks and control characters. */
    public RtspSource(
            Network network,
            String url,
            @Nullable Credentials credentials,
            TransportMode mode,
            Trust trust,
            TrackKind trackKind) {
        this.network = network;
        routes = new RtspRoutes(network.logins(), RtspUrl.parse(url), credentials, mode, trust, trackKind, null);
    }

    @Override
    public Connection open(StreamListener listener) {
        RtspConnection connection = new RtspConnection(network, routes, quirks, listener);
        connection.start();
        return connection;
    }
}
