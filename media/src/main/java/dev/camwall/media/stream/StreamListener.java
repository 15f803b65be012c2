package dev.camwall.media.stream;

import java.util.function.Supplier;

/**
 * Hears of one stream, on threads that serve other cameras too: no call may block. Calls about the video and its end
 * come one at a time. Those that count bytes or tell of steps and of the exchange may overlap them.
 */
public interface StreamListener {
    /** The camera has agreed to send. It comes before a connection's first access unit. */
    default void onPlaying(Track track) {}

    /** Takes ownership. */
    void onAccessUnit(AccessUnit unit);

    /** Counts bytes read from the network, of any kind. */
    default void onBytes(int count) {}

    default void onPacketsLost(int count) {}

    /** Counts bytes that belonged to no packet, and were passed over. */
    default void onStrayBytes(int count) {}

    /** A step begins, so the one before it has succeeded. A redirect or a fall-back begins earlier ones again. */
    default void onStep(Step step) {}

    /** The source goes on in another way than it was asked to, such as over TCP for UDP. The words hold no secret. */
    default void onDetour(String why) {}

    /** One line of the conversation with the camera, with its secrets masked. It is made only if it is asked for. */
    default void onExchange(Supplier<String> line) {}

    /** The connection is over. It is the last call about that connection. */
    void onFault(StreamFault fault);
}
