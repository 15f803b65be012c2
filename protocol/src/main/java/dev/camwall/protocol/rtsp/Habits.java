package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.Codec;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What earlier connections have learned about one stream. Connections may run on different threads. */
final class Habits {
    /** The keep-alive to use since the other one failed. */
    volatile @Nullable Method keepAlive;

    /** How long to wait for video until a connection has shown its own pace. */
    volatile long patienceNanos = SilenceWatch.SHORTEST_NANOS;

    /** What the camera really sent, by what its SDP said. */
    final Map<Codec, Codec> actualCodec = new ConcurrentHashMap<>();
}
