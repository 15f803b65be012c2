package dev.camwall.client.camera.probe;

import dev.camwall.client.camera.probe.Findings.Measures;
import dev.camwall.client.camera.probe.Result.Target;
import dev.camwall.config.model.Scheme;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What to try about a failure, and which of a working camera's settings hurt a wall. */
public final class Advice {
    private static final double LONG_GOP_SECONDS = 4.1;
    private static final int LARGE_PIXELS = 1280 * 720;

    private static final int FEW_FPS = 5;

    private Advice() {}

    public static List<String> on(Target target, Findings findings) {
        StreamFault fault = findings.fault();
        Measures measures = findings.measures();
        if (fault != null) {
            return List.of(onFault(fault, findings.lastStep(), target.url().scheme()));
        }
        return measures == null || target.url().scheme().isLocal() ? List.of() : onSettings(target, measures);
    }

    public static String onFault(StreamFault fault, Step step, Scheme scheme) {
        return switch (fault.cause()) {
            case UNKNOWN_HOST -> "Check the host's spelling, or use its IP address.";
            case REFUSED ->
                step != Step.CONNECT
                        ? "Check that this user and this machine's address may watch the stream."
                        : "The host is there, but nothing listens on this port. Check the port, and that the camera has "
                                + (scheme.isOnvif() ? "ONVIF and RTSP" : scheme.id()) + " switched on.";
            case NO_ANSWER -> onSilence(step);
            case TLS ->
                fault.detail().contains("fingerprint")
                        ? "If the certificate is the camera's own, put that fingerprint into its entry in wall.yaml, and probe the file."
                        : "Check that the URL's scheme and port belong together.";
            case DISCONNECTED ->
                "Check that this port speaks " + scheme.id() + ", and that the camera has room for another viewer.";
            case LOGIN_NEEDED -> "Give a username and password, in the URL or in the camera's settings.";
            case WRONG_PASSWORD ->
                "Check the username and password, and that this user may watch live video."
                        + (scheme.isOnvif() ? " Some makers want a separate ONVIF user." : "")
                        + " Cameras lock out an address after a few wrong tries.";
            case NO_SUCH_STREAM ->
                scheme == Scheme.FILE
                        ? "Check the path. A relative one starts at the YAML file's folder."
                        : "Check the URL's path and channel number against the maker's manual.";
            case NOT_LIVE ->
                "If this should be live, start its encoder or give the URL of the live stream. To show a recording in a"
                        + " loop, save it and give it as file:NAME.";
            case DEVICE_FULL -> "Close other viewers, or share one connection through a relay.";
            case UNSUPPORTED_CODEC ->
                scheme == Scheme.FILE
                        ? "Convert the file to H.264 or H.265."
                        : "Set the camera's video to H.264 or H.265.";
            case UNSUPPORTED_ENCRYPTION ->
                "Switch SRTP off in the camera, or choose its keys in the SDP (SDES). An rtsps:// URL encrypts the video too.";
            case OVER_LIMIT -> "Lower the camera's resolution or bit rate.";
            case WRONG_SIZE -> "Check the format, size and stride under 'raw'.";
            case BAD_REPLY -> "Run camwall probe with --verbose to see what the camera said.";
        };
    }

    private static String onSilence(Step step) {
        return switch (step) {
            case NAME -> "The name server does not answer. Use the camera's IP address.";
            case CONNECT -> "Check the address, the camera's power and cable, and any firewall between.";
            case TLS, LOGIN, DESCRIBE, SETUP ->
                "The port is open but silent. Check that it is the right one, or restart the camera.";
            case FIRST_PACKET ->
                "The camera agreed to send and did not. Check that this stream is enabled, and try another transport.";
            case FIRST_PICTURE -> "Set the key-frame (I-frame) interval to 2 s, and switch off any smart codec.";
        };
    }

    private static List<String> onSettings(Target target, Measures measures) {
        List<String> advice = new ArrayList<>();
        if (measures.reordered()) {
            advice.add("B-frames delay every picture. Switch them off, or choose the Baseline profile.");
        }

        if (!measures.hasOnlyKeys()
                && Objects.requireNonNullElse(measures.keyIntervalSeconds(), measures.secondsSinceKey())
                        > LONG_GOP_SECONDS) {
            advice.add("Key frames are far apart, and a tile waits for one after every fault. Set the interval to 2 s,"
                    + " and switch off any smart codec.");
        }
        Picture picture = measures.picture();
        boolean large = picture.width() * picture.height() > LARGE_PIXELS;
        if (large && target.camera().subUrl() == null) {
            advice.add("A small tile must decode all of this picture. Add the camera's sub stream as sub_url.");
        } else if (large && target.isSub()) {
            advice.add("This sub stream is large. About 640x360 suits most tiles.");
        }
        if (large && measures.codec() == Codec.MJPEG && Objects.requireNonNullElse(measures.fps(), 0.0) > FEW_FPS) {
            advice.add("Large MJPEG costs several times the bandwidth of H.264, and only the CPU decodes it.");
        }
        if (measures.packetsLost() > 0) {
            advice.add(measures.packetsLost() + " packets were lost. Check the network, or use transport: tcp.");
        }
        return advice;
    }
}
