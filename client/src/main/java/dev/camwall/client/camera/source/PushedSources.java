package dev.camwall.client.camera.source;

import dev.camwall.decoder.raw.PushedSource;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.net.Network;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The sources into which an embedding program pushes frames, by their cameras' names. Any thread. */
public final class PushedSources implements AutoCloseable {
    private static final StreamSource REMOVED = listener -> () -> CompletableFuture.completedFuture(null);

    private final Network network;
    private final Map<String, PushedSource> open = new HashMap<>();
    private boolean closed;

    public PushedSources(Network network) {
        this.network = network;
    }

    /** Before the wall hears of the camera. */
    public synchronized PushedSource add(String camera) {
        PushedSource source = new PushedSource(network.loops(), network.clock());
        if (closed) {
            source.close();
        } else {
            open.put(camera, source);
        }
        return source;
    }

    /** A camera may be removed again before the wall has opened it. */
    public synchronized StreamSource of(String camera) {
        StreamSource source = open.get(camera);
        return source == null ? REMOVED : source;
    }

    public synchronized void remove(String camera) {
        Optional.ofNullable(open.remove(camera)).ifPresent(PushedSource::close);
    }

    @Override
    public synchronized void close() {
        closed = true;
        open.values().forEach(PushedSource::close);
        open.clear();
    }
}
