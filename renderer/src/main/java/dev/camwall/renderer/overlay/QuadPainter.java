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
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** Blends all the drawings of one wall frame in a single draw call. */
final class QuadPainter implements OverlayPainter {
    /** Two shorts of the screen, two of the atlas, and a colour. */
    private static final int VERTEX_INTS = 3;

    private static final int VERTEX_BYTES = VERTEX_INTS * Integer.BYTES;
    private static final int QUAD_INTS = 6 * VERTEX_INTS;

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
    /** One bulk put for a quad costs far less than a put for each number. */
    private final int[] corners = new int[QUAD_INTS];

    private IntBuffer vertices = MemoryUtil.memAllocInt(256 * QUAD_INTS);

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
        int needed = quads.size() * QUAD_INTS;
        if (vertices.remaining() < needed) {
            vertices = MemoryUtil.memRealloc(vertices, 2 * (vertices.position() + needed));
        }
        for (int i = 0; i < quads.size(); i++) {
            Drawing.Quad quad = quads.get(i);
            if (clip.overlaps(quad.area())) {
                put(quad, clip);
            }
        }
    }

    private void put(Drawing.Quad quad, Rect clip) {
        Rect area = quad.area();
        int left = Math.max(area.x(), clip.x());
        int top = Math.max(area.y(), clip.y());
        int right = Math.min(area.right(), clip.right());
        int bottom = Math.min(area.bottom(), clip.bottom());
        corner(0, quad, left, top);
        corner(1, quad, right, top);
        corner(2, quad, left, bottom);
        corner(3, quad, left, bottom);
        corner(4, quad, right, top);
        corner(5, quad, right, bottom);
        vertices.put(corners);
    }

    private void corner(int number, Drawing.Quad quad, int x, int y) {
        Rect area = quad.area();
        int at = number * VERTEX_INTS;
        corners[at] = shorts(x, y);
        corners[at + 1] = quad.u() < 0 ? shorts(-1, -1) : shorts(quad.u() + x - area.x(), quad.v() + y - area.y());
        corners[at + 2] = quad.argb();
    }

    /** Little-endian, as the colour is. */
    private static int shorts(int first, int second) {
        return (first & 0xFFFF) | second << Short.SIZE;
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
        glDrawArrays(GL_TRIANGLES, 0, vertices.limit() / VERTEX_INTS);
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
