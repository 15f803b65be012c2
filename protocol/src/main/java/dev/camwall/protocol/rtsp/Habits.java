package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.SilenceWatch;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What earlier connections have learned about one stream. Connections may run on different threads. */
final class Habits {
    /** The keep-alive to use since the other one failed. */
    volatile @Nullable Method keepAlive;

    final SilenceWatch.Patience patience = new SilenceWatch.Patience();

    /** What the camera really sent, by what its SDP said. */
    final Map<Codec, Codec> actualCodec = new ConcurrentHashMap<>();
}
