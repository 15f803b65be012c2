package dev.camwall.renderer.pool;

import static org.lwjgl.opengl.GL31C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL31C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL31C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL31C.glActiveTexture;
import static org.lwjgl.opengl.GL31C.glBindTexture;
import static org.lwjgl.opengl.GL31C.glPixelStorei;
import static org.lwjgl.opengl.GL31C.glTexSubImage2D;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;

/** A lease on a pooled texture. Using it after closing fails, as the texture may then show another camera. */
public final class Texture implements AutoCloseable {
    private final TexturePool pool;
    private final GlTexture texture;
    private final int generation;

    Texture(TexturePool pool, GlTexture texture) {
        this.pool = pool;
        this.texture = texture;
        this.generation = texture.generation;
    }

    public int name() {
        return current().name;
    }

    public Size size() {
        return texture.size;
    }

    public boolean hasSize(int width, int height) {
        return texture.size.width() == width && texture.size.height() == height;
    }

    public int rowBytes() {
        return texture.size.width() * texture.format.texelBytes;
    }

    public Framebuffer framebuffer() {
        return current().framebuffer();
    }

    public void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, name());
    }

    /** Copies rows from native memory, which is free again on return, or from an offset in the bound unpack buffer. */
    public void write(Rect area, long address, int strideBytes) {
        bind(0);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        int texelBytes = texture.format.texelBytes;
        if (strideBytes > 0 && strideBytes % texelBytes == 0) {
            glPixelStorei(GL_UNPACK_ROW_LENGTH, strideBytes / texelBytes);
            writeRows(area, 0, area.height(), address);
        } else {
            // GL can state a stride only in whole texels.
            for (int row = 0; row < area.height(); row++) {
                writeRows(area, row, 1, address + (long) row * strideBytes);
            }
        }
    }

    /** The whole of it, from a plane in the host's memory. */
    public void fill(Pixels.Plane plane) {
        write(Rect.of(size()), plane.address(), plane.strideBytes());
    }

    private void writeRows(Rect area, int first, int count, long address) {
        int layout = texture.format.external;
        glTexSubImage2D(
                GL_TEXTURE_2D,
                0,
                area.x(),
                area.y() + first,
                area.width(),
                count,
                layout,
                texture.format.type,
                address);
    }

    private GlTexture current() {
        if (texture.generation != generation) {
            throw new IllegalStateException("a texture was used after it went back to the pool");
        }
        return texture;
    }

    /** Ends the lease and deletes the texture: for one that no other tile will want, or that may be unsound. */
    public void discard() {
        pool.discard(current());
    }

    @Override
    public void close() {
        pool.giveBack(current());
    }
}
