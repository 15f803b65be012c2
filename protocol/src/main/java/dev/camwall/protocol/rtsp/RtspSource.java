package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.StreamSource.Connection;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.url.RtspUrl;
import org.jspecify.annotations.Nullable;

/**
 * A camera's stream over RTSP. Each open follows redirects and falls back from one delivery to the next, and does not
 * retry. Keep one instance for a stream: it remembers what earlier connections learned about the camera.
 */
public final class RtspSource implements StreamSource {
    private final Network network;
    private final Routes routes;
    private final Habits habits = new Habits();

    /** The URL holds no user info. Its path and query go out as they are, but for blanks and control characters. */
    public RtspSource(Network network, String url, @Nullable Credentials credentials, Delivery delivery, Trust trust) {
        this(network, url, credentials, delivery, trust, Medium.VIDEO);
    }

    public RtspSource(
            Network network,
            String url,
            @Nullable Credentials credentials,
            Delivery delivery,
            Trust trust,
            Medium medium) {
        this.network = network;
        routes = new Routes(network.logins(), RtspUrl.parse(url), credentials, delivery, trust, medium);
    }

    @Override
    public Connection open(StreamListener listener) {
        RtspConnection connection = new RtspConnection(network, routes, habits, listener);
        connection.start();
        return connection;
    }
}
