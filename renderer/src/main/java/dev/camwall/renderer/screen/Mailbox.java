package dev.camwall.renderer.screen;

import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.Expiry;
import dev.camwall.renderer.map.PickOrder;
import dev.camwall.renderer.scene.Scene;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What other threads leave for the render thread. It sleeps until there is something. */
final class Mailbox {
    private final Semaphore bell = new Semaphore(0);
    private final AtomicBoolean repaint = new AtomicBoolean();
    private final Queue<CompletableFuture<Still>> snapshots = new ConcurrentLinkedQueue<>();
    private final Queue<PhotoOrder> photos = new ConcurrentLinkedQueue<>();
    private final PickOrders picks = new PickOrders();
    private final ImportTrial importTrial = new ImportTrial(this::wake);
    private final Expiry running = new Expiry(this::wake);
    private volatile Scene scene = Scene.empty(new Size(0, 0));

    void wake() {
        bell.release();
    }

    void awaitWork(long atMostNanos) {
        try {
            if (bell.tryAcquire(atMostNanos, TimeUnit.NANOSECONDS)) {
                bell.drainPermits();
            }
        } catch (InterruptedException stray) {
            // The thread is stopped through its flag, so this only causes a round.
        }
    }

    Expiry running() {
        return running;
    }

    /** The newest wins. */
    void post(Scene newScene) {
        scene = newScene;
        wake();
    }

    void post(PhotoOrder order) {
        photos.add(order);
        wake();
    }

    /** The render thread removes each when it is over. */
    Queue<PhotoOrder> photos() {
        return photos;
    }

    void post(PickOrder order) {
        picks.add(order);
        wake();
    }

    PickOrders picks() {
        return picks;
    }

    ImportTrial importTrial() {
        return importTrial;
    }

    Scene scene() {
        return scene;
    }

    void postRepaint() {
        repaint.set(true);
        wake();
    }

    boolean takeRepaint() {
        return repaint.getAndSet(false);
    }

    CompletableFuture<Still> postSnapshot() {
        CompletableFuture<Still> wanted = new CompletableFuture<>();
        snapshots.add(wanted);
        wake();
        return wanted;
    }

    /** It stays here until it is done, so one that a lost context left unanswered goes to the next. */
    @Nullable
    CompletableFuture<Still> nextSnapshot() {
        while (!snapshots.isEmpty() && snapshots.element().isDone()) {
            snapshots.remove();
        }
        return snapshots.peek();
    }
}
