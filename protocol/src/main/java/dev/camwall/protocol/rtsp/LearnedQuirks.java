package dev.camwall.protocol.rtsp;

import dev.camwall.protocol.transport.TrackReceiver;
import org.jspecify.annotations.Nullable;

/** What earlier connections have learned about one stream. Connections may run on different threads. */
final class LearnedQuirks {
    /** The keep-alive to use since the other one failed. */
    volatile @Nullable RtspMethod keepAlive;

    volatile PlayRequest play = PlayRequest.USUAL;

    /** The camera hangs up after OPTIONS, or never answers it. */
    volatile boolean skipsOptions;

    final TrackReceiver.History track = new TrackReceiver.History();
}
