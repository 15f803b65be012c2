package dev.camwall.media.stream;

/** Hears of one stream. Calls come one at a time, on a thread that serves other cameras too: none may block. */
public interface StreamListener {
    /** The camera has agreed to send. It comes before a connection's first access unit. */
    void onPlaying(Track track);

    /** Takes ownership. */
    void onAccessUnit(AccessUnit unit);

    /** Counts bytes read from the network, of any kind. */
    void onBytes(int count);

    void onPacketsLost(int count);

    /** The connection is over. It is the last call about that connection. */
    void onFault(StreamFault fault);
}
