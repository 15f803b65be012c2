package dev.camwall.client.camera.source;

import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.onvif.SimulatedDevice;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * GStreamer's replay server, with frames 0 to 99 and, smaller, 500 to 599 of a {@link NumberedVideo}. It has no SOAP, so a
 * simulated device with the same gap gives its address.
 */
final class GstreamerReplay {
    private GstreamerReplay() {}

    /** Frame 0 was taken at {@code origin}, within the last hour. The caller closes the device's front. */
    static Meddler start(Rig rig, OnvifSite site, Instant origin) throws IOException {
        String url = serve(rig, origin);
        SimulatedDevice device = site.onvif.add(
                DeviceSpec.camera(site.start(OnvifSite.card("Dock")).get(0)).withPast(Duration.ofHours(1)));
        device.recording(1).erase(timeOf(origin, 100), timeOf(origin, 500));
        device.recording(1).erase(timeOf(origin, 600), Instant.now().plusSeconds(3600));
        Meddler front = new Meddler(device);
        front.rewrite =
                reply -> reply.contains("GetReplayUriResponse") ? reply.replaceFirst("rtsp://[^<]*", url) : reply;
        return front;
    }

    private static String serve(Rig rig, Instant origin) throws IOException {
        Path script = rig.file("replay_server.py");
        try (InputStream source = GstreamerReplay.class.getResourceAsStream("replay_server.py")) {
            Files.copy(source, script);
        }
        // Only the system's Python sees the system's GStreamer bindings.
        List<String> command = new ArrayList<>(List.of("/usr/bin/python3", script.toString(), "" + NumberedVideo.FPS));
        for (int first : List.of(0, 500)) {
            Path file = NumberedVideo.encode(
                    rig,
                    rig.file(first + ".h264"),
                    first,
                    first + 100,
                    first == 0 ? "320x180" : "256x144",
                    NumberedVideo.H264 + " -bsf:v h264_metadata=aud=insert");
            command.addAll(List.of("" + timeOf(origin, first).toEpochMilli(), file.toString()));
        }
        return "rtsp://127.0.0.1:" + rig.start(Map.of(), command).awaitOutput("(?m)^port (\\d+)\\n") + "/recording";
    }

    static Instant timeOf(Instant origin, int frame) {
        return origin.plusMillis((long) frame * NumberedVideo.FRAME_MILLIS);
    }
}
