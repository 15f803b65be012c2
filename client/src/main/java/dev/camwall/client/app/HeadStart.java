package dev.camwall.client.app;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.media.stream.Codec;
import dev.camwall.renderer.screen.Screens;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Loads the native libraries on another core, while the main thread opens the port and then the window. */
final class HeadStart {
    private static final Executor THREAD = task ->
            new DefaultThreadFactory("camwall-start", true).newThread(task).start();

    private final CompletableFuture<Void> graphics;
    private final CompletableFuture<Void> codecs;

    HeadStart(boolean headless) {
        graphics = CompletableFuture.runAsync(() -> Screens.loadLibraries(headless), THREAD);
        codecs =
                graphics.thenRunAsync(() -> Decoders.software().open(Codec.H264).close(), THREAD);
    }

    /** Two threads in one library's class initialisers could deadlock, so each library is awaited before its use. */
    void awaitGraphics() {
        graphics.join();
    }

    void awaitCodecs() {
        codecs.join();
    }
}
