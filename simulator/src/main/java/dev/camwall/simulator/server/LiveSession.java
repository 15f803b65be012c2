package dev.camwall.simulator.server;

import dev.camwall.simulator.stream.Packetizer;
import dev.camwall.simulator.stream.Playback;
import dev.camwall.simulator.stream.PlaybackSource;
import dev.camwall.simulator.stream.SendQueue;
import java.util.Optional;

/** A session of a camera's live stream. Loop thread only. */
final class LiveSession extends ServerSession {
    private final SendQueue queue;
    private final PlaybackSource source;

    LiveSession(SendQueue queue, SimulatedCamera camera, PlaybackSource source) {
        super(camera, source.stream());
        this.queue = queue;
        this.source = source;
    }

    @Override
    String description() {
        return Sdp.describe(presentClip());
    }

    @Override
    Optional<Transmission> open(Packetizer packetizer, String trackUri) {
        Playback playback = new Playback(queue, source, packetizer);
        return Optional.of(new Transmission() {
            @Override
            public RtspReply play(RtspRequest request) {
                playback.play();
                camera.playCount.incrementAndGet();
                return RtspReply.ok()
                        .header("Range", "npt=0.000-")
                        .header("RTP-Info", "url=" + trackUri + ";" + playback.position());
            }

            @Override
            public RtspReply pause() {
                return new RtspReply("501 Not Implemented");
            }

            @Override
            public void end(boolean tornDown) {
                playback.stop();
                camera.teardownCount.addAndGet(tornDown ? 1 : 0);
            }
        });
    }
}
