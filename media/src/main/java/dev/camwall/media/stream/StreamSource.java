package dev.camwall.media.stream;

import java.util.concurrent.CompletableFuture;

/** Where one stream of one camera comes from. */
@FunctionalInterface
public interface StreamSource {
    /** Starts connecting and returns at once. Any thread. */
    Connection open(StreamListener listener);

    /** One use of a source. */
    @FunctionalInterface
    interface Connection {
        /**
         * Takes leave of the camera. Any thread, any number of times. The future always completes normally and
         * within a second; after that the listener hears nothing more. Closing is not a fault.
         */
        CompletableFuture<Void> close();
    }
}
