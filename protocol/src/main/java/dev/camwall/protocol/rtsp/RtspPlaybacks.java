package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.url.RtspUrl;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Opens a recorder's recordings over TCP. Keep one instance for a camera: it remembers what it has learned. Any thread. */
public final class RtspPlaybacks {
    private final Network network;
    private final @Nullable Credentials credentials;
    private final Trust trust;
    private final UnaryOperator<StreamSource> demuxing;
    private final LearnedQuirks quirks = new LearnedQuirks();

    /** {@code demuxing} takes the pictures out of a source's container, if it has one. */
    public RtspPlaybacks(
            Network network, @Nullable Credentials credentials, Trust trust, UnaryOperator<StreamSource> demuxing) {
        this.demuxing = demuxing;
        this.network = network;
        this.credentials = credentials;
        this.trust = trust;
    }

    /** Open it once. */
    public StreamSource of(String url, Playback playback) {
        RtspRoutes routes = new RtspRoutes(
                network.logins(), RtspUrl.parse(url), credentials, TransportMode.TCP, trust, TrackKind.VIDEO, playback);
        return demuxing.apply(listener -> {
            RtspConnection connection = new RtspConnection(network, routes, quirks, listener);
            connection.start();
            return connection;
        });
    }
}
