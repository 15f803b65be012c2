package dev.camwall.renderer.video;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import org.jspecify.annotations.Nullable;

/** Copies pictures that have no texture of their own, piece by piece through a small one. Render thread only. */
final class HostCopier implements AutoCloseable {
    private static final Size PIECE = new Size(512, 128);

    private final TexturePool pool;
    private @Nullable Texture between;

    HostCopier(TexturePool pool) {
        this.pool = pool;
    }

    /** Copies what falls in the clip, from RGB32 pixels of the area's size. The framebuffer is bound. */
    void copy(Pixels pixels, Rect area, Rect clip, Framebuffer onto) {
        if (between == null) {
            between = pool.lease(TextureFormat.BGRA, PIECE);
        }
        Pixels.Plane plane = pixels.planes().get(0);
        Rect part = area.intersection(clip);
        for (int y = part.y(); y < part.bottom(); y += PIECE.height()) {
            for (int x = part.x(); x < part.right(); x += PIECE.width()) {
                Rect piece = part.intersection(new Rect(x, y, PIECE.width(), PIECE.height()));
                long offset = (long) (y - area.y()) * plane.strideBytes() + (long) (x - area.x()) * Integer.BYTES;
                between.write(Rect.of(piece.size()), plane.address() + offset, plane.strideBytes());
                onto.blit(between.framebuffer(), piece.size(), piece);
            }
        }
    }

    @Override
    public void close() {
        if (between != null) {
            between.close();
        }
    }
}
