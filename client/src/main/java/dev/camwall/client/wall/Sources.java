package dev.camwall.client.wall;

import dev.camwall.config.model.Login;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.retry.ReconnectingSource;
import dev.camwall.protocol.rtsp.RtspSource;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Turns a stream's address into a source that keeps trying. */
final class Sources {
    private final Network network;
    private final Random jitter = new Random();

    Sources(Network network) {
        this.network = network;
    }

    StreamSource of(StreamUrl url, @Nullable Login login) {
        Credentials credentials = login == null
                ? null
                : new Credentials(login.username(), login.password().reveal());
        return new ReconnectingSource(new RtspSource(network, url.reveal(), credentials), network.loops(), jitter);
    }
}
