package dev.camwall.protocol.rtsp;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.payload.PayloadFormats;
import dev.camwall.protocol.sdp.SessionDescription;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.srtp.MasterKey;
import dev.camwall.protocol.transport.Detour;
import dev.camwall.protocol.url.ControlUrls;
import dev.camwall.protocol.url.RtspUrl;
import dev.camwall.protocol.wire.RtspReply;
import dev.camwall.protocol.wire.SessionHeader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The steps from OPTIONS to TEARDOWN, with no knowledge of sockets or packets. A step that fails throws. */
final class RtspSession {
    /** Hears how far the session has come. */
    interface Progress {
        void onStep(Step step);

        /** Returns the Transport header to send. */
        String onDescribed();

        /** Packets may come from now on, even before the reply to PLAY. */
        void onSetUp(TrackFormat format, String transport);

        void onPlayAccepted();

        /** There is nothing more to say after {@link RtspSession#leave()}. */
        void onLeft();
    }

    private static final String PLAIN = "RTP/AVP";
    private static final String SECURE = "RTP/SAVP";

    private final RtspUrl url;
    private final TransportMode mode;
    private final TrackKind trackKind;
    private final RequestSender requests;
    private final KeepAlive keepAlive;
    private final NanoClock clock;
    private final Progress progress;
    private String baseUrl = "";
    private String aggregateUrl = "";
    private String id = "";
    private boolean setUp;
    private boolean leaving;

    RtspSession(RtspRoute route, RequestSender requests, KeepAlive keepAlive, NanoClock clock, Progress progress) {
        this.url = route.url();
        this.mode = route.mode();
        this.trackKind = route.trackKind();
        this.requests = requests;
        this.keepAlive = keepAlive;
        this.clock = clock;
        this.progress = progress;
    }

    /** Cameras grant OPTIONS to anyone, so a password in the path is saved for a request that gets a verdict. */
    void start() {
        progress.onStep(Step.DESCRIBE);
        step(RtspMethod.OPTIONS, url.holdsPassword() ? url.origin() + "/" : url.text(), Map.of(), this::onOptions);
    }

    /** A camera that refuses OPTIONS may still play. */
    private void onOptions(RtspReply reply) {
        // A redirect of the bare origin says nothing of the stream.
        if (!url.holdsPassword()) {
            followRedirect(reply);
        }
        keepAlive.onPublicMethods(String.join(",", reply.headers().all("Public")));
        step(RtspMethod.DESCRIBE, url.text(), Map.of("Accept", "application/sdp"), this::onDescribe);
    }

    private void onDescribe(RtspReply reply) {
        progress.onStep(Step.DESCRIBE);
        requireSuccess(RtspMethod.DESCRIBE, reply);
        SessionDescription description = new SessionDescription(reply.body());
        TrackFormat format = trackKind == TrackKind.SOUND
                ? PayloadFormats.chooseSound(readableFirst(description.soundFormats()))
                : PayloadFormats.choose(readableFirst(description.videoFormats()));
        // Inside TLS, a server that offers SRTP may still send plain RTP to a viewer who asks for that.
        if (lacksKey(format) && !url.isSecure()) {
            throw MasterKey.lacking(format.protection());
        }
        ControlUrls urls = new ControlUrls(url, reply.headers());
        baseUrl = urls.base();
        aggregateUrl = urls.resolve(description.control());
        progress.onStep(Step.SETUP);
        String transport = progress.onDescribed();
        boolean secure = format.protection().secureProfile() && !lacksKey(format);
        setUp(urls.resolve(format.control()), format, secure ? transport.replace(PLAIN, SECURE) : transport);
    }

    private static List<TrackFormat> readableFirst(List<TrackFormat> formats) {
        return formats.stream()
                .sorted(Comparator.comparing(RtspSession::lacksKey))
                .toList();
    }

    private static boolean lacksKey(TrackFormat format) {
        return format.protection().secureProfile()
                && MasterKey.of(format.protection()).isEmpty();
    }

    private void setUp(String target, TrackFormat format, String transport) {
        step(RtspMethod.SETUP, target, Map.of("Transport", transport), reply -> {
            if (!reply.isSuccess() && transport.startsWith(SECURE) && !leaving) {
                // FFmpeg asks for SRTP as for RTP, and some cameras know nothing else.
                setUp(target, format, transport.replace(SECURE, PLAIN));
            } else {
                onSetup(format, reply);
            }
        });
    }

