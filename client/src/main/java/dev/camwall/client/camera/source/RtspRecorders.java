package dev.camwall.client.camera.source;

import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.MakerChannel;
import dev.camwall.config.model.Onvif;
import dev.camwall.config.model.OnvifUrl;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.decoder.demux.DemuxingSource;
import dev.camwall.decoder.demux.RecordedContainer;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.client.ConfiguredServer;
import dev.camwall.protocol.http.client.DeviceApiClient;
import dev.camwall.protocol.http.client.HttpUrl;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.OnvifDevices;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.StreamAddress;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.playback.RecorderChannel;
import dev.camwall.protocol.playback.RecorderDevice;
import dev.camwall.protocol.playback.RtspArchive;
import dev.camwall.protocol.recorder.DahuaDevice;
import dev.camwall.protocol.recorder.HikvisionDevice;
import dev.camwall.protocol.recorder.MakerDevice;
import dev.camwall.protocol.recorder.OnvifChannel;
import dev.camwall.protocol.recorder.RtspPort;
import dev.camwall.protocol.rtsp.RtspPlaybacks;
import io.netty.util.NetUtil;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes the archives that play by RTSP, and finds their addresses from their cameras' own. Any thread. */
final class RtspRecorders {
    private static final int USUAL_RTSP_PORT = 554;

    private record MakerKey(
            ArchiveConfig.Kind kind,
            ConfiguredServer server,
            @Nullable ZoneId zone) {}

    private record Maker(MakerDevice api, RecorderDevice shared) {}

    private final Network network;
    private final OnvifDevices devices;
    private final InstantSource calendar;
    private final Map<OnvifDevice, RecorderDevice> onvifRecorders = new ConcurrentHashMap<>();
    private final Map<MakerKey, Maker> makers = new ConcurrentHashMap<>();

    RtspRecorders(Network network, OnvifDevices devices, InstantSource calendar) {
        this.network = network;
        this.devices = devices;
        this.calendar = calendar;
    }

    Archive of(CameraConfig camera, ArchiveConfig config) {
        Credentials login = Sources.credentials(config.login());
        Trust trust = new Trust(config.fingerprint(), config.legacyTls());
        boolean measuresClock = config.offset() == null;
        if (config.kind() == ArchiveConfig.Kind.ONVIF) {
            OnvifDevice device = onvifDevice(camera, config, login, trust);
            RecorderDevice shared = onvifRecorders.computeIfAbsent(
                    device, first -> new RecorderDevice(device.thread(), network.clock(), calendar, device::readTime));
            // ONVIF dates each picture in its RTP header, and so has no containers.
            RtspPlaybacks playbacks = new RtspPlaybacks(network, login, trust, UnaryOperator.identity());
            return new RtspArchive(shared, onvifChannel(camera, config, device, login), playbacks, measuresClock);
        }
        HttpUrl web = webAddress(camera, config);
        Maker maker = makers.computeIfAbsent(
                new MakerKey(config.kind(), new ConfiguredServer(network, web, login, trust), config.timeZone()),
                this::connect);
        RecorderChannel channel = maker.api.channel(config.channel(), rtspPort(camera, config, web, login));
        RtspPlaybacks playbacks = new RtspPlaybacks(
                network, login, trust, packets -> new DemuxingSource(packets, RecordedContainer::new));
        return new RtspArchive(maker.shared, channel, playbacks, measuresClock);
    }

    private OnvifDevice onvifDevice(
            CameraConfig camera, ArchiveConfig config, @Nullable Credentials login, Trust trust) {
        StreamUrl url = config.url() == null && camera.onvif() != null
                ? camera.onvif().url().url()
                : config.url();
        Endpoint endpoint;
        if (url != null && url.scheme().isOnvif()) {
            endpoint = new Endpoint(
                    url.scheme().hasTls(),
                    url.host(),
                    url.port(),
                    OnvifUrl.of(url).path());
        } else {
            HttpUrl web = webAddress(camera, config);
            endpoint = new Endpoint(
                    web.secure(), web.host(), web.port(), web.rest().length() > 1 ? web.rest() : Endpoint.USUAL_PATH);
        }
        if (playsFrom(camera, endpoint.host())) {
            devices.shareGuard(endpoint, login, camera.url().port());
        }
        return devices.at(endpoint, login, trust);
    }

