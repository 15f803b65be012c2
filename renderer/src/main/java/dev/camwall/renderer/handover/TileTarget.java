package dev.camwall.renderer.handover;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.geometry.Size;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The next picture of one tile, or of several that share it. A decode worker commits; the render thread takes. */
public final class TileTarget implements FrameTarget {
    private final BufferPool buffers;
    private final TileListener listener;
    private final Runnable wakeRenderer;
    private final Expiry live;
    private final AtomicReference<Frame> waiting = new AtomicReference<>();
    private volatile @Nullable FrameRequest request;

    /** Workers write this before they read the request, so a request that is judged by an older picture is seen. */
    private volatile @Nullable Picture offered;

    private @Nullable Stamp lastPresented;
    private boolean backstage;
    private boolean declined;

    public TileTarget(BufferPool buffers, TileListener listener, Runnable wakeRenderer) {
        this.buffers = buffers;
        this.listener = listener;
        this.wakeRenderer = wakeRenderer;
        live = new Expiry(wakeRenderer);
    }

    /** A caption that calls this target's picture live is drawn as not live once this has expired. */
    public Expiry live() {
        return live;
    }

    @Override
    public boolean takesAsItIs(Picture tagged, Pixels.Memory memory) {
        offered = tagged;
        FrameRequest asked = request;
        return asked != null
                && (memory != Pixels.Memory.HOST
                        ? asked.takesGpuFrames()
                        : asked.pathFor(asked.color().over(tagged)) == RenderPath.SHADER && !asked.warpsOnCpu(tagged));
    }

    @Override
    public @Nullable Frame acquire(Picture tagged, Stamp stamp) {
        offered = tagged;
        FrameRequest asked = request;
        if (asked == null) {
            return null;
        }
        Picture picture = asked.color().over(tagged);
        Size size = asked.sizeFor(picture);
        BufferPool.Buffer buffer =
                buffers.lease(asked.formatFor(picture), size.width(), size.height(), asked.isShownAsItIs());
        return new Frame(picture, stamp, asked.regionFor(picture), buffer.pixels(), buffer);
    }

    @Override
    public synchronized boolean declines() {
        if (backstage) {
            declined = true;
            // It would be old by the time that the tile appears.
            dropWaiting();
        }
        return backstage;
    }

    @Override
    public boolean isMasked() {
        FrameRequest asked = request;
        return asked != null && asked.anyMasked();
    }

    @Override
    public void commit(Frame frame) {
        Stamp stamp = frame.stamp();
        Frame unseen = waiting.getAndSet(frame);
        if (unseen == null) {
            wakeRenderer.run();
        } else {
            if (!unseen.stamp().equals(stamp)) {
                listener.onSuperseded();
            }
            unseen.close();
        }
        // The tile may have left the screen while the frame was being filled, and then nobody would take it.
        if (request == null) {
            dropWaiting();
        }
    }

    /** Render thread. Null says that the tile is on no screen. */
    public void ask(@Nullable FrameRequest wanted) {
        FrameRequest before = request;
        request = wanted;
        if (wanted == null) {
            dropWaiting();
        } else if (before == null || !servesAsWell(before, wanted)) {
            listener.onPictureWanted();
        }
    }

    /**
     * Render thread. Whether all its tiles are out of sight, and none is about to appear.
     *
     * @return true once as they come back, if pictures were declined meanwhile, so that the last one taken is old
     */
    public boolean setBackstage(boolean hidden) {
        boolean missed;
        synchronized (this) {
            backstage = hidden;
            missed = declined && !hidden;
            declined &= hidden;
        }
        if (missed) {
            askAgain();
        }
        return missed;
    }

    /** Render thread. For when the last picture has not reached the textures. */
    public void askAgain() {
        listener.onPictureWanted();
    }

    private boolean servesAsWell(FrameRequest before, FrameRequest wanted) {
        Picture picture = offered;
        return wanted.equals(before) || (picture != null && wanted.isMetBy(before, picture));
    }

    /** Any thread. Whether a frame waits to be drawn. */
    public boolean hasFrame() {
        return waiting.get() != null;
    }

    /** Render thread. Null when nothing is new; otherwise the caller closes it. */
    public @Nullable Frame take() {
        return waiting.get() == null ? null : waiting.getAndSet(null);
    }

    /** Render thread. A picture that was only delivered again is not news. */
    public void presented(Stamp stamp, long nowNanos) {
        if (!stamp.equals(lastPresented)) {
            lastPresented = stamp;
            listener.onPresented(stamp, nowNanos);
        }
    }

    private void dropWaiting() {
        Frame unseen = take();
        if (unseen != null) {
            unseen.close();
        }
    }
}
