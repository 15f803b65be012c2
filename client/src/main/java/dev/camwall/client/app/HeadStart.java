package dev.camwall.client.app;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.media.stream.Codec;
import dev.camwall.renderer.screen.Screens;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Loads the native libraries on another core, once for the process. Two threads in one library's class initialisers could
 * deadlock, so each library is awaited before its use.
 */
public final class HeadStart {
    private static final Executor THREAD = task -> {
        Thread thread = new Thread(task, "camwall-start");
        thread.setDaemon(true);
        thread.start();
    };
    private static final CompletableFuture<Void> BEGUN = new CompletableFuture<>();
    private static final CompletableFuture<Void> GRAPHICS = BEGUN.thenRunAsync(Screens::loadLibraries, THREAD);
    private static final CompletableFuture<Void> CODECS =
            GRAPHICS.thenRunAsync(() -> Decoders.software().open(Codec.H264).close(), THREAD);

    private HeadStart() {}

    public static void begin() {
        BEGUN.complete(null);
    }

    static void awaitGraphics() {
        GRAPHICS.join();
    }

    static void awaitCodecs() {
        CODECS.join();
    }
}
