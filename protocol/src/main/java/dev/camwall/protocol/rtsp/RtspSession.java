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
import dev.camwall.protocol.transport.MediaTransport;
import dev.camwall.protocol.url.ControlUrls;
import dev.camwall.protocol.url.RtspUrl;
import dev.camwall.protocol.wire.RtspReply;
import dev.camwall.protocol.wire.SessionHeader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The steps from OPTIONS to TEARDOWN, with no knowledge of sockets or packets. A step that fails throws. */
final class RtspSession {
    /** Hears how far the session has come. */
    interface Progress {
        void onStep(Step step);

        /** Returns the Transport header to send. */
        String onDescribed();

        /** Packets may come from now on, even before the reply to PLAY. */
        void onSetUp(TrackFormat format, String transport);

        /** The track's highest channel, or -1 if it is not interleaved. */
        int lastChannel();

        boolean hadPacket();

        void onPlayAccepted();

        /** There is nothing more to say after {@link RtspSession#leave()}. */
        void onLeft();
    }

    static final String CLOSED = "the camera closed the connection";

    /** Statuses that speak of the stream, the login or the load. Any other may only mean that we asked in the wrong way. */
    private static final Set<Integer> FINAL_STATUSES = Set.of(403, 404, 410, 453, 500, 503);

    private static final long BARE_OPTIONS_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int MAX_CHANNEL = 255;
    private static final String PLAIN = "RTP/AVP";
    private static final String SECURE = "RTP/SAVP";

    private final RtspUrl url;
    private final TransportMode mode;
    private final TrackKind trackKind;
    private final @Nullable Playback playback;
    private final RequestSender requests;
    private final LearnedQuirks quirks;
    private final PlayRequest playRequest;
    private final boolean skipsOptions;
    private final KeepAlive keepAlive;
    private final NanoClock clock;
    private final Progress progress;
    private String baseUrl = "";
    private String aggregateUrl = "";
    private String trackUrl = "";
    private List<String> otherTrackUrls = List.of();
    private String id = "";
    private long startNanos;
    private boolean setUp;
    private boolean leaving;

    RtspSession(RtspRoute route, RequestSender requests, LearnedQuirks quirks, NanoClock clock, Progress progress) {
        this.url = route.url();
        this.mode = route.mode();
        this.trackKind = route.trackKind();
        this.playback = route.playback();
        this.requests = requests;
        this.quirks = quirks;
        this.playRequest = quirks.play;
        this.skipsOptions = quirks.skipsOptions;
        this.keepAlive = new KeepAlive(quirks);
        this.clock = clock;
        this.progress = progress;
    }

    /** Cameras grant OPTIONS to anyone, so a password in the path is saved for a request that gets a verdict. */
    void start() {
        progress.onStep(Step.DESCRIBE);
        startNanos = clock.nanos();
        if (skipsOptions) {
            keepAlive.onPublicMethods(RtspMethod.GET_PARAMETER.name());
            describe();
        } else {
            step(RtspMethod.OPTIONS, url.holdsPassword() ? url.origin() + "/" : url.text(), Map.of(), this::onOptions);
        }
    }

    /** Throws if the camera seems to be one that never answers an OPTIONS without a path. */
    void checkOptions() {
        if (url.holdsPassword()
                && requests.awaits(RtspMethod.OPTIONS)
                && clock.nanos() - startNanos >= BARE_OPTIONS_NANOS) {
            throw withoutOptions(Cause.NO_ANSWER, "no reply to OPTIONS");
        }
    }

    private Detour withoutOptions(Cause cause, String why) {
        quirks.skipsOptions = true;
        return Detour.askAgain(cause, why + "; trying without it");
    }

    /** A camera that refuses OPTIONS may still play. */
    private void onOptions(RtspReply reply) {
        // A redirect of the bare origin says nothing of the stream.
        if (!url.holdsPassword()) {
            followRedirect(reply);
        }
        keepAlive.onPublicMethods(String.join(",", reply.headers().all("Public")));
        noteEarlySession(reply);
        describe();
    }

    /** Some servers open the session before SETUP, and want its id in every request from then on. */
    private void noteEarlySession(RtspReply reply) {
        if (id.isEmpty() && reply.isSuccess()) {
            id = SessionHeader.parse(reply.headers().first("Session")).id();
        }
    }

    private void describe() {
        step(RtspMethod.DESCRIBE, url.text(), Map.of("Accept", "application/sdp"), this::onDescribe);
    }

    private void onDescribe(RtspReply reply) {
        progress.onStep(Step.DESCRIBE);
        if (!reply.isSuccess()) {
            quirks.skipsOptions = false;
        }
        requireSuccess(RtspMethod.DESCRIBE, reply);
        noteEarlySession(reply);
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
        trackUrl = urls.resolve(format.control());
        aggregateUrl = playRequest == PlayRequest.TRACK_URL ? trackUrl : urls.resolve(description.control());
        otherTrackUrls = description.trackControls().stream()
                .map(urls::resolve)
                .filter(other -> !other.equals(trackUrl))
                .toList();
        progress.onStep(Step.SETUP);
        String transport = progress.onDescribed();
        boolean secure = format.protection().secureProfile() && !lacksKey(format);
        setUp(trackUrl, format, secure ? transport.replace(PLAIN, SECURE) : transport);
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
        id = session.id().isEmpty() ? id : session.id();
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
        playAfter(
                playRequest == PlayRequest.ALL_TRACKS && hasOtherTracks() ? otherTrackUrls : List.of(),
                progress.lastChannel() + 1);
    }

