package dev.camwall.renderer.site.content;

import java.nio.ByteBuffer;

/**
 * Triangles in site coordinates. Files wind them either way, so draw and light both sides. The buffers are borrowed
 * from the {@link Model}, and every index is in range.
 *
 * @param vertices each has a position (3 floats), a unit normal (3 floats), texture coordinates (2 floats, which
 *     repeat) and an sRGB colour with alpha (4 bytes), by which the texture is multiplied
 * @param indices three ints for each triangle
 * @param texture an index into {@link Model#textures}, or {@link #NO_TEXTURE}
 * @param lit false for a floor-plan image, which is shown as it is
 */
public record Mesh(ByteBuffer vertices, ByteBuffer indices, int texture, boolean lit) {
    public static final int NO_TEXTURE = -1;
    public static final int NORMAL_OFFSET = 12;
    public static final int UV_OFFSET = 24;
    public static final int COLOR_OFFSET = 32;
    public static final int VERTEX_BYTES = 36;

    public int vertexCount() {
        return vertices.capacity() / VERTEX_BYTES;
    }

    public int indexCount() {
        return indices.capacity() / Integer.BYTES;
    }
}
