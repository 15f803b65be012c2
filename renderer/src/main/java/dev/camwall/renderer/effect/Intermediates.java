package dev.camwall.renderer.effect;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import java.util.ArrayList;
import java.util.List;

/**
 * The intermediate textures of all tiles of one size. GL runs draws in order, so one that is put back can be taken
 * again at once, and a wall of equal tiles needs no more of them than one tile.
 */
final class Intermediates {
    final Size size;
    int users;

    private final TexturePool pool;
    private final List<Texture> free = new ArrayList<>();

    Intermediates(Size size, TexturePool pool) {
        this.size = size;
        this.pool = pool;
    }

    /** The caller puts it back or closes it. */
    Texture take(double scale) {
        int width = (int) Math.ceil(size.width() * scale);
        int height = (int) Math.ceil(size.height() * scale);
        for (int i = free.size() - 1; i >= 0; i--) {
            if (free.get(i).hasSize(width, height)) {
                return free.remove(i);
            }
        }
        return pool.lease(TextureFormat.RGBA16F, new Size(width, height));
    }

    void putBack(Texture texture) {
        free.add(texture);
    }

    void clear() {
        free.forEach(Texture::close);
    }
}
