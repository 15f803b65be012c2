package dev.camwall.client.e2e.source;

import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** Finished recordings on a web server. */
final class Recordings {
    static final List<String> FILES = List.of("finished.m3u8", "finished.mp4", "finished.ts", "finished.flv");

    private static final int SECONDS = 8;

    private Recordings() {}

    static FileServer serve(Rig rig) throws IOException {
        FileServer server = new FileServer(rig);
        String outputs = FILES.stream()
                .map(name -> (name.endsWith(".mp4") ? "[movflags=faststart]" : "") + server.relativePath(name))
                .collect(Collectors.joining("|"));
        Encoder encoder = new Encoder(rig, Encoder.H264 + " -f tee " + outputs);
        for (int frame = 0; frame < SECONDS * TimeCard.FPS; frame++) {
            encoder.encode(TimeCard.paint(frame), frame);
        }
        encoder.finish();
        return server;
    }
}
