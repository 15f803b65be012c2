package dev.camwall.client.wall;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Login;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.retry.ReconnectingSource;
import dev.camwall.protocol.rtsp.RtspSource;
import java.util.Random;

/** Turns a camera's settings into a source that keeps trying. */
final class Sources {
    private final Network network;
    private final Random jitter = new Random();

    Sources(Network network) {
        this.network = network;
    }

    StreamSource of(CameraConfig camera) {
        Login login = camera.login();
        Credentials credentials = login == null
                ? null
                : new Credentials(login.username(), login.password().reveal());
        return new ReconnectingSource(
                new RtspSource(network, camera.url().reveal(), credentials), network.loops(), jitter);
    }
}
