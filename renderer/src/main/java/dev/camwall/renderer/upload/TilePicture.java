package dev.camwall.renderer.upload;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tile's last picture, a texture for each plane. Render thread only. */
public final class TilePicture {
    private final TexturePool pool;
    private final List<Texture> planes = new ArrayList<>();
    private @Nullable Picture source;

    public TilePicture(TexturePool pool) {
        this.pool = pool;
    }

    /** Null while there is nothing to show. */
    public @Nullable Picture source() {
        return source;
    }

    public Texture plane(int index) {
        return planes.get(index);
    }

    /** Keeps the textures that it has if the frame fits them. */
    void prepareFor(Frame frame) {
        Pixels pixels = frame.pixels();
        PixelFormat format = pixels.format();
        if (planes.isEmpty() || !planes.get(0).is(textureFormat(format, 0), pixels.width(), pixels.height())) {
            clear();
            for (int plane = 0; plane < format.planeCount(); plane++) {
                Size size =
                        new Size(format.planeWidth(plane, pixels.width()), format.planeHeight(plane, pixels.height()));
                planes.add(pool.lease(textureFormat(format, plane), size));
            }
        }
        source = frame.picture();
    }

    private static TextureFormat textureFormat(PixelFormat format, int plane) {
        return switch (format) {
            case NV12 -> plane == 0 ? TextureFormat.R8 : TextureFormat.RG8;
            case RGB32 -> TextureFormat.BGRA;
        };
    }

    /** Gives the textures back. */
    public void clear() {
        planes.forEach(Texture::close);
        planes.clear();
        source = null;
    }
}
