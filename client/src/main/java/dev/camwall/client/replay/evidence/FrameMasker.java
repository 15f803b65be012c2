package dev.camwall.client.replay.evidence;

import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.FrameConverter;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.Fit;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.SceneOutput;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Has a screen's renderer draw frames with their masks, out of sight. It gives one at a time, so the live tiles wait for
 * one at most. Only the thread that made it calls.
 */
final class FrameMasker implements TileListener, AutoCloseable {
    /** Enough for a lost context to be built again. */
    private static final long PATIENCE_NANOS = 10_000_000_000L;

    private static final long LOOK_NANOS = 20_000_000;

    private final SceneOutput screen;
    private final Supplier<Treatment> treatment;
    private final Treatment begunWith;
    private final BooleanSupplier stop;
    private final Runnable onFrame;
    private final TileTarget target;
    private final FrameConverter delivery;
    private final Thread thread = Thread.currentThread();
    private final AtomicBoolean wanted = new AtomicBoolean();
    private long serial;
    private boolean stopped;

    /** {@code onFrame} hears of each frame that is drawn. */
    FrameMasker(SceneOutput screen, Supplier<Treatment> treatment, BooleanSupplier stop, Runnable onFrame) {
        this.stop = stop;
        this.onFrame = onFrame;
        this.screen = screen;
        this.treatment = treatment;
        begunWith = treatment.get();
        target = screen.newTarget(this);
        delivery = new FrameConverter(target);
    }

    /** Every frame has at least its masks. */
    Treatment begunWith() {
        return begunWith;
    }

    /** For the stamp of a frame that will come here. */
    long nextSerial() {
        return serial++;
    }

    /** Whether it has left out a frame because it was told to stop. */
    boolean hasStopped() {
        return stopped;
    }

    /** Borrows the frame. The caller closes the result, which has a pixel for each of the frame's. Null once told to stop. */
    @Nullable
    Still mask(DecodedFrame frame) throws IOException {
        stopped |= stop.getAsBoolean();
        if (stopped) {
            return null;
        }
        Picture picture = frame.picture();
        Projection own = new Projection(
                (double) picture.width() / picture.height(), Region.WHOLE, 0, false, Fit.CONTAIN, Zoom.NONE);
        CompletableFuture<Photo> order = screen.photograph(target, own, treatment.get());
        var unused = order.whenComplete((photo, failure) -> LockSupport.unpark(thread));
        long since = System.nanoTime();
        try {
            while (!order.isDone() && !stop.getAsBoolean() && System.nanoTime() - since < PATIENCE_NANOS) {
                if (wanted.getAndSet(false)) {
                    delivery.deliver(frame);
                } else {
                    LockSupport.parkNanos(LOOK_NANOS);
                }
            }
        } finally {
            order.cancel(false);
        }
        if (order.isCancelled()) {
            stopped = stop.getAsBoolean();
            if (stopped) {
                return null;
            }
            throw new IOException("the screen does not draw the masks");
        }
        onFrame.run();
        try {
            return order.join().still();
        } catch (CompletionException refused) {
            throw new IOException("the masks cannot be drawn", refused);
        }
    }

    @Override
    public void onPictureWanted() {
        wanted.set(true);
        LockSupport.unpark(thread);
    }

    @Override
    public void onPresented(Stamp stamp, long nowNanos) {}

    @Override
    public void onSuperseded() {}

    @Override
    public void close() {
        delivery.close();
    }
}
