package dev.camwall.renderer.map.draw;

import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_ONE;
import static org.lwjgl.opengl.GL11C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glBlendFunc;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glDrawArrays;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL15C.glBufferData;
import static org.lwjgl.opengl.GL15C.glDeleteBuffers;
import static org.lwjgl.opengl.GL15C.glGenBuffers;
import static org.lwjgl.opengl.GL20C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL20C.glUniform1f;
import static org.lwjgl.opengl.GL20C.glUniform1i;
import static org.lwjgl.opengl.GL20C.glUniform4f;
import static org.lwjgl.opengl.GL20C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL30C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL30C.glGenVertexArrays;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Resources;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Blends a sketch in one draw call: in its colours, or in its ids. */
final class SketchPainter implements AutoCloseable {
    private static final int VERTEX_BYTES = Sketch.VERTEX_INTS * Integer.BYTES;
    private static final Rect ONE_PIXEL = new Rect(0, 0, 1, 1);

    private final Program program = new Program(
            "sketch.frag",
            Resources.text(SketchPainter.class, "sketch.vert"),
            Resources.text(SketchPainter.class, "sketch.frag"),
            "place",
            "outline",
            "paint",
            "id");
    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final Texture idBuffer;

    /** Throws a {@code CompileException} if the driver refuses. */
    SketchPainter(TexturePool pool) {
        idBuffer = pool.lease(TextureFormat.BGRA, ONE_PIXEL.size());
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        for (int i = 0; i < 4; i++) {
            glEnableVertexAttribArray(i);
        }
        glVertexAttribPointer(0, 4, GL_FLOAT, false, VERTEX_BYTES, 0L);
        glVertexAttribPointer(1, 4, GL_FLOAT, false, VERTEX_BYTES, 16L);
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 32L);
        glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 36L);
    }

    /** Paints what lies in {@code seen} of the screen onto an area of the framebuffer, which is bound. */
    void paint(Sketch sketch, Rect seen, Framebuffer onto, Rect area) {
        draw(sketch, seen, onto, area, false);
    }

    /** The id of the topmost figure at a pixel of the screen. The ID buffer holds that pixel alone. */
    int idAt(Sketch sketch, int x, int y) {
        Framebuffer ids = idBuffer.framebuffer();
        ids.bind();
        ids.clear(ONE_PIXEL, Sketch.NO_ID);
        draw(sketch, new Rect(x, y, 1, 1), ids, ONE_PIXEL, true);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer pixel = stack.callocInt(1);
            ids.read(ONE_PIXEL, MemoryUtil.memAddress(pixel));
            return pixel.get(0) & 0xFFFFFF;
        }
    }

    private void draw(Sketch sketch, Rect seen, Framebuffer onto, Rect area, boolean picking) {
        int[] vertices = sketch.vertices();
        if (vertices.length == 0) {
            return;
        }
        program.use();
        onto.viewport(area);
        glUniform4f(program.uniform("seen"), (float) seen.x(), (float) seen.y(), (float) seen.width(), (float)
                seen.height());
        glUniform1f(program.uniform("yDirection"), onto.yDirection());
        glUniform1i(program.uniform("picking"), picking ? 1 : 0);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, vertices, GL_STREAM_DRAW);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_BLEND);
        onto.draw(() -> glDrawArrays(GL_TRIANGLES, 0, vertices.length / Sketch.VERTEX_INTS));
        glDisable(GL_BLEND);
    }

    @Override
    public void close() {
        glDeleteBuffers(vertexBuffer);
        glDeleteVertexArrays(vertexArray);
        program.close();
        idBuffer.discard();
    }
}