    private void onSetup(TrackFormat format, RtspReply reply) {
        progress.onStep(Step.SETUP);
        if (lacksKey(format) && (reply.status() == 400 || reply.status() == 461)) {
            throw MasterKey.lacking(format.protection());
        }
        requireSuccess(RtspMethod.SETUP, reply);
        SessionHeader session = SessionHeader.parse(reply.headers().first("Session"));
        id = session.id();
        setUp = true;
        if (leaving) {
            leave();
            return;
        }
        if (lacksKey(format) && reply.headers().first("Transport").contains(SECURE)) {
            throw MasterKey.lacking(format.protection());
        }
        keepAlive.onSession(session, clock.nanos());
        progress.onSetUp(format, reply.headers().first("Transport"));
        step(RtspMethod.PLAY, aggregateUrl, Map.of("Range", "npt=0.000-"), this::onPlay);
    }

    /** RTP-Info is too often wrong to use, and a later session id never replaces the first. */
    private void onPlay(RtspReply reply) {
        requireSuccess(RtspMethod.PLAY, reply);
        keepAlive.onSession(SessionHeader.parse(reply.headers().first("Session")), clock.nanos());
        progress.onPlayAccepted();
    }

    /** Neither silence nor an error in reply ends the session: the video shows whether it lives. */
    void keepAliveIfDue() {
        if (keepAlive.isDue(clock.nanos())) {
            requests.send(
                    keepAlive.send(clock.nanos()),
                    baseUrl,
                    withSession(Map.of()),
                    reply -> keepAlive.onAnswer(reply.isSuccess()),
                    refusal -> keepAlive.onAnswer(false));
        }
    }

    void onDisconnect() {
        keepAlive.onDisconnect(clock.nanos());
    }

    /** Without a TEARDOWN, a camera may keep the stream and its slot for a minute. */
    void leave() {
        leaving = true;
        if (setUp) {
            requests.send(
                    RtspMethod.TEARDOWN,
                    aggregateUrl,
                    withSession(Map.of()),
                    reply -> progress.onLeft(),
                    refusal -> progress.onLeft());
        } else if (!requests.awaits(RtspMethod.SETUP)) {
            progress.onLeft();
        }
    }

    private void step(RtspMethod method, String target, Map<String, String> headers, Consumer<RtspReply> onReply) {
        requests.send(method, target, withSession(headers), onReply, refusal -> {
            throw refusal;
        });
    }

    private Map<String, String> withSession(Map<String, String> headers) {
        Map<String, String> all = new HashMap<>(headers);
        if (!id.isEmpty()) {
            all.put("Session", id);
        }
        return all;
    }

    private static void followRedirect(RtspReply reply) {
        String location = reply.headers().first("Location");
        if (reply.status() / 100 == 3 && !location.isEmpty()) {
            throw Detour.to(location);
        }
    }

    /** The reason phrase is left out, as it may repeat the URL. */
    private void requireSuccess(RtspMethod method, RtspReply reply) {
        if (reply.isSuccess()) {
            return;
        }
        followRedirect(reply);
        // Only 461 is meant for it, but a camera with no multicast or no UDP may answer with any error.
        boolean udp = mode == TransportMode.UDP || mode == TransportMode.MULTICAST;
        if (reply.status() == 461 || (method == RtspMethod.SETUP && udp && reply.status() != 453)) {
            throw Detour.refused(mode);
        }
        String detail = method + " got status " + reply.status();
        throw switch (reply.status()) {
            case 403 -> new FaultException(Cause.REFUSED, detail);
            case 404, 410 -> new FaultException(Cause.NO_SUCH_STREAM, detail);
            case 453 -> new FaultException(Cause.DEVICE_FULL, detail);

            // Recorders past their limit of streams say this too.
            case 500 -> new FaultException(method == RtspMethod.PLAY ? Cause.BAD_REPLY : Cause.DEVICE_FULL, detail);
            default -> new FaultException(Cause.BAD_REPLY, detail);
        };
    }
}
