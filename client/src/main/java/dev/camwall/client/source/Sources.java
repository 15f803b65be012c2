package dev.camwall.client.source;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Link;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.model.Transport;
import dev.camwall.decoder.demux.DemuxInput;
import dev.camwall.decoder.demux.DemuxSource;
import dev.camwall.decoder.raw.RawSource;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.HttpOptions;
import dev.camwall.protocol.http.HttpSource;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.retry.ReconnectingSource;
import dev.camwall.protocol.rtsp.Delivery;
import dev.camwall.protocol.rtsp.Medium;
import dev.camwall.protocol.rtsp.RtspSource;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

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

    /** One try. Empty for a camera that is not on RTSP. */
    public Optional<StreamSource> sound(CameraConfig camera) {
        if (!camera.url().scheme().isRtsp()) {
            return Optional.empty();
        }
        return Optional.of(new RtspSource(
                network,
                camera.url().reveal(),
                credentials(camera),
                delivery(camera.link().transport()),
                trust(camera.link()),
                Medium.SOUND));
    }

    /** Each open is one try. */
    public StreamSource single(CameraConfig camera, StreamUrl url) {
        Link link = camera.link();
        Credentials credentials = credentials(camera);
        Trust trust = trust(link);
        String address = url.reveal();
        Raw raw = Objects.requireNonNullElse(link.raw(), Raw.USUAL);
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
            case FILE ->
                link.raw() == null
                        ? demuxed(new DemuxInput.File(Path.of(address)))
                        : RawSource.ofFile(Path.of(address), RawFiles.layoutOf(raw), raw.fps(), network.clock());
            case PATTERN -> RawSource.ofBars(RawFiles.layoutOf(raw), raw.fps(), network.clock());
        };
    }

    private static @Nullable Credentials credentials(CameraConfig camera) {
        Login login = camera.login();
        return login == null
                ? null
                : new Credentials(login.username(), login.password().reveal());
    }

    private static Trust trust(Link link) {
        return new Trust(link.fingerprint(), link.legacyTls());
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
