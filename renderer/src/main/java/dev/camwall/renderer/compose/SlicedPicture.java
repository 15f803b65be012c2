package dev.camwall.renderer.compose;

import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.effect.EffectChain;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.FrameRequest;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.slice.SceneLag;
import dev.camwall.renderer.slice.SlicedJob;
import dev.camwall.renderer.upload.TilePicture;
import dev.camwall.renderer.video.VideoPainter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tile's costly picture, drawn off the screen between wall frames. The tile shows the last one that was
 * finished. Render thread only.
 */
final class SlicedPicture implements AutoCloseable {
    /** All that a picture is drawn from. It is placed at the origin. */
    private record Order(
            FrameRequest request, Treatment treatment, Projection.Placed placed, Stamp stamp, long upload) {
        Size size() {
            return placed.area().size();
        }

        /** Whether its picture may still be shown: it has that size, and the masks that a picture of its time needs now. */
        boolean suits(Size wanted, Treatment now) {
            return size().equals(wanted)
                    && treatment.masks().equals(now.at(stamp.takenNanos()).masks());
        }

        boolean looksLike(Order other) {
            return request.equals(other.request) && treatment.equals(other.treatment) && placed.equals(other.placed);
        }
    }

    private record Drawn(Order order, Texture texture, VideoPainter.Work work) {}

    private final VideoPainter video;
    private final TexturePool pool;
    private final SlicedJob job;
    private final EffectChain chain;
    private final SceneLag lag = new SceneLag();
    private @Nullable Drawn shown;
    private @Nullable Drawn next;
    private long uploads;
    private long lastBegunUpload = -1;
    private boolean unpainted;

    SlicedPicture(VideoPainter video, TexturePool pool, SlicedJob job) {
        this.video = video;
        this.pool = pool;
        this.job = job;
        chain = video.newChain();
    }

    /** Starts on the picture, unless it has it or is busy. Returns whether the tile now has something else to show. */
    boolean follow(TilePicture picture, FrameRequest request, Treatment treatment, boolean frameWaits) {
        TilePicture.Content content = Objects.requireNonNull(picture.content());
        Projection.Placed fitted = request.placed(content.picture());
        Order wanted = new Order(
                request,
                treatment.at(content.stamp().takenNanos()),
                new Projection.Placed(Rect.of(fitted.area().size()), fitted.seen(), fitted.source()),
                content.stamp(),
                uploads);
        if (next != null && !next.order.suits(wanted.size(), treatment)) {
            dropNext();
        }
        if (shown != null && !shown.order.suits(wanted.size(), treatment)) {
            dropShown();
            unpainted = true;
        }
        // Or a view that is being dragged would be drawn from one frame again and again, and never take the next.
        boolean outdated = frameWaits && uploads == lastBegunUpload;
        if (next == null && !outdated && (shown == null || !shown.order.equals(wanted))) {
            lastBegunUpload = uploads;
            Texture texture = pool.lease(TextureFormat.BGRA, wanted.size());
            VideoPainter.Work work =
                    video.begin(picture, request, wanted.treatment, chain, wanted.placed, texture.framebuffer());
            next = new Drawn(wanted, texture, work);
            // Effects of one size share their intermediate textures, and would need a set each if they took turns.
            job.start(treatment.runsEffects() ? wanted.size() : this, work.steps(), this::onDone);
        }
        lag.setBehind(shown == null || !shown.order.looksLike(wanted), next != null || frameWaits);
        return unpainted;
    }

    /** The textures have new pixels, which may be a sharper copy of the same picture. */
    void onFrame() {
        uploads++;
    }

    private void onDone() {
        dropShown();
        shown = next;
        next = null;
        unpainted = true;
        lag.onPicture();
    }

    /** While so, the tile's textures must keep the frame that they have. */
    boolean holdsFrame() {
        return next != null || unpainted;
    }

    /** Until a picture is finished, the tile shows its present frame roughly. */
    boolean showsOtherThan(Stamp stamp) {
        return shown != null && !shown.order.stamp.equals(stamp);
    }

    SceneLag lag() {
        return lag;
    }

    /** Returns null, and paints nothing, if no picture is finished. The framebuffer is bound. */
    VideoPainter.@Nullable Outcome paint(Framebuffer onto, Rect area, Rect needed) {
        unpainted = false;
        if (shown == null) {
            return null;
        }
        onto.copy(shown.texture.framebuffer(), area, needed);
        return new VideoPainter.Outcome(true, shown.work.problem().get(), true);
    }

    private void dropNext() {
        if (next != null) {
            job.cancel();
            chain.close();
            next.texture.close();
            next = null;
        }
    }

    private void dropShown() {
        if (shown != null) {
            shown.texture.close();
            shown = null;
        }
    }

    @Override
    public void close() {
        dropNext();
        dropShown();
        chain.close();
    }
}
