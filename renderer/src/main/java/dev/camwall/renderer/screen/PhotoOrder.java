package dev.camwall.renderer.screen;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Region;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.Request;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.upload.TilePicture;
import dev.camwall.renderer.upload.Uploader;
import dev.camwall.renderer.video.VideoPainter;
import java.util.concurrent.CompletableFuture;

/** A wish for a photo. It waits on the render thread until its target is sent a picture. */
record PhotoOrder(TileTarget target, Projection projection, CompletableFuture<Photo> result) {
    /** Render thread. Returns whether the order is over. The picture takes the same way as a tile's. */
    boolean attend(RenderPath path, Uploader uploader, TexturePool pool, VideoPainter video) {
        if (result.isDone()) {
            target.ask(null);
            return true;
        }
        target.ask(new Request(null, projection, path, false));
        Frame frame = target.take();
        if (frame == null) {
            return false;
        }
        target.ask(null);
        Stamp stamp = frame.stamp();
        Rect whole = Rect.of(projection.naturalSize(frame.picture()));
        Projection.Placed placed = new Projection.Placed(whole, Region.WHOLE, projection.crop());
        TilePicture picture = new TilePicture(pool);
        try (Texture canvas = pool.lease(TextureFormat.BGRA, whole.size())) {
            uploader.upload(frame, picture);
            Framebuffer onto = canvas.framebuffer();
            onto.bind();
            video.paint(picture, projection, placed, onto);
            Still still = onto.read();
            if (!result.complete(new Photo(still, stamp))) {
                still.close();
            }
        } finally {
            picture.clear();
        }
        return true;
    }
}
