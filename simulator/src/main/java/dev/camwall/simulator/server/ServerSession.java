package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.server.DigestLogin.Verdict;
import dev.camwall.simulator.stream.CameraStream;
import dev.camwall.simulator.stream.Packetizer;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers what one connection asks of one stream (RFC 2326 10). Loop thread only. */
abstract sealed class ServerSession permits LiveSession, ReplaySession {
    /** What has been set up. */
    interface Transmission {
        RtspReply play(RtspRequest request);

        RtspReply pause();

        /** It is torn down if the client asked for it, and did not just hang up. */
        void end(boolean tornDown);
    }

    private static final Pattern INTERLEAVED = Pattern.compile("interleaved=([0-9]{1,3})(?:-([0-9]{1,3}))?");

    final SimulatedCamera camera;

    private final CameraStream stream;
    private final String id = randomToken();
    private final String nonce = randomToken();
    private @Nullable Transmission transmission;

    ServerSession(SimulatedCamera camera, CameraStream stream) {
        this.camera = camera;
        this.stream = stream;
    }

    /** In SDP. */
    abstract String description();

    /** Empty if there is no room. */
    abstract Optional<Transmission> open(Packetizer packetizer, String trackUri);

    static RtspReply options() {
        return RtspReply.ok().header("Public", "OPTIONS, DESCRIBE, SETUP, PLAY, GET_PARAMETER, TEARDOWN");
    }

    RtspReply answer(RtspRequest request, Symptoms symptoms) {
        if (request.method().equals("OPTIONS")) {
            return options();
        }
        Verdict verdict = judge(request, symptoms);
        if (verdict == Verdict.REFUSED) {
            camera.refusedLoginCount.incrementAndGet();
        }
        if (verdict != Verdict.ACCEPTED) {
            return new RtspReply("401 Unauthorized")
                    .header("WWW-Authenticate", DigestLogin.challenge(nonce, verdict == Verdict.STALE));
        }
        Function<Clip, RtspReply> faulty = symptoms.replies().get(request.method());
        if (faulty != null) {
            return faulty.apply(presentClip());
        }
        return switch (request.method()) {
            case "DESCRIBE" -> describe(request);
            case "SETUP" -> setUp(request);
            case "PLAY", "PAUSE", "GET_PARAMETER", "TEARDOWN" -> control(request);
            default -> new RtspReply("501 Not Implemented");
        };
    }

    void end(boolean tornDown) {
        Transmission ending = transmission;
        transmission = null;
        if (ending != null) {
            ending.end(tornDown);
        }
    }

    private Verdict judge(RtspRequest request, Symptoms symptoms) {
        if (symptoms.reception() == Symptoms.Reception.LOGIN_REFUSED) {
            return DigestLogin.refuseAny(request);
        }
        DigestLogin login = camera.spec().login();
        return login == null ? Verdict.ACCEPTED : login.judge(request, nonce);
    }

    Clip presentClip() {
        return stream.clipAt(camera.presentFrame());
    }

    private RtspReply describe(RtspRequest request) {
        String base = request.uri().replaceFirst("/?(\\?.*)?$", "/");
        return RtspReply.sdp(description()).header("Content-Base", base);
    }

    private RtspReply setUp(RtspRequest request) {
        if (transmission != null) {
            return new RtspReply("455 Method Not Valid in This State");
        }
        String transport = request.header("Transport");
        Matcher channels = INTERLEAVED.matcher(transport);
        boolean chosen = channels.find();
        int rtp = chosen ? Integer.parseInt(channels.group(1)) : 0;
        int rtcp = chosen && channels.group(2) != null ? Integer.parseInt(channels.group(2)) : rtp + 1;
        if (!transport.contains("RTP/AVP/TCP") || Math.max(rtp, rtcp) > 255) {
            return new RtspReply("461 Unsupported Transport");
        }
        Packetizer packetizer =
                new Packetizer(rtp, rtcp, camera.spec().hasRandomTimeOrigin(), ThreadLocalRandom.current());
        transmission = open(packetizer, request.uri()).orElse(null);
        if (transmission == null) {
            return new RtspReply("453 Not Enough Bandwidth");
        }
        return RtspReply.ok().header("Session", id + ";timeout=60").header("Transport", packetizer.transportHeader());
    }

    private RtspReply control(RtspRequest request) {
        String named = request.header("Session").split(";", 2)[0];
        if (named.isEmpty() && request.method().equals("GET_PARAMETER")) {
            return RtspReply.ok();
        }
        if (transmission == null || !named.equals(id)) {
            return new RtspReply("454 Session Not Found");
        }
        RtspReply reply = switch (request.method()) {
            case "PLAY" -> transmission.play(request);
            case "PAUSE" -> transmission.pause();
            default -> RtspReply.ok();
        };
        if (request.method().equals("TEARDOWN")) {
            end(true);
        }
        return reply.header("Session", id);
    }

    private static String randomToken() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }
}
