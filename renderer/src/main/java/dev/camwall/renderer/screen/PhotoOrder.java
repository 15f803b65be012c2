package dev.camwall.renderer.screen;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.effect.EffectChain;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.handover.FrameRequest;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.upload.TilePicture;
import dev.camwall.renderer.upload.Uploader;
import dev.camwall.renderer.video.VideoPainter;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A wish for a photo. It waits on the render thread until its target is sent a picture. */
record PhotoOrder(
        TileTarget target,
        Projection projection,
        Treatment treatment,
        @Nullable Size within,
        CompletableFuture<Photo> result) {
    /** Render thread. Returns whether the order is over. The picture takes the same way as a tile's. */
    boolean attend(RenderPath path, Uploader uploader, TexturePool pool, VideoPainter video, NanoClock clock) {
        if (result.isDone()) {
            target.ask(null);
            return true;
        }
        FrameRequest request = treatment.atAnyTime().request(within, projection, path, false);
        target.ask(request);
        Frame frame = target.take();
        if (frame == null) {
            return false;
        }
        if (within == null && frame.stamp().unfiltered()) {
            frame.close();
            return false;
        }
        target.ask(null);
        long startNanos = clock.nanos();
        Stamp stamp = frame.stamp();
        Projection.Placed fitted = request.placed(frame.picture());
        Projection.Placed placed = new Projection.Placed(Rect.of(fitted.area().size()), fitted.seen(), fitted.source());
        TilePicture picture = new TilePicture(pool);
        try (Texture canvas = pool.lease(TextureFormat.BGRA, placed.area().size());
                EffectChain chain = video.newChain()) {
            uploader.upload(
                    frame,
                    picture,
                    request.warpsOnCpu(frame.picture()) ? TilePicture.Keep.TO_WARP : TilePicture.Keep.NO);
            Framebuffer onto = canvas.framebuffer();
            onto.bind();
            VideoPainter.Outcome outcome = video.paint(picture, request, treatment, chain, placed, placed.area(), onto);
            if (outcome.shown()) {
                Still still = onto.read();
                if (!result.complete(new Photo(still, stamp, clock.nanos() - startNanos))) {
                    still.close();
                }
            } else {
                result.completeExceptionally(new GlException(outcome.problem()));
            }
        } finally {
            picture.clear();
        }
        return true;
    }
}
