package dev.camwall.renderer.screen;

import dev.camwall.media.picture.Frame;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** Takes a test picture in dma-bufs from the main thread to the render thread, and the answer back. */
final class ImportTrial {
    static final Duration PATIENCE = Duration.ofSeconds(10);

    /** Whoever takes it out closes the picture. */
    private record Order(Frame testPicture, CompletableFuture<Optional<String>> problem) {}

    private final Runnable wakeRenderer;
    private final AtomicReference<Order> waiting = new AtomicReference<>();

    ImportTrial(Runnable wakeRenderer) {
        this.wakeRenderer = wakeRenderer;
    }

    /** Main thread. Borrows the picture. Returns why it cannot be read, if it cannot. */
    Optional<String> run(Frame testPicture) {
        testPicture.retain();
        Order order = new Order(testPicture, new CompletableFuture<>());
        waiting.set(order);
        wakeRenderer.run();
        Optional<String> problem = order.problem
                .completeOnTimeout(
                        Optional.of("the OpenGL driver does not answer"), PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        if (waiting.getAndSet(null) != null) {
            testPicture.close();
        }
        return problem;
    }

    /** Render thread. */
    void attend(FrameRenderer frames) {
        Order order = waiting.get() == null ? null : waiting.getAndSet(null);
        if (order != null) {
            try (Frame testPicture = order.testPicture) {
                order.problem.complete(frames.tryImport(testPicture));
            }
        }
    }
}
