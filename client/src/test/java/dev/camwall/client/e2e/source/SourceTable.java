package dev.camwall.client.e2e.source;

import static dev.camwall.client.e2e.source.Fault.DIES;
import static dev.camwall.client.e2e.source.Fault.ENDS_CLEANLY;
import static dev.camwall.client.e2e.source.Fault.FALLS_BEHIND;
import static dev.camwall.client.e2e.source.Fault.REPEATS;
import static dev.camwall.client.e2e.source.Fault.RESTARTS;
import static dev.camwall.client.e2e.source.Fault.STALLS;

import dev.camwall.client.e2e.rig.MediaMtx;
import dev.camwall.client.e2e.source.StreamServer.Format;
import dev.camwall.config.model.Scheme;
import dev.camwall.embed.FrameSource;
import dev.camwall.media.stream.TransportMode;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Every kind of source, and the faults that it is put under. Each camera has the wall's default settings. */
final class SourceTable {
    /** Spelled out, so that a new fault is undecided for every row. */
    private static final Fault[] ALL_SIX = {DIES, STALLS, ENDS_CLEANLY, FALLS_BEHIND, REPEATS, RESTARTS};

    /** RFC 8216 6.3.3 has a player start three target durations from the end. */
    private static final int HLS_DELAY_SECONDS = 3 * Senders.HLS_SEGMENT_SECONDS;

    private static final String LOGIN = "username: " + MediaMtx.USERNAME + "\npassword: " + MediaMtx.PASSWORD;
    private static final String NO_CONNECTION =
            "a host that pushes has no connection; all it can do is stop, as in stalls";

    static final List<Row> ROWS = List.of(
            rtsp("RTSP over TCP", TransportMode.TCP).under(ALL_SIX),
            rtsp("RTSP over UDP", TransportMode.UDP).under(ALL_SIX),
            rtsp("RTSP in an HTTP tunnel", TransportMode.HTTP).under(ALL_SIX),
            new Row("ONVIF", Scheme.ONVIF, (wall, camera, from) -> wall.addCamera(camera, from.onvifUrl(), LOGIN))
                    .under(ALL_SIX),
            web("MJPEG", Format.MJPEG).covers("MULTIPART").under(ALL_SIX),
            stills("JPEG stills", Format.JPEG).covers("JPEG"),
            stills("PNG stills", Format.PNG).covers("PNG"),
            ffmpegHls("HLS from FFmpeg", Senders.PLAIN_PLAYLIST).under(ALL_SIX),
            ffmpegHls("HLS from FFmpeg with dates", Senders.DATED_PLAYLIST).under(ALL_SIX),
            mediaMtxHls("HLS from MediaMTX").under(ALL_SIX),
            web("TS over HTTP", Format.TS).covers("OTHER_MEDIA").under(ALL_SIX),
            web("FLV over HTTP", Format.FLV).covers("OTHER_MEDIA").under(ALL_SIX),
            new Row("TS over UDP", Scheme.UDP, (wall, camera, from) -> wall.addCamera(camera, from.udpUrl()))
                    .under(ALL_SIX),
            relayed("RTMP", Scheme.RTMP).under(ALL_SIX),
            relayed("SRT", Scheme.SRT).under(ALL_SIX),
            pushed("Pushed frames")
                    .under(STALLS, REPEATS)
                    .without(DIES, NO_CONNECTION)
                    .without(ENDS_CLEANLY, NO_CONNECTION)
                    .without(RESTARTS, NO_CONNECTION)
                    .without(FALLS_BEHIND, "a push has no link or queue before it, and states no time of capture"));

    static final Map<Scheme, String> EXEMPT_SCHEMES = Map.of(
            Scheme.RTSPS, "RTSP inside TLS, which changes nothing above the socket",
            Scheme.RTSPX, "another spelling of rtsps",
            Scheme.ONVIFS, "ONVIF inside TLS, which changes nothing above the socket",
            Scheme.FILE, "a local file has no sender, and loops by design",
            Scheme.PATTERN, "the wall paints it itself");

    static final Map<TransportMode, String> EXEMPT_TRANSPORTS =
            Map.of(TransportMode.MULTICAST, "received as UDP is, and its datagrams would not stay on loopback");

    static final Map<String, String> EXEMPT_CONTENT_KINDS = Map.of(
            "UNDECIDED", "a reply of which too little has come",
            "PAGE", "an error, which has no picture",
            "EMPTY", "an error, which has no picture");

    private SourceTable() {}

    private static Row rtsp(String name, TransportMode transport) {
        String settings = LOGIN + "\ntransport: " + transport.name().toLowerCase(Locale.ROOT);
        return new Row(
                        name,
                        Scheme.RTSP,
                        (wall, camera, from) -> wall.addCamera(camera, from.mediaMtxUrl("rtsp"), settings))
                .covers(transport.name());
    }

    private static Row relayed(String name, Scheme scheme) {
        return new Row(name, scheme, (wall, camera, from) -> wall.addCamera(camera, from.mediaMtxUrl(scheme.id())));
    }

    private static Row web(String name, Format format) {
        return new Row(name, Scheme.HTTP, (wall, camera, from) -> wall.addCamera(camera, from.webUrl(format)));
    }

    private static Row stills(String name, Format format) {
        return web(name, format)
                .under(DIES, STALLS, ENDS_CLEANLY, REPEATS, RESTARTS)
                .without(FALLS_BEHIND, "each request gets a new picture, so no backlog can build up");
    }

    private static Row ffmpegHls(String name, String playlist) {
        return new Row(name, Scheme.HTTP, (wall, camera, from) -> wall.addCamera(camera, from.playlistUrl(playlist)))
                .covers("OTHER_MEDIA")
                .delayedBy(HLS_DELAY_SECONDS);
    }

    private static Row mediaMtxHls(String name) {
        return new Row(
                        name,
                        Scheme.HTTPS,
                        (wall, camera, from) -> wall.addCamera(
                                camera,
                                from.mediaMtxUrl("https"),
                                LOGIN + "\nfingerprint: '" + from.fingerprint() + "'"))
                .covers("OTHER_MEDIA")
                .delayedBy(HLS_DELAY_SECONDS);
    }

    private static Row pushed(String name) {
        return new Row(name, Scheme.PUSHED, (wall, camera, from) -> {
            FrameSource source = wall.addSource(camera);
            from.cards()
                    .addOutput((picture, frame) -> source.push(
                            FrameSource.Format.I420, TimeCard.WIDTH, TimeCard.HEIGHT, ByteBuffer.wrap(picture)));
        });
    }
}