    /** They are only ever set up on the connection itself, where they need no ports. */
    private boolean hasOtherTracks() {
        return !otherTrackUrls.isEmpty() && progress.lastChannel() >= 0;
    }

    /** Whether one of the other tracks is granted makes no difference. */
    private void playAfter(List<String> others, int channel) {
        if (others.isEmpty() || channel >= MAX_CHANNEL) {
            step(
                    RtspMethod.PLAY,
                    aggregateUrl,
                    playRequest == PlayRequest.NO_RANGE ? Map.of() : Map.of("Range", "npt=0.000-"),
                    this::onPlay);
        } else {
            step(
                    RtspMethod.SETUP,
                    others.get(0),
                    Map.of("Transport", MediaTransport.interleaved(channel)),
                    reply -> playAfter(others.subList(1, others.size()), channel + 2));
        }
    }

    /** Empty once every way has been tried. It takes a new connection, since many cameras hang up after refusing. */
    private Optional<Detour> playInAnotherWay(Cause cause, String why) {
        PlayRequest next = playRequest.next(hasOtherTracks());
        quirks.play = next;
        return next == PlayRequest.USUAL
                ? Optional.empty()
                : Optional.of(Detour.askAgain(cause, why + "; asking " + next.words));
    }

    /** RTP-Info is too often wrong to use, and a later session id never replaces the first. */
    private void onPlay(RtspReply reply) {
        int status = reply.status();
        // The stream has been set up, so a 404 is about the URL in the request.
        if (status == 404 || (isAboutTheRequest(status) && status != 461)) {
            Optional<Detour> again = playInAnotherWay(Cause.BAD_REPLY, "PLAY got status " + status);
            if (again.isPresent()) {
                throw again.get();
            }
        }
        requireSuccess(RtspMethod.PLAY, reply);
        keepAlive.onSession(SessionHeader.parse(reply.headers().first("Session")), clock.nanos());
        if (playback != null) {
            playback.onPlayReply(reply.headers());
        }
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

    /** A hang-up is how some cameras refuse a request. Returns the way to try at once, if there is another. */
    Optional<Detour> onDisconnect() {
        keepAlive.onDisconnect(clock.nanos());
        if (requests.awaits(RtspMethod.PLAY) && !progress.hadPacket()) {
            return playInAnotherWay(Cause.DISCONNECTED, CLOSED + " at PLAY");
        } else if (requests.awaits(RtspMethod.SETUP) && !setUp) {
            return Optional.of(Detour.undelivered(Cause.DISCONNECTED, CLOSED + " at SETUP"));
        } else if (requests.awaits(RtspMethod.DESCRIBE) && skipsOptions) {
            quirks.skipsOptions = false;
        } else if (requests.awaits(RtspMethod.DESCRIBE) && requests.sentCount() == 2 && !url.holdsPassword()) {
            // With no login sent, another try costs the lock-out guard nothing.
            return Optional.of(withoutOptions(Cause.DISCONNECTED, CLOSED + " after OPTIONS"));
        }
        return Optional.empty();
    }

    /** Silence takes long to be sure of, so it is the next connection that asks in the other way. */
    void onNoAnswer() {
        if (requests.sentCount() == 1) {
            quirks.skipsOptions = !skipsOptions;
        } else if (hasOtherTracks() && !progress.hadPacket()) {
            quirks.play = playRequest == PlayRequest.USUAL ? PlayRequest.ALL_TRACKS : PlayRequest.USUAL;
        }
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
        Map<String, String> all = withSession(headers);
        Consumer<RtspReply> heard = onReply;
        if (playback != null && (method == RtspMethod.SETUP || method == RtspMethod.PLAY)) {
            all.putAll(method == RtspMethod.PLAY ? playback.playHeaders() : playback.setupHeaders());
        }
        if (playback != null && method != RtspMethod.OPTIONS) {
            heard = reply -> onReply.accept(unlessPlaybackRefused(method, reply));
        }
        requests.send(method, target, all, heard, refusal -> {
            throw refusal;
        });
    }

    /** Asking in another way would not change these answers. */
    private static RtspReply unlessPlaybackRefused(RtspMethod method, RtspReply reply) {
        String detail = method + " got status " + reply.status();
        return switch (reply.status()) {
            case 404, 457 -> throw new FaultException(Cause.NO_SUCH_STREAM, detail);
            case 453, 503 ->
                throw new FaultException(Cause.DEVICE_FULL, detail + "; the recorder may have no session free");
            case 551 -> throw new FaultException(Cause.BAD_REPLY, detail + "; the recorder has no ONVIF replay");
            default -> reply;
        };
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

    private static boolean isAboutTheRequest(int status) {
        return status >= 400 && !FINAL_STATUSES.contains(status);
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
        if (method == RtspMethod.SETUP && mode == TransportMode.TCP && isAboutTheRequest(reply.status())) {
            throw Detour.undelivered(Cause.BAD_REPLY, detail + " over TCP");
        }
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
