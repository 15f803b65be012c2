package dev.camwall.client.camera.source;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Link;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Onvif;
import dev.camwall.config.model.OnvifUrl;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.decoder.demux.DemuxInput;
import dev.camwall.decoder.demux.DemuxSource;
import dev.camwall.decoder.demux.DemuxingSource;
import dev.camwall.decoder.raw.RawSources;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.events.OfferedTopic;
import dev.camwall.protocol.events.OnvifEvents;
import dev.camwall.protocol.http.HttpOptions;
import dev.camwall.protocol.http.HttpSource;
import dev.camwall.protocol.nal.FieldPairing;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.OnvifDevices;
import dev.camwall.protocol.onvif.OnvifSource;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.ptz.OnvifPtz;
import dev.camwall.protocol.retry.ReconnectingSource;
import dev.camwall.protocol.rtsp.RtspSource;
import dev.camwall.protocol.rtsp.TrackKind;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the sources of cameras' streams. */
public final class Sources implements CameraAccess, AutoCloseable {
    private final Network network;
    private final Function<String, StreamSource> pushed;
    private final OnvifDevices devices;
    private final Recorders recorders;
    private final OnvifEvents events = new OnvifEvents();
    private final RawSources rawSources;
    private final Random jitter = new Random();

    /** For cameras that all have URLs. */
    public Sources(Network network) {
        this(network, name -> {
            throw new IllegalArgumentException("nothing pushes frames here");
        });
    }

    /** {@code pushed} gives the frames that a program pushes for the camera of each name. */
    public Sources(Network network, Function<String, StreamSource> pushed) {
        this.pushed = pushed;
        this.network = network;
        this.devices = new OnvifDevices(network);
        this.recorders = new Recorders(network, devices);
        this.rawSources = new RawSources(network.clock());
    }

    @Override
    public StreamSource lasting(CameraConfig camera, StreamUrl url) {
        StreamSource single = single(camera, url);
        return url.scheme() == Scheme.PUSHED ? single : new ReconnectingSource(single, network.loops(), jitter);
    }

    @Override
    public Optional<StreamSource> sound(CameraConfig camera) {
        StreamUrl url = camera.url();
        if (url.scheme().isOnvif()) {
            return Optional.of(located(camera, url, TrackKind.SOUND));
        }
        return url.scheme().isRtsp() ? Optional.of(rtsp(camera, url.reveal(), TrackKind.SOUND)) : Optional.empty();
    }

    @Override
    public Optional<PanTiltZoom> steering(CameraConfig camera) {
        return Optional.ofNullable(camera.onvif())
                .filter(Onvif::ptz)
                .map(onvif -> new OnvifPtz(device(camera, onvif.url(), onvif.login()), choice(onvif.url())));
    }

    @Override
    public Optional<StreamSource.Connection> events(CameraConfig camera, CameraEventListener listener) {
        return Optional.ofNullable(camera.onvif())
                .filter(onvif -> !onvif.events().isEmpty())
                .map(onvif -> events.listen(
                        device(camera, onvif.url(), onvif.login()), choice(onvif.url()), onvif.events(), listener));
    }

    @Override
    public Optional<Archive> archive(CameraConfig camera) {
        return Optional.ofNullable(camera.archive()).map(config -> recorders.of(camera, config));
    }

    public CompletableFuture<List<OfferedTopic>> offeredEvents(CameraConfig camera, Onvif onvif) {
        return events.offeredBy(device(camera, onvif.url(), onvif.login()));
    }

    /** Each open is one try. */
    public StreamSource single(CameraConfig camera, StreamUrl url) {
        return FieldPairing.around(ofScheme(camera, url));
    }

    private StreamSource ofScheme(CameraConfig camera, StreamUrl url) {
        Link link = camera.link();
        Credentials credentials = credentials(camera.login());
        Trust trust = trust(link);
        String address = url.reveal();
        Raw raw = Objects.requireNonNullElse(link.raw(), Raw.USUAL);
        return switch (url.scheme()) {
            case RTSP, RTSPS, RTSPX -> rtsp(camera, address, TrackKind.VIDEO);
            case ONVIF, ONVIFS -> located(camera, url, TrackKind.VIDEO);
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
                        : rawSources.ofFile(Path.of(address), raw.layout(), raw.fps());
            case PATTERN -> rawSources.ofBars(raw.layout(), raw.fps());
            case PUSHED -> pushed.apply(camera.name());
        };
    }

    private StreamSource rtsp(CameraConfig camera, String address, TrackKind medium) {
        Link link = camera.link();
        return new DemuxingSource(
                new RtspSource(network, address, credentials(camera.login()), link.transport(), trust(link), medium),
                this::demuxed);
    }

    private StreamSource located(CameraConfig camera, StreamUrl url, TrackKind medium) {
        OnvifUrl onvif = OnvifUrl.of(url);
        OnvifDevice device = device(camera, onvif, camera.login());
        return new OnvifSource(device, choice(onvif), camera.link().transport() == TransportMode.MULTICAST, address -> {
            devices.shareGuard(device.endpoint(), credentials(camera.login()), address.port());
            return rtsp(camera, address.url(), medium);
        });
    }

    private OnvifDevice device(CameraConfig camera, OnvifUrl onvif, @Nullable Login login) {
        Endpoint endpoint =
                new Endpoint(onvif.isSecure(), onvif.url().host(), onvif.url().port(), onvif.path());
        StreamUrl video = camera.url();
        if (video.scheme().isRtsp() && video.host().equalsIgnoreCase(endpoint.host())) {
            devices.shareGuard(endpoint, credentials(login), video.port());
        }
        OnvifDevice device = devices.at(endpoint, credentials(login), trust(camera.link()));
        device.expect(onvif.channel());
        return device;
    }

    static StreamSelector choice(OnvifUrl url) {
        return new StreamSelector(url.channel(), url.source(), url.profile(), url.sub());
    }

    static @Nullable Credentials credentials(@Nullable Login login) {
        return login == null
                ? null
                : new Credentials(login.username(), login.password().reveal());
    }

    private static Trust trust(Link link) {
        return new Trust(link.fingerprint(), link.legacyTls());
    }

    private StreamSource demuxed(DemuxInput input) {
        return new DemuxSource(input, network.loops(), network.clock(), InstantSource.system());
    }

    public Executor onvifThread() {
        return devices::execute;
    }

    /** After all that it has made are closed. */
    @Override
    public void close() {
        rawSources.close();
        devices.close();
    }
}
