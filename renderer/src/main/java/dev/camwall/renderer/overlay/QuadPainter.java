package dev.camwall.renderer.overlay;

import static org.lwjgl.opengl.GL31C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_BLEND;
import static org.lwjgl.opengl.GL31C.GL_ONE;
import static org.lwjgl.opengl.GL31C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL31C.GL_SHORT;
import static org.lwjgl.opengl.GL31C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL31C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL31C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL31C.glBindBuffer;
import static org.lwjgl.opengl.GL31C.glBindVertexArray;
import static org.lwjgl.opengl.GL31C.glBlendFunc;
import static org.lwjgl.opengl.GL31C.glBufferData;
import static org.lwjgl.opengl.GL31C.glDeleteBuffers;
import static org.lwjgl.opengl.GL31C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL31C.glDisable;
import static org.lwjgl.opengl.GL31C.glDrawArrays;
import static org.lwjgl.opengl.GL31C.glEnable;
import static org.lwjgl.opengl.GL31C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL31C.glGenBuffers;
import static org.lwjgl.opengl.GL31C.glGenVertexArrays;
import static org.lwjgl.opengl.GL31C.glUniform3f;
import static org.lwjgl.opengl.GL31C.glVertexAttribPointer;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Resources;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.text.Coverage;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** Blends all the drawings of one wall frame in a single draw call. */
final class QuadPainter implements OverlayPainter {
    private static final int VERTEX_BYTES = 12;
    private static final int QUAD_BYTES = 6 * VERTEX_BYTES;

    private final Program program = new Program(
            "quad.frag",
            Resources.text(QuadPainter.class, "quad.vert"),
            Resources.text(QuadPainter.class, "quad.frag"),
            "place",
            "paint");
    private final int screen = program.uniform("screen");
    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final Texture atlas;
    private ByteBuffer vertices = MemoryUtil.memAlloc(256 * QUAD_BYTES);

    QuadPainter(TexturePool pool) {
        atlas = pool.lease(TextureFormat.R8, Atlas.SIZE);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glEnableVertexAttribArray(0);
        glEnableVertexAttribArray(1);
        glVertexAttribPointer(0, 4, GL_SHORT, false, VERTEX_BYTES, 0L);
        glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 8L);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    @Override
    public void store(Rect texels, Coverage shape) {
        atlas.write(texels, shape.address(), shape.strideBytes());
    }

    @Override
    public void add(Drawing drawing, Rect clip) {
        if (!clip.overlaps(drawing.bounds())) {
            return;
        }
        List<Drawing.Quad> quads = drawing.quads();
        int needed = quads.size() * QUAD_BYTES;
        if (vertices.remaining() < needed) {
            vertices = MemoryUtil.memRealloc(vertices, 2 * (vertices.position() + needed));
        }
        for (int i = 0; i < quads.size(); i++) {
            Drawing.Quad quad = quads.get(i);
            if (clip.overlaps(quad.area())) {
                corner(quad, clip, 0, 0);
                corner(quad, clip, 1, 0);
                corner(quad, clip, 0, 1);
                corner(quad, clip, 0, 1);
                corner(quad, clip, 1, 0);
                corner(quad, clip, 1, 1);
            }
        }
    }

    private void corner(Drawing.Quad quad, Rect clip, int across, int down) {
        Rect area = quad.area();
        int right = (across == 0 ? Math.max(area.x(), clip.x()) : Math.min(area.right(), clip.right())) - area.x();
        int below = (down == 0 ? Math.max(area.y(), clip.y()) : Math.min(area.bottom(), clip.bottom())) - area.y();
        boolean solid = quad.u() < 0;
        vertices.putShort((short) (area.x() + right)).putShort((short) (area.y() + below));
        vertices.putShort((short) (solid ? -1 : quad.u() + right)).putShort((short) (solid ? -1 : quad.v() + below));
        vertices.putInt(quad.argb());
    }

    @Override
    public void flush(Framebuffer onto) {
        if (vertices.position() == 0) {
            return;
        }
        program.use();
        atlas.bind(0);
        onto.viewport(Rect.of(onto.size()));
        glUniform3f(screen, (float) onto.size().width(), (float) onto.size().height(), onto.yDirection());
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STREAM_DRAW);
        glEnable(GL_BLEND);
        glDrawArrays(GL_TRIANGLES, 0, vertices.limit() / VERTEX_BYTES);
        glDisable(GL_BLEND);
        vertices.clear();
    }

    @Override
    public void close() {
        glDeleteBuffers(vertexBuffer);
        glDeleteVertexArrays(vertexArray);
        program.close();
        atlas.close();
        MemoryUtil.memFree(vertices.clear());
    }
}
