package dev.camwall.client.source;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Link;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.model.Transport;
import dev.camwall.decoder.demux.DemuxInput;
import dev.camwall.decoder.demux.DemuxSource;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.HttpOptions;
import dev.camwall.protocol.http.HttpSource;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.retry.ReconnectingSource;
import dev.camwall.protocol.rtsp.Delivery;
import dev.camwall.protocol.rtsp.RtspSource;
import java.nio.file.Path;
import java.util.Random;

/** Makes the sources of cameras' streams. */
public final class Sources {
    private final Network network;
    private final Random jitter = new Random();

    public Sources(Network network) {
        this.network = network;
    }

    /** Keeps trying until it is closed. */
    public StreamSource lasting(CameraConfig camera, StreamUrl url) {
        return new ReconnectingSource(single(camera, url), network.loops(), jitter);
    }

    /** Each open is one try. */
    public StreamSource single(CameraConfig camera, StreamUrl url) {
        Link link = camera.link();
        Login login = camera.login();
        Credentials credentials = login == null
                ? null
                : new Credentials(login.username(), login.password().reveal());
        Trust trust = new Trust(link.fingerprint(), link.legacyTls());
        String address = url.reveal();
        return switch (url.scheme()) {
            case RTSP, RTSPS, RTSPX -> new RtspSource(network, address, credentials, delivery(link.transport()), trust);
            case HTTP, HTTPS ->
                new HttpSource(
                        network,
                        address,
                        credentials,
                        new HttpOptions(trust, link.interval()),
                        clients -> demuxed(new DemuxInput.Web(address, clients)));
            case RTMP, SRT, UDP ->
                demuxed(
                        credentials == null
                                ? new DemuxInput.Relay(address, null, null)
                                : new DemuxInput.Relay(address, credentials.username(), credentials.password()));
            case FILE -> demuxed(new DemuxInput.File(Path.of(address)));
        };
    }

    private static Delivery delivery(Transport transport) {
        return switch (transport) {
            case TCP -> Delivery.TCP;
            case UDP -> Delivery.UDP;
            case MULTICAST -> Delivery.MULTICAST;
            case HTTP -> Delivery.HTTP;
        };
    }

    private StreamSource demuxed(DemuxInput input) {
        return new DemuxSource(input, network.loops(), network.clock());
    }
}
