package dev.camwall.client.e2e.rig;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** MediaMTX relaying the quarters, over every protocol, to those who log in. */
public final class MediaMtx {
    public static final String USERNAME = "viewer";
    public static final String PASSWORD = "k3yHole";

    private final Rig rig;
    private final Map<String, Integer> ports = new HashMap<>();
    private final Path configuration;
    private Child process;

    /** Skips the test where MediaMTX is not installed. Each setting is a further line of its configuration. */
    public MediaMtx(Rig rig, String... settings) throws IOException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "mediamtx"))),
                "mediamtx is not on PATH");
        this.rig = rig;
        for (String scheme : List.of("rtsp", "rtsps", "https", "rtmp", "srt", "rtp", "srtp")) {
            ports.put(scheme, Rig.freeEvenPort());
        }
        // A test's servers share one certificate.
        if (!Files.exists(rig.file("server.crt"))) {
            rig.run(
                    Map.of(),
                    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=camera -keyout server.key -out server.crt"
                            .split(" "));
        }
        configuration = rig.file("mediamtx-" + ports.get("rtsp") + ".yml");
        Files.writeString(configuration, """
                authInternalUsers:
                  - {user: any, permissions: [{action: publish}]}
                  - {user: %s, pass: %s, permissions: [{action: read}, {action: playback}]}
                rtspTransports: [tcp, udp]
                rtspEncryption: optional
                rtspAddress: 127.0.0.1:%d
                rtspsAddress: 127.0.0.1:%d
                rtpAddress: 127.0.0.1:%d
                rtcpAddress: 127.0.0.1:%d
                srtpAddress: 127.0.0.1:%d
                srtcpAddress: 127.0.0.1:%d
                hlsAddress: 127.0.0.1:%d
                hlsEncryption: true
                rtmpAddress: 127.0.0.1:%d
                srtAddress: 127.0.0.1:%d
                webrtc: false
                paths: {all_others: {}}
                %s
                """.formatted(
                        USERNAME,
                        PASSWORD,
                        ports.get("rtsp"),
                        ports.get("rtsps"),
                        ports.get("rtp"),
                        ports.get("rtp") + 1,
                        ports.get("srtp"),
                        ports.get("srtp") + 1,
                        ports.get("https"),
                        ports.get("rtmp"),
                        ports.get("srt"),
                        String.join("\n", settings)));
        start();
    }

    public void start() throws IOException {
        process = rig.start(Map.of(), List.of("mediamtx", configuration.toString()));
        process.awaitOutput("(\\[SRT]) listener opened");
    }

    public String log() throws IOException {
        return process.output();
    }

    public void stop() {
        process.close();
    }

    public void kill() {
        process.kill();
    }

    /** Loops a clip to the path until the child is closed. */
    public Child publish(String ffmpeg, Path clip, String path) throws IOException {
        List<String> command = new ArrayList<>(List.of(ffmpeg, "-i", clip.toString()));
        command.addAll(1, List.of("-nostdin -re -stream_loop -1".split(" ")));
        command.addAll(List.of("-c copy -strict experimental -f rtsp -rtsp_transport tcp".split(" ")));
        command.add(url("rtsp", path));
        Child publisher = rig.start(Map.of(), command);
        awaitPublisher(path);
        return publisher;
    }

    public void awaitPublisher(String path) throws IOException {
        process.awaitOutput("is publishing to path '(" + path + ")'");
    }

    /** Each in the form that the protocol's login needs. */
    public String url(String scheme, String path) {
        String origin = scheme + "://127.0.0.1:" + ports.get(scheme);
        return switch (scheme) {
            case "https" -> origin + "/" + path + "/index.m3u8";
            case "rtmp" -> origin + "/" + path + "?user=" + USERNAME + "&pass=" + PASSWORD;
            case "srt" -> origin + "?streamid=read:" + path + ":" + USERNAME + ":" + PASSWORD;
            default -> origin + "/" + path;
        };
    }

    /** As openssl prints it. */
    public String fingerprint() throws IOException {
        return rig.run(Map.of(), "openssl x509 -in server.crt -noout -fingerprint -sha256".split(" "))
                .strip();
    }
}
