package dev.camwall.renderer.upload;

import static org.lwjgl.opengl.GL31C.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL31C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL31C.glBindBuffer;
import static org.lwjgl.opengl.GL31C.glDeleteBuffers;
import static org.lwjgl.opengl.GL31C.glFinish;
import static org.lwjgl.opengl.GL31C.glFlush;
import static org.lwjgl.opengl.GL31C.glGenBuffers;
import static org.lwjgl.opengl.GL31C.nglMapBufferRange;
import static org.lwjgl.opengl.GL44C.GL_CLIENT_STORAGE_BIT;
import static org.lwjgl.opengl.GL44C.GL_MAP_COHERENT_BIT;
import static org.lwjgl.opengl.GL44C.GL_MAP_PERSISTENT_BIT;
import static org.lwjgl.opengl.GL44C.glBufferStorage;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.pool.Texture;
import org.lwjgl.system.MemoryUtil;

/**
 * A ring of memory that stays mapped, and that the GPU fetches from while the next rows are being copied in. Render
 * thread only.
 */
final class StagingRing implements AutoCloseable {
    private static final int BYTES = 32 << 20;
    private static final int BAND_BYTES = 1 << 20;
    private static final int ALIGNMENT = 256;

    private final int buffer = glGenBuffers();
    private final long mapped;
    private int used;

    StagingRing() {
        int flags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
        glBufferStorage(GL_PIXEL_UNPACK_BUFFER, BYTES, flags | GL_CLIENT_STORAGE_BIT);
        mapped = nglMapBufferRange(GL_PIXEL_UNPACK_BUFFER, 0, BYTES, flags);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    }

    /** Fills the texture. The plane is free again on return. */
    void write(Texture texture, Pixels.Plane plane) {
        Size size = texture.size();
        int stride = plane.strideBytes();
        if (mapped == 0 || stride <= 0 || stride > BAND_BYTES) {
            texture.fill(plane);
            return;
        }
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
        for (int row = 0; row < size.height(); ) {
            int rows = Math.min(BAND_BYTES / stride, size.height() - row);
            int bytes = (rows - 1) * stride + texture.rowBytes();
            int offset = reserve(bytes);
            MemoryUtil.memCopy(plane.address() + (long) row * stride, mapped + offset, bytes);
            texture.write(new Rect(0, row, size.width(), rows), offset, stride);
            glFlush();
            row += rows;
        }
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    }

    private int reserve(int bytes) {
        if (used + bytes > BYTES) {
            // The GPU may not have fetched the start of the ring yet.
            glFinish();
            used = 0;
        }
        int offset = used;
        used += (bytes + ALIGNMENT - 1) & -ALIGNMENT;
        return offset;
    }

    @Override
    public void close() {
        glDeleteBuffers(buffer);
    }
}
