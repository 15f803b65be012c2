package dev.camwall.client.camera.archive;

import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.util.List;

/** One camera on a server that lists its recordings and sends them as MP4. Times are the server's, and calls block. */
interface ClipServer {
    /** Those that touch the window, as the server parts them, in order. One request. */
    List<Span> recordings(ServerCalls calls, Span window);

    /** How wide a window is listed quickly, if it is full of video. */
    Duration page();

    /** Recordings that are no further apart have no gap between them. */
    Duration slack();

    /**
     * Gives the feed what the server sends without being asked for a list. That may be nothing, or end early, or be of a
     * recording that ends before the feed's start.
     */
    default void playUnlisted(ServerCalls calls, ClipFeed feed) {}

    /** Gives the feed what it wants of one of the {@code listed} recordings. */
    void play(ServerCalls calls, List<Span> listed, int index, ClipFeed feed);
}