    private RecorderChannel onvifChannel(
            CameraConfig camera, ArchiveConfig config, OnvifDevice device, @Nullable Credentials login) {
        String token = config.token();
        StreamSelector selector = selector(camera, config, device.endpoint());
        device.expect(selector == null ? 0 : selector.channel());
        return new OnvifChannel(
                device,
                () -> token != null
                        ? device.recordings().withToken(token)
                        : device.recordings().of(selector, camera.url().host()),
                given -> {
                    StreamAddress address = config.rtspPort() == 0 ? given : given.onPort(config.rtspPort());
                    devices.shareGuard(device.endpoint(), login, address.port());
                    return address;
                });
    }

    /** Null where nothing tells the channel. That of a camera on another device says nothing of the recorder's. */
    private static @Nullable StreamSelector selector(CameraConfig camera, ArchiveConfig config, Endpoint recorder) {
        StreamUrl given = config.url();
        Onvif own = camera.onvif();
        if (config.channel() != 0) {
            return new StreamSelector(config.channel(), null, null, false);
        } else if (given != null && given.scheme().isOnvif() && given.reveal().contains("?")) {
            return Sources.choice(OnvifUrl.of(given));
        } else if (own != null
                && own.url().url().host().equalsIgnoreCase(recorder.host())
                && own.url().url().port() == recorder.port()) {
            return Sources.choice(own.url());
        }
        return MakerChannel.in(camera.url().reveal())
                .filter(channel -> camera.url().host().equalsIgnoreCase(recorder.host()))
                .map(channel -> new StreamSelector(channel.number(), null, null, false))
                .orElse(null);
    }

    /** A maker's API is on the port of its ONVIF service and its stills, and under TLS if the video is. */
    private static HttpUrl webAddress(CameraConfig camera, ArchiveConfig config) {
        if (config.url() != null) {
            return HttpUrl.parse(config.url().reveal()).orElseThrow();
        }
        StreamUrl own = camera.onvif() != null ? camera.onvif().url().url() : camera.url();
        boolean secure = own.scheme().hasTls();
        boolean isWebPort = !own.scheme().isRtsp() || camera.link().transport() == TransportMode.HTTP;
        int port = isWebPort && own.port() != own.scheme().defaultPort() ? own.port() : secure ? 443 : 80;
        return HttpUrl.parse((secure ? "https://" : "http://") + NetUtil.toSocketAddressString(own.host(), port))
                .orElseThrow();
    }

    private Maker connect(MakerKey key) {
        DeviceApiClient client = new DeviceApiClient(key.server, devices.thread());
        MakerDevice api = key.kind == ArchiveConfig.Kind.HIKVISION
                ? new HikvisionDevice(client, key.zone, calendar)
                : new DahuaDevice(client, key.zone, ZoneId.systemDefault(), calendar);
        return new Maker(api, new RecorderDevice(devices.thread(), network.clock(), calendar, api::readTime));
    }

    /** The camera's own port is the recorder's for certain only where its path is the maker's too. */
    private RtspPort rtspPort(CameraConfig camera, ArchiveConfig config, HttpUrl web, @Nullable Credentials login) {
        StreamUrl live = camera.url();
        boolean sameHost = playsFrom(camera, web.host());
        boolean sameServer = sameHost && MakerChannel.in(live.reveal()).isPresent();
        Endpoint endpoint = new Endpoint(web.secure(), web.host(), web.port(), "");
        RtspPort port = new RtspPort(
                sameServer && live.scheme().hasTls(),
                web.host(),
                config.rtspPort() != 0 ? config.rtspPort() : sameServer ? live.port() : 0,
                sameHost ? live.port() : USUAL_RTSP_PORT,
                used -> devices.shareGuard(endpoint, login, used));
        if (port.known() != 0) {
            port.onUse().accept(port.known());
        }
        return port;
    }

    private static boolean playsFrom(CameraConfig camera, String host) {
        return camera.url().scheme().isRtsp()
                && camera.link().transport() != TransportMode.HTTP
                && camera.url().host().equalsIgnoreCase(host);
    }
}
