package dev.camwall.renderer.gl;

import static org.lwjgl.opengl.GL31C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL31C.glBindVertexArray;
import static org.lwjgl.opengl.GL31C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL31C.glDrawArrays;
import static org.lwjgl.opengl.GL31C.glGenVertexArrays;
import static org.lwjgl.opengl.GL31C.glUniform1f;

import dev.camwall.renderer.geometry.Rect;

/** Runs a program whose vertex shader makes its own four corners. */
public final class Quad implements AutoCloseable {
    /** A core context draws nothing without a vertex array. */
    private final int noVertices = glGenVertexArrays();

    /** The program is in use, and the framebuffer is bound. */
    public void draw(Program program, Framebuffer onto, Rect area) {
        glBindVertexArray(noVertices);
        onto.viewport(area);
        glUniform1f(program.uniform("yDirection"), onto.yDirection());
        onto.draw(() -> glDrawArrays(GL_TRIANGLE_STRIP, 0, 4));
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noVertices);
    }
}
